#include <game/app/screens/practice/drill_screen.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/practice/practice_dialog.hpp>
#include <game/app/screens/practice/practice_list_screen.hpp>
#include <game/app/screens/title_screen.hpp>

#include "../game/running_app.hpp"
#include "support/catch.hpp"

namespace skewfall::test {

TEST_CASE("a pad reaches a player's own drill from the title, and finishes it") {
    RunningApp running;
    running.home.write("drills/mine.xml",
                       R"(<Drill Order="1"><Task Queue="I"><Board>XXXiiiiXXX</Board></Task></Drill>)");
    running.open<game::TitleScreen>();
    const auto push = [&running](std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons)
            for (const bool pressed : {true, false}) running.send(PadChanged{button, pressed});
    };
    push({PadButton::down, PadButton::a, PadButton::down, PadButton::a});
    REQUIRE(running.top<game::DrillScreen>() != nullptr);
    CHECK(running.top<game::DrillScreen>()->run().drill().name == "mine");
    push({PadButton::up});
    running.wait(std::chrono::seconds{2});
    running.wait(std::chrono::seconds{1});
    REQUIRE(running.top<game::PracticeDialog>() != nullptr);
    push({PadButton::a});
    CHECK(running.top<game::PracticeListScreen>() != nullptr);
}

TEST_CASE("the free board takes over a game, copies and pastes it, and refuses a damaged fumen") {
    RunningApp running;
    for (const Key key : {Key::space, Key::c}) running.tap(key);
    game::Context& context = running.app.context();
    std::string clipboard;
    context.clipboard = {[&clipboard] {
                             std::promise<std::string> text;
                             text.set_value(clipboard);
                             return text.get_future();
                         },
                         [&clipboard](const std::string& text) { clipboard = text; }};
    open_practice(context, running.game(), file_of({}));
    running.wait(Milliseconds{1});
    REQUIRE(running.top<game::FreeBoardScreen>() != nullptr);
    const rules::Game& game = running.top<game::FreeBoardScreen>()->board().game();
    CHECK(game.board() == running.game().board());
    CHECK(game.held() == running.game().held());
    CHECK(game.piece()->figure == running.game().piece()->figure);

    running.press(Key::left_control);
    for (const Key key : {Key::c, Key::space}) running.tap(key);
    CHECK(game.board().block_count() == 8);
    running.tap(Key::v);
    CHECK(game.board().block_count() == 4);
    CHECK(game.held() == running.game().held());
    clipboard = "v115@9g";
    running.tap(Key::v);
    CHECK(game.board().block_count() == 4);
}

}  // namespace skewfall::test
