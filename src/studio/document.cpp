#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/detail/utf8.hpp>
#include <skewfall/formats/detail/text.hpp>
#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

#include <game/theme/grid_guess.hpp>
#include <preview/loop.hpp>
#include <studio/document.hpp>

namespace skewfall::studio {
namespace {

Milliseconds longest_animation(const Sheet& sheet) {
    Milliseconds longest{0};
    for (const SheetClip& clip : sheet.clips)
        if (clip.shots.frames.size() > 1) longest = std::max(longest, clip.shots.duration());
    return longest;
}

std::string scene_summary(const Scene& scene) {
    const std::size_t regions = scene.picture().regions.size() + scene.picture(PictureLayer::front).regions.size();
    std::string summary = "Scene";
    if (scene.block_count() > 0 || regions == 0) summary += " · " + detail::counted(scene.block_count(), "block");
    if (regions > 0) summary += " · " + detail::counted(regions, "region");
    return summary;
}

void take_scene(Document& document, SceneFile loaded, std::optional<Filter> filter) {
    if (filter) detail::data_of(loaded.scene)->art.set_filter(*filter);
    const View& view = loaded.view;
    const Box bounds = document.framing.emplace(loaded.scene, view).bounds();
    const Color background = view.background.value_or(Color{0, 0, 0});
    document.summary = scene_summary(loaded.scene);
    document.projection = view.projection;
    document.faces = view.faces;
    document.background = {background, background};
    document.scene = {.scene = std::move(loaded.scene), .bounds = bounds, .period = longest_animation(document.sheet)};
    if (document.scene->period > Milliseconds{0}) preview::repeat_what_ends(*document.scene);
}

void take_theme(Document& document, const preview::Subject& subject, const game::Theme& theme,
                std::optional<Filter> filter) {
    document.notes = theme.notes;
    document.summary = fmt::format("{} · {}", subject.atlas ? subject.atlas->format : detail::brief_name(theme.name),
                                   detail::counted(document.sheet.frames.size(), "frame"));
    document.projection = theme.cabinet;
    document.background = {theme.colors.background, theme.colors.background_edge};
    document.showroom.emplace(subject, filter);
    if (subject.atlas && subject.atlas->pages.front().file == subject.file) {
        const Image& image = subject.atlas->pages.front().image;
        const int side = std::min({16, image.width(), image.height()});
        document.image = image.size();
        document.likely_grid = game::guess_grid(image).value_or(AtlasGrid{.cell = {side, side}});
    }
}

}  // namespace

Result<Document> open_document(const Request& request, const detail::FrameMarks& last) {
    Result<preview::Subject> opened = preview::open_subject(request.file, {.grid = request.grid});
    if (!opened) return opened.diagnostics();
    preview::Subject& subject = *opened;
    Document document{.file = request.file, .sheet = sheet_of(subject)};
    if (subject.scene) take_scene(document, std::move(*subject.scene), request.filter);
    else if (subject.theme) take_theme(document, subject, *subject.theme, request.filter);
    if (document.scene) document.art.emplace(document.scene->scene, last);
    else if (document.showroom) document.art.emplace(document.showroom->art(), last);
    return {std::move(document), opened.diagnostics()};
}

}  // namespace skewfall::studio
