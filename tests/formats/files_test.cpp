#include <support/files.hpp>

#include "support/catch.hpp"

namespace skewfall::test {
namespace {

TEST_CASE("a name in a file may use either slash, and never points at another computer") {
    const auto meant = [](std::string_view name) { return utf8_of(path_as_written(name)); };
    CHECK(meant(R"(..\art\tuile é.png)") == "../art/tuile é.png");
    CHECK(meant("/art/tile.png") == "/art/tile.png");
    CHECK(meant(R"(\\host\share\tile.png)") == "/host/share/tile.png");
    CHECK(meant(R"(/\/host/tile.png)") == "/host/tile.png");
    CHECK(meant("//") == "/");
}

}  // namespace
}  // namespace skewfall::test
