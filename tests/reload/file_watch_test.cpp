#include <array>
#include <chrono>

#include <skewfall/reload/detail/file_watch.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

struct WatchedFolder {
    test::Scratch folder;
    detail::FileWatch watch;

    void follow(const fs::path& name) { watch.watch(std::array{folder / name}); }

    /// Whether a change is reported, and only once.
    [[nodiscard]] bool notices() { return watch.changed() && !watch.changed(); }
};

}  // namespace

TEST_CASE("a watch reports a save once, and nothing of other files", "[watch]") {
    WatchedFolder watched;
    watched.folder.write("a.png", "one");
    watched.follow("a.png");
    watched.folder.write("b.png", "one");
    CHECK_FALSE(watched.watch.changed());
    watched.folder.write("a.png", "three");
    CHECK(watched.notices());
}

TEST_CASE("a save by rename is seen, though its size and time are the same", "[watch]") {
    WatchedFolder watched;
    const fs::path file = watched.folder.write("a.png", "one");
    watched.follow("a.png");
    for (const char* text : {"two", "six"}) {
        const fs::path temporary = watched.folder.write("draft", text);
        fs::last_write_time(temporary, fs::last_write_time(file));
        fs::rename(temporary, file);
        CHECK(watched.notices());
    }
}

TEST_CASE("a save of the same size is seen on a disk that counts whole seconds", "[watch]") {
    WatchedFolder watched;
    const detail::FileWatch::Time second =
        std::chrono::floor<std::chrono::seconds>(detail::FileWatch::Time::clock::now());
    fs::last_write_time(watched.folder.write("a.png", "one"), second);
    watched.follow("a.png");
    fs::last_write_time(watched.folder.write("a.png", "two"), second);
    CHECK(watched.notices());
}

TEST_CASE("a missing file is watched, in any case, and even with its folder missing", "[watch]") {
    WatchedFolder watched;
    watched.follow(u8"art/é.png");
    watched.folder.write("art/other.png", "");
    CHECK_FALSE(watched.watch.changed());
    const fs::path file =
        watched.folder.write(GENERATE(as<fs::path>{}, u8"art/é.png", u8"art/É.PNG", u8"art/e\u0301.png"), "one");
    CHECK(watched.notices());
    fs::remove(file);
    CHECK(watched.notices());
}

TEST_CASE("a folder changes with the names in it, but for hidden ones", "[watch]") {
    WatchedFolder watched;
    watched.folder.write("frames/1.png", "");
    watched.follow("frames");
    watched.folder.write("frames/.1.png.swp", "");
    CHECK_FALSE(watched.watch.changed());
    watched.folder.write("frames/2.png", "");
    CHECK(watched.notices());
}

TEST_CASE("a save that is made during a load is not lost", "[watch]") {
    WatchedFolder watched;
    const std::array files{watched.folder.write("a.png", "one")};
    const detail::FileWatch::Time now = detail::FileWatch::Time::clock::now();
    SECTION("of a file that the load was the first to name") { watched.watch.watch(files, now - 1min); }
    SECTION("of one that came by a copy which kept its old date") {
        fs::last_write_time(files[0], now - 1h);
        watched.watch.watch(files, now - 1min);
    }
    SECTION("of one that was already watched") {
        watched.watch.watch(files);
        watched.folder.write("a.png", "three");
        watched.watch.watch(files, now + 1min);
    }
    CHECK(watched.notices());
}
