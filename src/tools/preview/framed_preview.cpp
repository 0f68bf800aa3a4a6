#include <algorithm>
#include <utility>

#include <skewfall/formats/atlas_sprites.hpp>
#include <support/words.hpp>

#include <game/theme/variants.hpp>
#include <tools/preview/framed_preview.hpp>
#include <tools/preview/framing.hpp>
#include <tools/preview/theme_previews.hpp>

namespace skewfall::preview {
namespace {

std::string clip_advice(const OpenedFile& opened, const std::string& wanted) {
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> names;
    names.reserve(opened.clips.size());
    for (const OpenedClip& clip : opened.clips) names.push_back('"' + clip.name + '"');
    if (const auto nearest = nearest_word('"' + wanted + '"', names)) return "write " + *nearest;
    if (names.size() <= most_listed) return "write " + alternatives(names);
    return "render it with --show sheet to see their names";
}

/// The index of `name` in `opened.clips`. A named frame that is only part of a clip is appended as a new clip.
Result<std::size_t> chosen_clip(OpenedFile& opened, const std::string& name) {
    for (const bool exactly : {true, false}) {
        for (std::size_t index = 0; index < opened.clips.size(); ++index) {
            const std::string& known = opened.clips[index].name;
            if (exactly ? known == name : same_word(known, name) || same_word(known, name + " idle")) return index;
        }
    }
    if (const auto frame = opened.atlas ? find_frame(*opened.atlas, name) : std::nullopt; frame && opened.atlas) {
        AtlasSprites art{*opened.atlas};
        opened.clips.push_back({.name = name, .clip = {art.clip({.frames = {*frame}}, 1)}});
        return opened.clips.size() - 1;
    }
    return Diagnostic{.file = opened.file,
                      .message = "it has no clip or frame called \"" + name + '"',
                      .remedy = clip_advice(opened, name)};
}

/// Art that was made for blocks is shown in a sample game, and other art as a contact sheet.
Show usual_show(const OpenedFile& opened) {
    const auto parts =
        std::ranges::count_if(opened.clips, [](const OpenedClip& clip) { return clip.role.has_value(); });
    // An older or smaller copy of a part is no sign that the art is meant for something else.
    const auto copies = opened.atlas && parts > 0 ? std::ssize(game::superseded_frames(*opened.atlas)) : 0;
    return opened.clips.size() == 1 || parts * 2 > std::ssize(opened.clips) - copies ? Show::poster : Show::sheet;
}

PreviewScene preview_scene_of(const ThemePreviews& previews, Show show, std::optional<std::size_t> clip,
                              double aspect) {
    switch (show) {
        case Show::sheet: return previews.contact_sheet(aspect);
        case Show::cube: return previews.cube(clip.value_or(0));
        case Show::pieces: return previews.pieces(clip);
        case Show::board: return previews.board(clip);
        case Show::poster: break;
    }
    return previews.poster(clip);
}

FaceStyle overridden_faces(FaceStyle faces, const PreviewOptions& options) {
    faces.sides = options.sides.value_or(faces.sides);
    faces.edges = options.edges.value_or(faces.edges);
    return faces;
}

Projection overridden_projection(const Projection& own, const Subject& subject, const PreviewOptions& options) {
    Projection projection = options.projection ? projection_for(*options.projection, own, subject) : own;
    if (Orbit* const orbit = std::get_if<Orbit>(&projection)) {
        orbit->azimuth_degrees = static_cast<float>(options.azimuth.value_or(orbit->azimuth_degrees));
        orbit->elevation_degrees = static_cast<float>(options.elevation.value_or(orbit->elevation_degrees));
    }
    return projection;
}

FramedPreview framed_scene(SceneFile file, const PreviewOptions& options) {
    View view = file.view;
    view.faces = overridden_faces(view.faces, options);
    if (options.projection) {
        const Framing framing{file.scene, file.view};
        view.projection = overridden_projection(view.projection, framing.subject(), options);
        view.camera = framing.camera(view.projection);
    }
    return {.preview_scene = {.scene = std::move(file.scene)}, .view = view};
}

}  // namespace

Result<FramedPreview> frame_preview(OpenedFile opened, const PreviewOptions& options) {
    if (opened.scene && options.clip.empty() && !options.show) return framed_scene(std::move(*opened.scene), options);
    if (!opened.theme)
        return Diagnostic{.file = opened.file,
                          .message = "a scene is drawn as its file says",
                          .remedy = "use --clip and --show only with an atlas or a theme"};

    std::optional<std::size_t> clip;
    if (!options.clip.empty()) {
        const Result<std::size_t> found = chosen_clip(opened, options.clip);
        if (!found) return found.diagnostics();
        clip = *found;
    }
    const Show show = options.show.value_or(clip ? Show::cube : usual_show(opened));
    const game::Theme& theme = *opened.theme;
    PreviewScene preview_scene = preview_scene_of(ThemePreviews{opened}, show, clip, options.aspect);
    // The background is flat, as a gradient would take most of a GIF's colours.
    const Color background = mix(theme.colors.background_edge, theme.colors.background, 0.55f);
    const Projection projection =
        overridden_projection(theme.cabinet, {.bounds = preview_scene.bounds, .up = UpAxis::y}, options);
    const View view{camera_framing(preview_scene.bounds, projection), projection, background,
                    overridden_faces({}, options)};
    const bool shows_mapping = show != Show::sheet && show != Show::cube && !clip;
    return FramedPreview{std::move(preview_scene), view, shows_mapping ? theme.notes : std::vector<std::string>{}};
}

void draw(game::Painter& painter, const FramedPreview& framed, PixelSize size) {
    const PreviewScene& preview_scene = framed.preview_scene;
    if (preview_scene.backings.empty() && preview_scene.captions.empty()) {
        painter.renderer().draw(preview_scene.scene, framed.view, size);
        return;
    }
    painter.begin(size);
    painter.canvas().rect(painter.area(), {.color = framed.view.background.value_or(clear_color)});
    draw(painter, preview_scene, framed.view);
    painter.finish();
}

}  // namespace skewfall::preview
