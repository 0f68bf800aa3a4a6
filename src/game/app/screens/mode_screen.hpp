#pragma once

#include <game/app/play/demo.hpp>
#include <game/app/screens/menu_screen.hpp>
#include <game/app/screens/option_rows.hpp>
#include <game/app/stored_picks.hpp>
#include <game/catalogue/mode_list.hpp>

namespace skewfall::game {

/// The list of modes, beside the selected mode's description and options, the player's best, and a demo by the bot.
class ModeScreen final : public MenuScreen {
public:
    explicit ModeScreen(Context& context);

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const override { return true; }

private:
    void go_back() override { context().screens.pop(); }
    [[nodiscard]] rules::Mode mode_as_picked(const ListedMode& mode);
    void follow_selection();
    void take_new_picks();
    void focus_options(bool focused);
    void label_hints();
    void move_in_options(MenuMove move);
    void start(const ListedMode& mode);
    void draw_choices(const UiPainter& ui, const CanvasRect& rect);
    void draw_mode(Painter& painter, const UiPainter& ui, const CanvasRect& rect);

    std::vector<ListedMode> modes_;
    std::vector<std::optional<Record>> bests_;  ///< One for each mode.
    bool bests_complete_ = false;
    std::optional<std::size_t> shown_;
    std::optional<Demo> demo_;
    StoredPicks picks_;
    rules::Mode picked_;                 ///< The selected mode, as its options make it.
    std::optional<OptionRows> options_;  ///< None for a match, or a bad file.
    bool in_options_ = false;            ///< Whether the directions act on the options, and not on the list.
    MenuInput option_input_;
    CanvasRect play_button_;
    std::vector<Hint> hints_;
    CanvasRect back_;
};

}  // namespace skewfall::game
