#include "support/catch.hpp"
#include "support/process.hpp"

namespace skewfall::test {

TEST_CASE("help is a result: it goes to standard output, with status 0") {
    const Outcome outcome = run_skewfall({"--help"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out.find("skewfall") != std::string::npos);
    CHECK(outcome.err.empty());
}

TEST_CASE("the man page has each command, with its options and example") {
    const Outcome outcome = run_skewfall({"--man-page"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out.starts_with(".TH SKEWFALL 1"));
    for (const char* part : {R"(.SS \&new\-theme)", R"(\-\-quit\-after SECONDS)", "Example: skewfall render"})
        CHECK(outcome.out.find(part) != std::string::npos);
}

TEST_CASE("wrong usage is named on standard error, with status 2") {
    const Outcome outcome = run_skewfall({"--no-such-option"});
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.find("--no-such-option") != std::string::npos);
}

TEST_CASE("two ways of choosing the seed are wrong usage") {
    const Outcome outcome = run_skewfall({"play", "--seed", "7", "--options", "seed=daily"});
    CHECK(outcome.status == 2);
    CHECK(outcome.err.find("both choose the seed") != std::string::npos);
}

TEST_CASE("output that cannot be written is a failure") {
    const Outcome outcome =
        Process{{"sh", "-c", "exec \"$0\" --man-page >/dev/full", skewfall_command({}).front()}}.wait();
    CHECK(outcome.status == 1);
    CHECK_FALSE(outcome.err.empty());
}

}  // namespace skewfall::test
