#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/geometry/picture.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

#include <studio/document.hpp>

namespace skewfall::studio {
namespace {

std::string counted_noun(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Milliseconds longest_animation(const Sheet& sheet) {
    Milliseconds longest{0};
    for (const SheetClip& clip : sheet.clips)
        if (clip.shots.frames.size() > 1) longest = std::max(longest, clip.shots.duration());
    return longest;
}

std::string scene_summary(const Scene& scene) {
    const std::size_t regions = scene.picture().regions.size() + scene.picture(PictureLayer::front).regions.size();
    std::string summary = "Scene";
    if (scene.block_count() > 0 || regions == 0) summary += " · " + counted_noun(scene.block_count(), "block");
    if (regions > 0) summary += " · " + counted_noun(regions, "region");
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
    document.art.emplace(loaded.scene);
    document.background = {background, background};
    document.scene = {.scene = std::move(loaded.scene), .bounds = bounds, .period = longest_animation(document.sheet)};
}

void take_theme(Document& document, const preview::Subject& subject, const game::Theme& theme,
                std::optional<Filter> filter) {
    document.summary = fmt::format("{} · {}", subject.atlas ? subject.atlas->format : theme.name,
                                   counted_noun(document.sheet.frames.size(), "frame"));
    document.projection = theme.cabinet;
    document.background = {theme.colors.background, theme.colors.background_edge};
    document.art.emplace(document.showroom.emplace(subject, filter).art());
    if (subject.atlas && subject.atlas->pages.front().file == subject.file)
        document.image = subject.atlas->pages.front().image.size();
}

}  // namespace

Result<Document> open_document(const Request& request) {
    Result<preview::Subject> opened = preview::open_subject(request.file, {.grid = request.grid});
    if (!opened) return opened.diagnostics();
    preview::Subject& subject = *opened;
    Document document{.file = request.file, .notes = subject.notes, .sheet = sheet_of(subject)};
    if (subject.scene) take_scene(document, std::move(*subject.scene), request.filter);
    else if (subject.theme) take_theme(document, subject, *subject.theme, request.filter);
    return {std::move(document), opened.diagnostics()};
}

}  // namespace skewfall::studio
