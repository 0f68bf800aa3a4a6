#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <game/app/context.hpp>
#include <game/board/game_view.hpp>
#include <game/input/held_keys.hpp>
#include <game/practice/free_board.hpp>
#include <game/practice/guide.hpp>
#include <game/ui/hints.hpp>

namespace skewfall::game {

/// What the free board and drills share: the board, its keys, and a panel of tools. Nothing is saved.
class PracticeScreen : public Screen {
public:
    void activate(Milliseconds now) override;
    void deactivate(Milliseconds now) override;
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;

    [[nodiscard]] const FreeBoard& board() const { return board_; }

protected:
    /// A key that is pressed with Ctrl.
    struct Chord {
        Key key;
    };

    /// It is in the panel for the mouse, and in the pause menu for a pad.
    struct Tool {
        std::string label;
        std::function<void()> use;
        std::variant<Control, Key, Chord> shortcut;  ///< A key that the player has bound keeps its binding.
        std::function<bool()> is_on;                 ///< For a tool that switches something on and off.
    };

    PracticeScreen(Context& context, const GameFile& file, PracticePosition start);

    /// Asked for by `relabel`.
    [[nodiscard]] virtual std::vector<Tool> tools() = 0;
    [[nodiscard]] virtual std::string title() const = 0;
    virtual void apply(rules::Input input) = 0;
    virtual void run_for(Milliseconds time) = 0;
    /// `panel` is the room between the title and the tools.
    virtual void draw_details(const UiPainter& ui, const CanvasRect& panel) = 0;

    void draw_guide(const UiPainter& ui, const Guide& guide) const;
    /// "Hold first" if the next piece of `guide` is not the one in play. Otherwise empty.
    [[nodiscard]] std::string hold_advice(const Guide& guide) const;
    [[nodiscard]] Color color_of(rules::Cell cell) const { return view_.clip_table().of(cell).accent; }
    /// Plays the sound for a step of the history, or for there being none.
    void sound_step(bool taken) { context_.sounds.play(taken ? Cue::undo : Cue::menu_back); }
    void leave();

    [[nodiscard]] Context& context() const { return context_; }
    [[nodiscard]] FreeBoard& edited_board() { return board_; }
    /// As last drawn. `Layout::progress` is free for the screen's own use.
    [[nodiscard]] const Layout& layout() const { return layout_; }

private:
    [[nodiscard]] rules::Mode mode_in_settings() const;
    [[nodiscard]] bool control_is_down() const;
    [[nodiscard]] std::string shortcut_label(const Tool& tool) const;
    void draw_tools(const UiPainter& ui) const;
    [[nodiscard]] CanvasRect tool_rect(std::size_t index) const;
    bool use_shortcut(Button which);
    void run_until(Milliseconds now);
    void follow_jump();
    void pause();

    Context& context_;
    GameFile file_;
    FreeBoard board_;
    GameView view_;
    HeldKeys keys_;
    int jumps_ = 0;
    std::optional<Milliseconds> clock_;  ///< How far the board has been run, while this is the top screen.
    std::vector<Tool> tools_;            ///< The last opens the pause menu.
    CanvasRect tools_rect_;
    std::optional<PixelPoint> hover_;
    std::vector<Hint> hints_;
    Layout layout_;
};

}  // namespace skewfall::game
