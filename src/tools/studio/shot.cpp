#include <algorithm>
#include <utility>
#include <variant>

#include <tools/preview/game_preview.hpp>
#include <tools/preview/turntable.hpp>
#include <tools/studio/shot.hpp>

namespace skewfall::studio {
namespace {

preview::LoopPlan plan_for_shot(preview::PreviewScene& preview_scene) {
    // `plan_loop` visits every block, which in a larger scene would stall the window.
    constexpr std::size_t most_visited_blocks = 200'000;
    const Milliseconds period = std::min(preview_scene.period, preview::longest_loop);
    if (period == Milliseconds{0} || preview_scene.starts_over ||
        preview_scene.scene.block_count() > most_visited_blocks)
        return preview::even_plan({}, std::max(period, Milliseconds{1000} / preview::usual_frame_rate));

    const Milliseconds shown = preview_scene.scene.time();
    // The studio has already fitted the loops of a preview with `arrange` to its period.
    preview::LoopPlan plan = preview::plan_loop(preview_scene, {.retime = static_cast<bool>(preview_scene.arrange)});
    preview_scene.seek(shown);
    return plan;
}

}  // namespace

Shot shot_of_preview(const std::shared_ptr<preview::PreviewScene>& preview_scene, const Viewport::Shown& shown) {
    const auto draw = [preview_scene, shown](game::Painter& painter, Milliseconds time, double turns) {
        const Milliseconds in_the_window = preview_scene->scene.time();
        if (preview_scene->period > Milliseconds{0}) preview_scene->seek(time);
        painter.canvas().set_font({});
        painter.set_smooth_edges(false);
        if (shown.background.kind != Background::Kind::checks)
            paint_background(painter, shown.background, shown.own_background);
        const bool orbits = std::holds_alternative<Orbit>(shown.view.projection);
        preview::draw(painter, *preview_scene, orbits ? preview::on_turntable(shown.view, turns) : shown.view);
        preview_scene->seek(in_the_window);
    };
    return {shown.size, shown.time, [preview_scene] { return plan_for_shot(*preview_scene); }, draw};
}

Shot shot_of_game(std::shared_ptr<const game::Theme> theme, PixelSize size, Milliseconds time, bool smooth) {
    const auto game = std::make_shared<preview::GamePreview>(std::move(theme));
    const auto draw = [game, smooth](game::Painter& painter, Milliseconds at, double /*turns*/) {
        game->seek(at);
        painter.set_smooth_edges(smooth);
        game->draw(painter);
    };
    return {size, time, [] { return preview::even_plan({}, preview::GamePreview::period); }, draw};
}

}  // namespace skewfall::studio
