#pragma once

#include <game/app/context.hpp>
#include <game/app/play/replay_view.hpp>
#include <game/app/screens/replay_bar.hpp>
#include <game/app/screens/review_bar.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>

namespace skewfall::game {

/// Shows the replay of a game or a match, with pause, speed and seeking. The player can take over from any moment.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, AnyReplay replay);

    void activate(Milliseconds now) override { clock_ = now; }
    void deactivate(Milliseconds /*now*/) override { input_.forget(); }
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const override {
        return running() || seeking() || input_.repeating() || !review_.done();
    }

    [[nodiscard]] const rules::Game& game(std::size_t board = 0) const { return view_->game(board); }
    /// Whether a seek is still in progress. The clock stops until it ends.
    [[nodiscard]] bool seeking() const { return seeking_since_.has_value(); }
    /// Where the controls were last drawn.
    [[nodiscard]] const ReplayBar& bar() const { return bar_; }
    [[nodiscard]] const ReviewBar& review_bar() const { return review_bar_; }

private:
    void move(MenuMove move);
    void press(Key key);
    void point(const WindowEvent& event);
    void review(const WindowEvent& event);
    void step_to(std::optional<Milliseconds> time);
    void play_from_here();
    void toggle_pause();
    void change_speed(int steps);
    void seek(Milliseconds time);
    void seek_round(bool next);
    void run_clock(Milliseconds now);
    void play_on();
    void draw_header(const UiPainter& ui, const ReplayView::Places& places);
    void draw_seek_progress(const UiPainter& ui, glm::vec2 centre) const;

    [[nodiscard]] Milliseconds length() const { return view_->facts().length; }
    [[nodiscard]] Milliseconds time() const;
    [[nodiscard]] bool running() const;
    [[nodiscard]] bool is_match() const { return !view_->facts().players.empty(); }
    /// A match cannot go on without its other players, so its position opens on the free board.
    [[nodiscard]] std::string_view play_label() const { return is_match() ? "Practise" : "Take over"; }

    Context& context_;
    std::unique_ptr<ReplayView> view_;
    Review review_ = view_->review();
    std::size_t board_ = view_->facts().own_board;  ///< The one whose pieces and keys are shown.
    bool taking_over_ = false;                      ///< Asked for, and waiting for a seek to end.
    std::string subtitle_;
    std::vector<Hint> hints_;

    MenuInput input_;
    ReplayBar bar_;
    ReviewBar review_bar_;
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
