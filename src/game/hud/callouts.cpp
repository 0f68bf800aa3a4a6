#include <array>

#include <game/hud/callouts.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds callout_entrance{160};
constexpr Milliseconds callout_exit{400};
constexpr Milliseconds praise_life{2000};
constexpr Milliseconds banner_life{1400};

ShortText lines_name(int lines) {
    constexpr std::array<std::string_view, 5> names{"", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"};
    const auto index = static_cast<std::size_t>(lines);
    return index < names.size() ? ShortText{names[index]} : count_text(lines) << " LINES";
}

}  // namespace

std::optional<Praise> praise_for(const rules::Locked& locked, const rules::Mode& mode) {
    const rules::Clear& clear = locked.clear;
    if (clear.lines == 0 && clear.spin == rules::Spin::none) return std::nullopt;
    Praise praise{.lines = lines_name(clear.lines)};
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
        if (locked->clear.perfect) {
            banner_ = ShortText{"PERFECT CLEAR"};
            banner_at_ = event.time;
        }
    }
    // A perfect clear is rarer than a new level, so it keeps the banner when the two come together.
    if (const auto* up = std::get_if<rules::LevelUp>(&event.what); up != nullptr && banner_at_ != event.time) {
        banner_ = ShortText{"LEVEL "} << up->level;
        banner_at_ = event.time;
    }
}

void Callouts::draw(const Pen& pen, const Layout& layout, Milliseconds time) const {
    if (time - praised_at_ < praise_life) draw_praise(pen, layout.callouts, time - praised_at_);
    if (banner_at_ && time - *banner_at_ < banner_life) draw_banner(pen, layout.board, time - *banner_at_);
}

void Callouts::draw_praise(const Pen& pen, const CanvasRect& rect, Milliseconds age) const {
    if (!praise_) return;
    const float entered = ease_out(share_of(age, callout_entrance));
    const Pen ink = pen.faded_to(entered * fade_out(age, praise_life, callout_exit));
    glm::vec2 at{rect.right() - pen.px(2) - (1 - entered) * pen.px(24), rect.y + pen.px(44)};
    const auto line = [&](std::string_view words, Lettering lettering) {
        if (words.empty()) return;
        lettering.align = TextAlign::right;
        lettering.room = rect.width;
        at.y += pen.px(lettering.size * detail::cap_height + 12);
        ink.text(at, words, lettering);
    };
    const Color piece = mix(piece_color_, pen.colors.text, 0.2f);
    line(praise_->spin, {.size = 18, .weight = FontWeight::extrabold, .color = piece, .spacing = 0.14f});
    line(praise_->lines, {.size = 34, .weight = FontWeight::extrabold, .color = pen.colors.text});
    line(praise_->chain, {.size = 16, .weight = FontWeight::extrabold, .color = pen.colors.accent});
    line(praise_->combo, {.size = 16, .weight = FontWeight::extrabold, .color = piece});
    line(praise_->points, {.size = 16, .color = pen.colors.dim_text});
}

void Callouts::draw_banner(const Pen& pen, const CanvasRect& board, Milliseconds age) const {
    const float entered = ease_out(share_of(age, callout_entrance));
    const Pen ink = pen.faded_to(entered * fade_out(age, banner_life, callout_exit));
    const glm::vec2 at{board.centre().x, board.y + board.height * 0.3f + (1 - entered) * pen.px(16)};
    Lettering lettering{.size = 30,
                        .weight = FontWeight::extrabold,
                        .color = pen.colors.background_edge,
                        .align = TextAlign::centre,
                        .spacing = 0.06f,
                        .room = std::max(board.width - pen.px(28), pen.px(170))};
    ink.text(at + glm::vec2{0, pen.px(2)}, banner_, lettering);
    lettering.color = pen.colors.accent;
    ink.text(at, banner_, lettering);
}

}  // namespace skewfall::game
