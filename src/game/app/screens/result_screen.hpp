#pragma once

#include <game/app/screens/pause_screen.hpp>
#include <game/replay/rerun.hpp>
#include <game/replay/session.hpp>

namespace skewfall::game {

/// A game's results, compared with the player's best, over its final board.
class ResultScreen final : public MenuScreen {
public:
    /// `session` must be over or permanently paused, and must outlive the screen.
    ResultScreen(Context& context, const Session& session, GameExits exits);

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override { return tracing() || MenuScreen::animating(now); }
    [[nodiscard]] bool is_overlay() const override { return true; }

    [[nodiscard]] bool is_new_best() const;

private:
    void go_back() override { exits_.leave(); }
    [[nodiscard]] bool tracing() const;
    void trace_pace();
    void draw_pace(const UiPainter& ui, const CanvasRect& rect) const;
    void draw_heading(const UiPainter& ui, const CanvasRect& rect) const;
    void draw_standing(const UiPainter& ui, glm::vec2 left, float room) const;
    void draw_readings(const UiPainter& ui, const CanvasRect& rect) const;
    void draw_clears(const UiPainter& ui, const CanvasRect& rect) const;

    const Session& session_;
    GameExits exits_;
    Record record_;
    std::optional<Record> best_;  ///< The best of the player's other games of this mode.
    ShortText place_;             ///< Among those games, if it counts.
    std::int64_t presses_;
    std::optional<Replay> best_replay_;
    PaceTracer tracer_;
    std::optional<PaceTracer> best_tracer_;
    std::vector<glm::vec2> pace_;
    std::vector<glm::vec2> best_pace_;
};

}  // namespace skewfall::game
