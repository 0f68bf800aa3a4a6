#include <atomic>

#include <skewfall/reload/reloader.hpp>
#include <support/files.hpp>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

using namespace skewfall;

namespace {

/// A good file ends in a full stop.
Result<std::string> load_sentence(const std::filesystem::path& file) {
    Result<std::string> text = read_file(file);
    if (text && !text->ends_with('.')) throw Error{{.file = file, .message = "cut short"}};
    return text;
}

struct Reading {
    test::Scratch folder;
    std::atomic<int> wakes = 0;
    std::string value;
    int failures = 0;
    Reloader<std::string> reloader;

    Reading() {
        reloader.set_wake([this] { ++wakes; });
    }

    void open(const std::string& name) {
        reloader.open([file = folder / name] { return load_sentence(file); });
    }

    [[nodiscard]] bool polls_until(const std::function<bool()>& condition) {
        return test::eventually([&] {
            if (const auto result = reloader.poll(); result && *result) value = **result;
            else if (result) ++failures;
            return condition();
        });
    }
    [[nodiscard]] bool comes_to(const std::string& text) {
        return polls_until([&] { return value == text; });
    }
    [[nodiscard]] bool complains() {
        return polls_until([&] { return !reloader.problems().empty(); });
    }
};

}  // namespace

TEST_CASE("a reloader holds the problems of a bad save until a good one", "[reload]") {
    Reading reading;
    reading.folder.write("a", "One.");
    reading.open("a");
    CHECK(reading.reloader.opening());
    CHECK(reading.reloader.wait().value() == "One.");
    CHECK_FALSE(reading.reloader.opening());

    reading.folder.write("a", "Tw");
    REQUIRE(reading.complains());
    CHECK(reading.reloader.problems().front().message == "cut short");
    const int wakes = reading.wakes;
    reading.folder.write("a", "Three.");
    REQUIRE(reading.comes_to("Three."));
    CHECK(reading.reloader.problems().empty());
    CHECK(reading.wakes > wakes);
}

TEST_CASE("a file that has never loaded is still watched", "[reload]") {
    Reading reading;
    reading.open("later/a");
    REQUIRE(reading.complains());
    reading.folder.write("later/a", "Here.");
    CHECK(reading.comes_to("Here."));
}

TEST_CASE("a file that was read half written is read again, and nobody is told", "[reload]") {
    Reading reading;
    const std::filesystem::path file = reading.folder.write("a", "One.");
    reading.reloader.open([&reading, file] {
        Result<std::string> text = read_file(file);
        if (text->ends_with('.')) return text;
        reading.folder.write("a", "Two.");  // The editor finishes just after the read.
        return Result<std::string>{Diagnostic{.message = "cut short"}};
    });
    REQUIRE(reading.comes_to("One."));
    reading.folder.write("a", "Tw");
    REQUIRE(reading.comes_to("Two."));
    CHECK(reading.failures == 0);
}

TEST_CASE("opening another file drops all results of the last", "[reload]") {
    Reading reading;
    reading.folder.write("a", "Bad");
    reading.folder.write("b", "Good.");
    reading.open("a");
    REQUIRE(test::eventually([&] { return reading.wakes > 0; }));
    reading.open("b");
    CHECK(reading.reloader.wait().value() == "Good.");
}
