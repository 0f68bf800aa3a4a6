#include <algorithm>

#include <game/app/play/countdown.hpp>
#include <game/ui/easing.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {

int Countdown::number(Milliseconds now) const {
    return now >= go_ ? 0 : std::min(static_cast<int>((go_ - now - Milliseconds{1}) / beat_) + 1, beats);
}

void Countdown::update(Sounds& sounds, Milliseconds now) {
    if (sounded_ == number(now)) return;
    sounded_ = number(now);
    sounds.play(sounded_ == 0 ? Cue::go : Cue::countdown);
}

void Countdown::draw(const UiPainter& ui, const CanvasRect& board, Milliseconds now) const {
    const int shown = number(now);
    const Milliseconds age = now - (go_ - shown * beat_);
    const float opacity = fade_out(age, shown == 0 ? Milliseconds{380} : beat_ + Milliseconds{100}, Milliseconds{220});
    if (opacity == 0) return;

    const UiPainter fading = ui.faded_to(opacity);
    const float rise = (1 - ease(Easing::out, share_of(age, Milliseconds{160}))) * ui.px(18);
    const glm::vec2 middle{board.centre().x, board.y + 0.42f * board.height - rise};
    const LabelStyle style{.size = shown == 0 ? 72.0f : 104.0f,
                           .weight = FontWeight::extrabold,
                           .color = shown == 0 ? ui.colors.accent : ui.colors.text,
                           .align = TextAlign::centre};
    // A continued game may have blocks behind the number.
    if (shown > 0)
        ui.fill(CanvasRect{middle.x, middle.y + rise, 0, 0}.grown(ui.px(68)), faded(ui.colors.well, 0.8f), 68);
    fading.text(middle + glm::vec2{0, ui.px(style.size) * cap_height / 2},
                shown == 0 ? ShortText{"GO"} : count_text(shown), style);
}

}  // namespace skewfall::game
