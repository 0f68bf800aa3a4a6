#pragma once

#include <cstddef>
#include <vector>

#include <game/board/block_clip_table.hpp>
#include <game/board/match_layout.hpp>
#include <game/board/view_style.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// Lines of attack, on their way from a clear to a meter of garbage.
struct AttackFlight {
    std::size_t from = 0;
    std::size_t to = 0;  ///< If it is `from`, the lines cancel garbage.
    int lines = 0;
    int clear_row = 0;
    int meter_row = 0;  ///< The lowest that it fills or cancels.
    TintedClip clip;
    Color color;
    Milliseconds start{0};
};

/// Shows attacks as blocks that fly to a meter and flash there. With reduced motion, there is only the flash. `style`
/// must outlive it.
class AttackFlights {
public:
    AttackFlights(ViewStyle& style, Milliseconds time);

    void launch(const AttackFlight& flight);
    /// Removes those that have ended by `time`.
    void advance_to(Milliseconds time);
    void draw(Painter& painter, const MatchLayout& layout);

    /// The blocks in flight, one for each line.
    [[nodiscard]] std::size_t size() const { return shots_.size(); }

private:
    struct Shot {
        AttackFlight flight;  ///< Of one line.
        float bend = 0;       ///< How high its path arches, as a share of its length.
        Entity block;
    };

    void draw_shot(const UiPainter& ui, const MatchLayout& layout, const Shot& shot);

    const ViewStyle& style_;
    Scene scene_;  ///< A unit is a cell, from the top left of the window.
    std::vector<Shot> shots_;
};

}  // namespace skewfall::game
