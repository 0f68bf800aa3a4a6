#pragma once

#include <optional>

#include <game/ui/pen.hpp>
#include <game/ui/short_text.hpp>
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
    bool perfect = false;
};

/// Nothing, for a lock that neither spun nor cleared a line.
[[nodiscard]] std::optional<Praise> praise_for(const rules::Locked& locked, const rules::Mode& mode);

/// Announces clears, spins, new levels and danger, beside the well and never over it.
class Callouts {
public:
    struct Moment {
        Milliseconds time{0};  ///< On the game's clock.
        bool in_danger = false;
        bool gently = false;  ///< Words fade in where they stand.
    };

    void apply(const rules::Event& event, const rules::Mode& mode, const Wardrobe& wardrobe);
    void draw(const Pen& pen, const CanvasRect& rect, const Moment& moment) const;

private:
    void draw_praise(const Pen& pen, const CanvasRect& rect, const Moment& moment) const;
    void draw_news(const Pen& pen, const CanvasRect& rect, const Moment& moment) const;

    std::optional<Praise> praise_;
    Color piece_color_;
    Milliseconds praised_at_{0};
    int level_ = 0;
    std::optional<Milliseconds> levelled_at_;
};

}  // namespace skewfall::game
