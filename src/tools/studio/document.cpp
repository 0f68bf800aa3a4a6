#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/geometry/picture.hpp>
#include <skewfall/render/renderer.hpp>
#include <support/words.hpp>

#include <game/theme/grid_guess.hpp>
#include <tools/preview/loop.hpp>
#include <tools/studio/document.hpp>

namespace skewfall::studio {
namespace {

Milliseconds longest_animation(const Scene& scene) {
    Milliseconds longest{0};
    for (const ClipId id : scene.art().clips())
        if (!scene.art().is_made_of_others(id) && scene.clip(id).frames.size() > 1)
            longest = std::max(longest, scene.clip(id).duration());
    return longest;
}

std::string scene_summary(const Scene& scene) {
    const std::size_t regions = scene.picture().regions.size() + scene.picture(PictureLayer::front).regions.size();
    std::string summary = "Scene";
    if (scene.block_count() > 0 || regions == 0) summary += " · " + counted(scene.block_count(), "block");
    if (regions > 0) summary += " · " + counted(regions, "region");
    return summary;
}

void take_scene(Document& document, SceneFile loaded, std::optional<Filter> filter) {
    loaded.scene.art().override_filter(filter);
    const View& view = loaded.view;
    const Box bounds = document.framing.emplace(loaded.scene, view).subject().bounds;
    const Color background = view.background.value_or(Color{0, 0, 0});
    const Milliseconds period = longest_animation(loaded.scene);
    document.summary = scene_summary(loaded.scene);
    document.projection = view.projection;
    document.faces = view.faces;
    document.light = view.light;
    document.background = {background, background};
    document.scene = std::make_shared<preview::PreviewScene>(
        preview::PreviewScene{.scene = std::move(loaded.scene), .bounds = bounds, .period = period});
    if (document.scene->period > Milliseconds{0}) preview::repeat_what_ends(*document.scene);
}

void take_theme(Document& document, const preview::OpenedFile& opened, const game::Theme& theme,
                std::optional<Filter> filter) {
    document.notes = theme.notes;
    document.summary = fmt::format("{} · {}", opened.atlas ? opened.atlas->format : brief_name(theme.name),
                                   counted(document.sheet.frames.size(), "frame"));
    document.theme = std::make_shared<const game::Theme>(theme);
    const Result<FileKind> kind = kind_of(opened.file);
    document.is_theme_file = kind && *kind == FileKind::theme;
    document.projection = theme.cabinet;
    document.light = theme.light;
    document.background = {theme.colors.background, theme.colors.background_edge};
    document.previews.emplace(opened, filter);
    if (opened.atlas && opened.atlas->pages.front().file == opened.file) {
        const Image& image = opened.atlas->pages.front().image;
        const int side = std::min({16, image.width(), image.height()});
        document.image = image.size();
        document.likely_grid = game::guess_grid(image).value_or(AtlasGrid{.cell = {side, side}});
    }
}

}  // namespace

Result<Document> open_document(const Request& request) {
    Result<preview::OpenedFile> loaded = preview::open_file(request.file, {.grid = request.grid});
    if (!loaded) return loaded.diagnostics();
    preview::OpenedFile& opened = *loaded;
    Document document{.file = request.file, .sheet = sheet_of(opened)};
    if (opened.scene) take_scene(document, std::move(*opened.scene), request.filter);
    else if (opened.theme) take_theme(document, opened, *opened.theme, request.filter);
    if (document.scene) prepare_to_draw(document.scene->scene.art());
    else if (document.previews) prepare_to_draw(document.previews->art());
    return {std::move(document), loaded.diagnostics()};
}

}  // namespace skewfall::studio
