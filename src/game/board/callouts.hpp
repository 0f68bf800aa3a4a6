#pragma once

#include <optional>

#include <game/board/block_clip_table.hpp>
#include <game/rules/game.hpp>
#include <game/ui/short_text.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The text for a lock. A line that does not apply is empty.
struct ClearLabel {
    ShortText spin;   ///< "T-SPIN MINI"
    ShortText lines;  ///< "DOUBLE"
    ShortText chain;  ///< "Back-to-back"
    ShortText combo;  ///< "Combo ×3"
    ShortText points;
    ShortText sent;  ///< This and `cancelled` are lines of garbage, in a match.
    ShortText cancelled;
    bool perfect = false;
    int combo_size = 0;  ///< The number in `combo`.
};

/// Nothing, for a lock that neither spun nor cleared a line.
[[nodiscard]] std::optional<ClearLabel> clear_label_for(const rules::Locked& locked, const rules::Mode& mode);

/// Announces clears, spins, new levels and danger, beside the well and never over it.
class Callouts {
public:
    struct Moment {
        Milliseconds time{0};  ///< On the game's clock.
        bool in_danger = false;
        bool reduced_motion = false;  ///< Text fades in without sliding.
    };

    /// `game` is as it stands after the event's frame.
    void apply(const rules::Event& event, const rules::Game& game, const BlockClipTable& clip_table);
    void draw(const UiPainter& ui, const CanvasRect& rect, const Moment& moment) const;

private:
    /// The clear of the last lock, and all that has followed from it.
    struct Chain {
        int link = 1;
        Milliseconds grew_at{0};
        Color color;
        std::int64_t points = 0;
        std::int64_t sent = 0;
        std::int64_t cancelled = 0;
    };

    void show_totals(const rules::Game& game);
    void follow_chain(int link, std::int64_t points, Milliseconds time);
    void draw_clear_label(const UiPainter& ui, const CanvasRect& rect, const Moment& moment) const;

    std::optional<ClearLabel> clear_label_;
    Color piece_color_;
    Milliseconds cleared_at_{0};
    Chain chain_;
    int level_ = 0;
    std::optional<Milliseconds> levelled_at_;
};

}  // namespace skewfall::game
