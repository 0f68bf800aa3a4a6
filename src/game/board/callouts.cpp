#include <algorithm>
#include <array>

#include <game/board/callouts.hpp>
#include <game/board/clear_lights.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds callout_entrance{160};
constexpr Milliseconds callout_exit{400};
constexpr Milliseconds clear_label_life{2000};
constexpr Milliseconds level_label_life{2400};

/// A call-out slides in from the left, and later fades.
struct Entrance {
    UiPainter ui;
    float right;
};

Entrance entrance(const UiPainter& ui, const CanvasRect& rect, Milliseconds age, Milliseconds life,
                  bool reduced_motion) {
    const float entered = ease(Easing::out, share_of(age, callout_entrance));
    return {ui.faded_to(entered * fade_out(age, life, callout_exit)),
            rect.right() - ui.px(2) - (reduced_motion ? 0 : (1 - entered) * ui.px(24))};
}

LabelStyle headline(float size, Color color, const CanvasRect& rect) {
    return {
        .size = size, .weight = FontWeight::extrabold, .color = color, .align = TextAlign::right, .room = rect.width};
}

/// Dark words on a plate of `color`, below and to the left of `corner`. Returns the height that it takes.
float draw_badge(const UiPainter& ui, glm::vec2 corner, std::string_view words, Color color, const CanvasRect& rect) {
    const float padding = ui.px(9);
    const LabelStyle style = bold(20, ui.colors.background_edge, rect.width - 2 * padding);
    const float width = std::min(ui.measure(words, style), style.room) + 2 * padding;
    const CanvasRect plate{corner.x - width, corner.y + ui.px(4), width, ui.px(28)};
    ui.fill(plate, color, 7);
    ui.label(plate, words, style.size, style.color, 7, style.room);
    return ui.px(32);
}

ShortText lines_name(int lines) {
    constexpr std::array<std::string_view, 5> names{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"};
    const auto index = static_cast<std::size_t>(lines);
    return index < names.size() ? ShortText{names[index]} : count_text(lines) << " LINES";
}

}  // namespace

std::optional<ClearLabel> clear_label_for(const rules::Locked& locked, const rules::Mode& mode) {
    const rules::Clear& clear = locked.clear;
    if (clear.lines == 0 && clear.spin == rules::Spin::none) return std::nullopt;
    ClearLabel label{.lines = lines_name(clear.lines), .perfect = clear.perfect};
    if (clear.spin != rules::Spin::none) {
        const std::string& name = mode.figures[locked.piece.figure].name;
        if (name.size() == 1) label.spin << name << "-";
        label.spin << (clear.spin == rules::Spin::mini ? "SPIN MINI" : "SPIN");
    }
    if (mode.match) return label;  // A match has no points, and shows the counts all the time.
    if (clear.back_to_back) label.chain << "Back-to-back";
    if (clear.combo > 0) label.combo << "Combo ×" << clear.combo;
    label.combo_size = clear.combo;
    if (locked.points > 0) label.points << "+" << locked.points;
    return label;
}

void Callouts::apply(const rules::Event& event, const rules::Game& game, const BlockClipTable& clip_table) {
    const rules::Mode& mode = game.mode();
    if (const auto* locked = event.as<rules::Locked>()) {
        if (const std::optional<ClearLabel> label = clear_label_for(*locked, mode)) {
            clear_label_ = label;
            piece_color_ = clip_table.of({locked->piece.figure}).accent;
            cleared_at_ = event.time;
            chain_ = {.grew_at = event.time, .color = piece_color_, .points = locked->points};
        }
    }
    // In a chain, rows also clear with no piece locking.
    if (const auto* cleared = event.as<rules::RowsCleared>(); cleared != nullptr && cleared->link > 1) {
        clear_label_ = clear_label_for({.clear = cleared->clear}, mode);
        follow_chain(cleared->link, cleared->points, event.time);
    }
    if (const auto* fired = event.as<rules::SpecialFired>()) {
        chain_.color = clip_table.of_special(fired->kind).accent;
        follow_chain(fired->link, fired->points, event.time);
    }
    if (const auto* attacked = event.as<rules::Attacked>(); attacked != nullptr && clear_label_) {
        chain_.sent += rules::Attack::lines_in(attacked->sent);
        chain_.cancelled += attacked->cancelled;
    }
    if (clear_label_) show_totals(game);
    if (const auto* up = event.as<rules::LevelUp>()) {
        level_ = rules::shown_level(mode, up->level);
        levelled_at_ = event.time;
    }
}

void Callouts::follow_chain(int link, std::int64_t points, Milliseconds time) {
    chain_.link = link;
    chain_.grew_at = time;
    chain_.points += points;
}

void Callouts::show_totals(const rules::Game& game) {
    const rules::Mode& mode = game.mode();
    if (!std::string_view{clear_label_->chain}.empty() && game.tally().chain > 1)
        clear_label_->chain = ShortText{"Back-to-back ×"} << game.tally().chain;
    if (chain_.points > 0 && !mode.match) clear_label_->points = ShortText{"+"} << chain_.points;
    // Alone, there is nobody to send lines to.
    if (chain_.sent > 0 && mode.match) clear_label_->sent = ShortText{"Sent "} << chain_.sent;
    if (chain_.cancelled > 0) clear_label_->cancelled = ShortText{"Cancelled "} << chain_.cancelled;
}

void Callouts::draw_clear_label(const UiPainter& ui, const CanvasRect& rect, const Moment& moment) const {
    const Milliseconds age = moment.time - cleared_at_;
    const Milliseconds life = chain_.grew_at - cleared_at_ + clear_label_life;
    if (!clear_label_ || age >= life) return;
    const Entrance shown = entrance(ui, rect, age, life, moment.reduced_motion);
    glm::vec2 at{shown.right, rect.y + ui.px(12)};
    const auto line = [&](std::string_view words, float size, Color color) {
        if (words.empty()) return;
        at.y += ui.px(size * cap_height + 10);
        shown.ui.text(at, words, headline(size, color, rect));
    };
    const Color piece = mix(piece_color_, ui.colors.text, 0.2f);
    if (clear_label_->perfect) {
        line("PERFECT", 28, ui.colors.accent);
        line("CLEAR", 28, ui.colors.accent);
    }
    const bool chained = chain_.link > 1 && !clear_label_->perfect;
    if (chained) {
        // The count flares as each link is added.
        const float flare = moment.reduced_motion ? 0 : 1 - share_of(moment.time - chain_.grew_at, callout_entrance);
        const Color color = mix(chain_.color, ui.colors.text, 0.15f + 0.85f * flare);
        line("CHAIN", 20, color);
        line(ShortText{"×"} << chain_.link, 48, color);
    }
    if (!std::string_view{clear_label_->spin}.empty())
        at.y += draw_badge(shown.ui, at, clear_label_->spin, piece, rect);
    line(clear_label_->lines, clear_label_->perfect || chained ? 20 : 34, ui.colors.text);
    line(clear_label_->chain, 16, ui.colors.accent);
    line(clear_label_->combo, 16 + 3 * static_cast<float>(std::min(clear_label_->combo_size / 2, 4)),
         combo_color(clear_label_->combo_size, ui.colors));
    line(clear_label_->sent, 16, ui.colors.accent);
    line(clear_label_->cancelled, 16, ui.colors.dim_text);
    line(clear_label_->points, 16, ui.colors.dim_text);
}

void Callouts::draw(const UiPainter& ui, const CanvasRect& rect, const Moment& moment) const {
    draw_clear_label(ui, rect, moment);
    // A new level, or else danger, goes just above the panel that shows the level.
    const float baseline = rect.bottom() - ui.px(14);
    if (levelled_at_ && moment.time - *levelled_at_ < level_label_life) {
        const Entrance shown = entrance(ui, rect, moment.time - *levelled_at_, level_label_life, moment.reduced_motion);
        shown.ui.text({shown.right, baseline}, ShortText{"LEVEL "} << level_, headline(28, ui.colors.accent, rect));
    } else if (moment.in_danger) {
        ui.text({rect.right() - ui.px(2), baseline}, "DANGER", headline(24, ui.colors.danger, rect));
    }
}

}  // namespace skewfall::game
