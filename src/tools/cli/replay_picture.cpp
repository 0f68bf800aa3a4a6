#include "replay_picture.hpp"

#include <utility>

#include <game/app/apply_look.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::cli {
namespace {

game::ViewStyle style_for_replay(const game::Theme& theme, const game::Settings& settings) {
    game::ViewStyle style{theme};
    game::apply_look(settings, style);
    return style;
}

}  // namespace

ReplayPicture::ReplayPicture(game::AnyReplay replay, const game::Theme& theme,
                             std::shared_ptr<const game::GameFile> mode, const game::Settings& settings,
                             Milliseconds start)
    : style_{style_for_replay(theme, settings)},
      view_{game::make_replay_view(style_, std::move(mode), std::move(replay))} {
    // The last seconds are played rather than skipped, so that the effects of their events show.
    constexpr Milliseconds longest_effect{3000};
    if (start <= longest_effect) return;
    while (!view_->seek(start - longest_effect)) continue;
}

void ReplayPicture::draw(game::Painter& painter, Milliseconds time) {
    while (!view_->play_to(time, nullptr)) continue;
    painter.canvas().set_font(style_.theme().font);
    backdrop_.draw(painter, time);
    draw_header(painter, view_->draw(painter, painter.area()));
}

void ReplayPicture::draw_header(game::Painter& painter, const game::ReplayView::Places& places) const {
    const game::UiPainter ui = game::themed_ui(painter, style_.theme(), places.unit);
    const CanvasRect header = places.header.grown(-ui.px(22));
    const float middle = header.centre().y;
    ui.text({header.x, middle + ui.px(8)}, view_->facts().mode_name,
            game::bold(22, ui.colors.text, places.title_end - ui.px(8) - header.x));
    ui.caption({header.right(), middle + ui.px(5)}, view_->facts().caption, TextAlign::right);
}

}  // namespace skewfall::cli
