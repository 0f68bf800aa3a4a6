#pragma once

#include <optional>

#include <game/board/block_clip_table.hpp>
#include <game/board/layout.hpp>
#include <game/rules/game.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The colour of a combo, which goes from cool to hot as it grows.
[[nodiscard]] Color combo_color(int combo, const ThemeColors& colors);

/// The light of a special clear, drawn before the blocks so that it is behind them. Each kind has a shape of its own:
/// rings for a spin, chevrons for a combo, charged walls for a back-to-back chain, and rays for a perfect clear.
class ClearLights {
public:
    /// `game` is as it stands after the event's frame.
    void apply(const rules::Event& event, const rules::Game& game, const BlockClipTable& clip_table);
    /// `time` and `game` are those of the last events. `ui.opacity` sets the strength.
    void draw(const UiPainter& ui, const Layout& layout, const rules::Game& game, Milliseconds time) const;

private:
    /// One showing of a light.
    struct Flare {
        Milliseconds start{0};
        int size = 0;       ///< How far the light has built up. At 0 it does not show.
        glm::vec2 cell{0};  ///< Where it starts.
        Color color;

        /// How much of `life` has passed, or nothing if it is not showing.
        [[nodiscard]] std::optional<float> share(Milliseconds time, Milliseconds life) const;
    };

    void draw_spin(const UiPainter& ui, const Layout& layout, float share) const;
    void draw_combo(const UiPainter& ui, const Layout& layout, float share) const;
    void draw_bolts(const UiPainter& ui, const Layout& layout, float share) const;
    void draw_perfect(const UiPainter& ui, const Layout& layout, float share) const;

    Flare spin_;
    Flare combo_;
    Flare chain_;
    Flare perfect_;
};

}  // namespace skewfall::game
