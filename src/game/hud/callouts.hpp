#pragma once

#include <optional>

#include <game/ui/pen.hpp>
#include <game/ui/short_text.hpp>
#include <game/view/layout.hpp>
#include <game/view/wardrobe.hpp>
#include <rules/event.hpp>

namespace skewfall::game {

/// What to say about a lock. A line that does not apply is empty.
struct Praise {
    ShortText spin;   ///< "T-SPIN MINI"
    ShortText lines;  ///< "DOUBLE"
    ShortText chain;  ///< "Back-to-back"
    ShortText combo;  ///< "Combo ×3"
    ShortText points;
};

/// Nothing, for a lock that neither spun nor cleared a line.
[[nodiscard]] std::optional<Praise> praise_for(const rules::Locked& locked, const rules::Mode& mode);

/// Announces clears and spins beside the well, and perfect clears and new levels across its top.
class Callouts {
public:
    void apply(const rules::Event& event, const rules::Mode& mode, const Wardrobe& wardrobe);
    /// `time` is on the game's clock.
    void draw(const Pen& pen, const Layout& layout, Milliseconds time) const;

private:
    void draw_praise(const Pen& pen, const CanvasRect& rect, Milliseconds age) const;
    void draw_banner(const Pen& pen, const CanvasRect& board, Milliseconds age) const;

    std::optional<Praise> praise_;
    Color piece_color_;
    Milliseconds praised_at_{0};
    ShortText banner_;
    std::optional<Milliseconds> banner_at_;
};

}  // namespace skewfall::game
