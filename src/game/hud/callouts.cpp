#include <array>

#include <game/hud/callouts.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds callout_entrance{160};
constexpr Milliseconds callout_exit{400};
constexpr Milliseconds praise_life{2000};
constexpr Milliseconds level_news_life{2400};

/// A call-out slides in from the left, and later fades.
struct Entrance {
    Pen pen;
    float right;
};

Entrance entrance(const Pen& pen, const CanvasRect& rect, Milliseconds age, Milliseconds life, bool gently) {
    const float entered = ease_out(share_of(age, callout_entrance));
    return {pen.faded_to(entered * fade_out(age, life, callout_exit)),
            rect.right() - pen.px(2) - (gently ? 0 : (1 - entered) * pen.px(24))};
}

Lettering headline(float size, Color color, const CanvasRect& rect) {
    return {
        .size = size, .weight = FontWeight::extrabold, .color = color, .align = TextAlign::right, .room = rect.width};
}

ShortText lines_name(int lines) {
    constexpr std::array<std::string_view, 5> names{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"};
    const auto index = static_cast<std::size_t>(lines);
    return index < names.size() ? ShortText{names[index]} : count_text(lines) << " LINES";
}

}  // namespace

std::optional<Praise> praise_for(const rules::Locked& locked, const rules::Mode& mode) {
    const rules::Clear& clear = locked.clear;
    if (clear.lines == 0 && clear.spin == rules::Spin::none) return std::nullopt;
    Praise praise{.lines = lines_name(clear.lines), .perfect = clear.perfect};
    if (clear.spin != rules::Spin::none) {
        const std::string& name = mode.figures[locked.piece.figure].name;
        if (name.size() == 1) praise.spin << name << "-";
        praise.spin << (clear.spin == rules::Spin::mini ? "SPIN MINI" : "SPIN");
    }
    if (clear.back_to_back) praise.chain << "Back-to-back";
    if (clear.combo > 0) praise.combo << "Combo ×" << clear.combo;
    if (locked.points > 0) praise.points << "+" << locked.points;
    return praise;
}

void Callouts::apply(const rules::Event& event, const rules::Mode& mode, const Wardrobe& wardrobe) {
    if (const auto* locked = std::get_if<rules::Locked>(&event.what)) {
        if (const std::optional<Praise> praise = praise_for(*locked, mode)) {
            praise_ = praise;
            piece_color_ = wardrobe.of({locked->piece.figure}).accent;
            praised_at_ = event.time;
        }
    }
    // In a shaped well, rows also clear with no piece locking.
    if (const auto* cleared = std::get_if<rules::RowsCleared>(&event.what);
        cleared != nullptr && cleared->clear.spin == rules::Spin::none) {
        praise_ = praise_for({.clear = cleared->clear, .points = cleared->points}, mode);
        praised_at_ = event.time;
    }
    if (const auto* up = std::get_if<rules::LevelUp>(&event.what)) {
        level_ = up->level;
        levelled_at_ = event.time;
    }
}

void Callouts::draw(const Pen& pen, const CanvasRect& rect, const Moment& moment) const {
    draw_praise(pen, rect, moment);
    draw_news(pen, rect, moment);
}

void Callouts::draw_praise(const Pen& pen, const CanvasRect& rect, const Moment& moment) const {
    const Milliseconds age = moment.time - praised_at_;
    if (!praise_ || age >= praise_life) return;
    const Entrance shown = entrance(pen, rect, age, praise_life, moment.gently);
    glm::vec2 at{shown.right, rect.y + pen.px(12)};
    const auto line = [&](std::string_view words, float size, Color color) {
        if (words.empty()) return;
        at.y += pen.px(size * detail::cap_height + 10);
        shown.pen.text(at, words, headline(size, color, rect));
    };
    const Color piece = mix(piece_color_, pen.colors.text, 0.2f);
    if (praise_->perfect) {
        line("PERFECT", 28, pen.colors.accent);
        line("CLEAR", 28, pen.colors.accent);
    }
    line(praise_->spin, 20, piece);
    line(praise_->lines, praise_->perfect ? 20 : 34, pen.colors.text);
    line(praise_->chain, 16, pen.colors.accent);
    line(praise_->combo, 16, piece);
    line(praise_->points, 16, pen.colors.dim_text);
}

/// At the foot, just over the panel that has the level.
void Callouts::draw_news(const Pen& pen, const CanvasRect& rect, const Moment& moment) const {
    const float baseline = rect.bottom() - pen.px(14);
    if (levelled_at_ && moment.time - *levelled_at_ < level_news_life) {
        const Entrance shown = entrance(pen, rect, moment.time - *levelled_at_, level_news_life, moment.gently);
        shown.pen.text({shown.right, baseline}, ShortText{"LEVEL "} << level_, headline(28, pen.colors.accent, rect));
    } else if (moment.in_danger) {
        pen.text({rect.right() - pen.px(2), baseline}, "DANGER", headline(24, pen.colors.danger, rect));
    }
}

}  // namespace skewfall::game
