#pragma once

#include <optional>

#include <game/sound/sounds.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// Three, two, one, go. Times are wall time.
class Countdown {
public:
    static constexpr Milliseconds beat{600};
    static constexpr Milliseconds quick_beat{350};  ///< After a pause.
    static constexpr int beats = 3;

    Countdown(Milliseconds now, Milliseconds each_beat) : beat_{each_beat}, go_{now + beats * each_beat} {}

    [[nodiscard]] Milliseconds go() const { return go_; }

    /// Sounds each beat as it comes.
    void update(Sounds& sounds, Milliseconds now);
    /// In the middle of `board`. A moment after `go` it draws nothing.
    void draw(const UiPainter& ui, const CanvasRect& board, Milliseconds now) const;

private:
    /// From `beats` down to 0.
    [[nodiscard]] int number(Milliseconds now) const;

    Milliseconds beat_;
    Milliseconds go_;
    std::optional<int> sounded_;
};

}  // namespace skewfall::game
