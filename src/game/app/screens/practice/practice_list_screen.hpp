#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <game/app/screens/menu_screen.hpp>
#include <game/board/game_view.hpp>
#include <game/practice/drill_file.hpp>

namespace skewfall::game {

/// The free board and the drills, beside a picture of the selected one.
class PracticeListScreen final : public MenuScreen {
public:
    explicit PracticeListScreen(Context& context);

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;

private:
    struct Entry {
        std::string name;
        std::string text;                    ///< The description, or what is wrong with the file.
        std::shared_ptr<const Drill> drill;  ///< Null for the free board, which is first, and for a bad file.
    };

    void go_back() override;
    void draw_picture(Painter& painter, const UiPainter& ui, const CanvasRect& rect);

    std::vector<Entry> entries_;
    std::shared_ptr<const GameFile> file_;
    rules::Game pictured_;
    GameView view_;
    std::optional<std::size_t> shown_;
    std::vector<Hint> hints_;
    CanvasRect back_;
};

}  // namespace skewfall::game
