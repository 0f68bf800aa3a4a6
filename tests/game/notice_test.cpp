#include <game/ui/notice.hpp>

#include "support/catch.hpp"

namespace skewfall::game {
namespace {

TEST_CASE("later notices do not push an error off the screen") {
    Notices notices;
    notices.post({.text = "no such theme", .problem = Severity::error}, Milliseconds{0});
    for (const char* text : {"one", "two", "three"}) notices.post({.text = text}, Milliseconds{0});
    notices.update(Milliseconds{5000});  // Only an error or a warning lasts this long.
    CHECK_FALSE(notices.empty());
    notices.update(Milliseconds{8000});
    CHECK(notices.empty());
}

}  // namespace
}  // namespace skewfall::game
