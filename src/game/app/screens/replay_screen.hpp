#pragma once

#include <game/app/context.hpp>
#include <game/app/screens/replay_bar.hpp>
#include <game/board/game_view.hpp>
#include <game/replay/playhead.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>

namespace skewfall::game {

/// Shows a replay, with pause, speed and seeking.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, Replay replay);

    void activate(Milliseconds now) override { clock_ = now; }
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const override {
        return running() || seeking() || input_.repeating();
    }

    [[nodiscard]] const rules::Game& game() const { return playhead_.game(); }
    /// Whether a seek is still in progress. The clock stops until it ends.
    [[nodiscard]] bool seeking() const { return seeking_since_.has_value(); }
    /// Where the controls were last drawn.
    [[nodiscard]] const ReplayBar& bar() const { return bar_; }

private:
    void move(MenuMove move);
    void press(Key key);
    void point(const WindowEvent& event);
    void toggle_pause();
    void change_speed(int steps);
    void seek(Milliseconds time);
    void run_clock(Milliseconds now);
    void play_on();
    void draw_header(const UiPainter& ui, const Layout& layout);
    void draw_seek_progress(const UiPainter& ui, const Layout& layout) const;

    [[nodiscard]] Milliseconds length() const { return replay_.outcome.time; }
    [[nodiscard]] Milliseconds time() const;
    [[nodiscard]] bool running() const;

    Context& context_;
    Replay replay_;
    std::shared_ptr<const GameFile> file_;
    Playhead playhead_{replay_};
    GameView view_;
    std::string subtitle_;
    std::vector<Hint> hints_;

    MenuInput input_;
    ReplayBar bar_;
    CanvasRect back_;
    PixelPoint pointer_{-1, -1};
    bool scrubbing_ = false;

    Milliseconds clock_{0};            ///< The wall time that `position_` is for.
    rules::Microseconds position_{0};  ///< It runs a little past the end, for animations.
    std::size_t speed_;
    bool paused_ = false;
    std::optional<Milliseconds> seeking_since_;  ///< A wall time.
    bool checked_ = false;
};

}  // namespace skewfall::game
