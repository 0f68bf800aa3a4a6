#include "replay_picture.hpp"

#include <algorithm>
#include <utility>

#include <game/ui/ui_painter.hpp>

namespace skewfall::cli {
namespace {

game::ViewStyle style_for_replay(const game::Theme& theme, const game::Settings& settings) {
    game::ViewStyle style{theme};
    style.projection = settings.projection(theme.cabinet);
    style.reduced_motion = settings.reduced_motion;
    return style;
}

}  // namespace

ReplayPicture::ReplayPicture(const game::Replay& replay, const game::Theme& theme,
                             std::shared_ptr<const game::GameFile> mode, const game::Settings& settings,
                             Milliseconds start)
    : replay_{replay}, mode_{std::move(mode)}, style_{style_for_replay(theme, settings)} {
    // The last seconds are played rather than skipped, so that the effects of their events show.
    constexpr Milliseconds longest_effect{3000};
    if (start <= longest_effect) return;
    while (!playhead_.seek(start - longest_effect)) continue;
    view_.reset();
}

void ReplayPicture::draw(game::Painter& painter, Milliseconds time) {
    while (!playhead_.play_to(std::min(time, replay_.outcome.time))) continue;
    view_.follow(time);
    playhead_.clear_events();

    painter.canvas().set_font(style_.theme().font);
    backdrop_.draw(painter, time);
    const game::Layout layout = game::lay_out(painter.area(), replay_.mode, style_);
    draw_header(painter, layout);
    view_.draw(painter, layout);
}

void ReplayPicture::draw_header(game::Painter& painter, const game::Layout& layout) const {
    const game::UiPainter ui = game::themed_ui(painter, style_.theme(), layout.unit);
    const CanvasRect header = layout.header.grown(-ui.px(22));
    const float middle = header.centre().y;
    ui.text({header.x, middle + ui.px(8)}, replay_.mode.name,
            game::bold(22, ui.colors.text, layout.well.x - ui.px(8) - header.x));
    ui.caption({header.right(), middle + ui.px(5)}, replay_.bot ? "BOT'S REPLAY" : "REPLAY", TextAlign::right);
}

}  // namespace skewfall::cli
