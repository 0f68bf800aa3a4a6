#include <algorithm>
#include <utility>

#include <skewfall/formats/detail/loose_atlas.hpp>
#include <skewfall/formats/detail/text.hpp>

#include <preview/framing.hpp>
#include <preview/portrait.hpp>
#include <preview/showroom.hpp>

namespace skewfall::preview {
namespace {

std::string clip_advice(const Subject& subject, const std::string& wanted) {
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> names;
    names.reserve(subject.clips.size());
    for (const SubjectClip& clip : subject.clips) names.push_back('"' + clip.name + '"');
    if (const auto nearest = detail::nearest_word('"' + wanted + '"', names)) return "write " + *nearest;
    if (names.size() <= most_listed) return "write " + detail::alternatives(names);
    return "render it with --show sheet to see their names";
}

/// Its index in `subject.clips`. A frame that is only part of a clip is added to them.
Result<std::size_t> chosen_clip(Subject& subject, const std::string& name) {
    for (const bool exactly : {true, false}) {
        for (std::size_t index = 0; index < subject.clips.size(); ++index) {
            const std::string& known = subject.clips[index].name;
            if (exactly ? known == name : detail::same_word(known, name) || detail::same_word(known, name + " idle"))
                return index;
        }
    }
    if (const auto frame = subject.atlas ? find_frame(*subject.atlas, name) : std::nullopt; frame && subject.atlas) {
        detail::LooseAtlas art{*subject.atlas};
        subject.clips.push_back({.name = name, .front = art.animation({.frames = {*frame}})});
        return subject.clips.size() - 1;
    }
    return Diagnostic{.file = subject.file,
                      .message = "it has no clip or frame called \"" + name + '"',
                      .remedy = clip_advice(subject, name)};
}

/// Art that was made for blocks is shown at work, and any other as a catalogue.
Show usual_show(const Subject& subject) {
    const auto parts =
        std::ranges::count_if(subject.clips, [](const SubjectClip& clip) { return clip.role.has_value(); });
    return subject.clips.size() == 1 || parts * 2 > std::ssize(subject.clips) ? Show::poster : Show::sheet;
}

Exhibit exhibit_of(const Showroom& showroom, Show show, std::optional<std::size_t> clip, double aspect) {
    switch (show) {
        case Show::sheet: return showroom.contact_sheet(aspect);
        case Show::cube: return showroom.cube(clip.value_or(0));
        case Show::pieces: return showroom.pieces(clip);
        case Show::board: return showroom.board(clip);
        case Show::poster: break;
    }
    return showroom.poster(clip);
}

FaceStyle posed_faces(FaceStyle faces, const Pose& pose) {
    faces.sides = pose.sides.value_or(faces.sides);
    faces.edges = pose.edges.value_or(faces.edges);
    return faces;
}

Portrait scene_portrait(SceneFile file, const Pose& pose) {
    View view = file.view;
    view.faces = posed_faces(view.faces, pose);
    if (pose.projection) {
        const Framing framing{file.scene, file.view};
        view.projection = projection_for(*pose.projection, view.projection, framing.bounds());
        view.camera = framing.camera(view.projection);
    }
    return {.exhibit = {.scene = std::move(file.scene)}, .view = view};
}

}  // namespace

Result<Portrait> portray(Subject subject, const Pose& pose) {
    if (subject.scene && pose.clip.empty() && !pose.show) return scene_portrait(std::move(*subject.scene), pose);
    if (!subject.theme)
        return Diagnostic{.file = subject.file,
                          .message = "a scene is drawn as its file says",
                          .remedy = "use --clip and --show only with an atlas or a theme"};

    std::optional<std::size_t> clip;
    if (!pose.clip.empty()) {
        const Result<std::size_t> found = chosen_clip(subject, pose.clip);
        if (!found) return found.diagnostics();
        clip = *found;
    }
    const Show show = pose.show.value_or(clip ? Show::cube : usual_show(subject));
    const game::Theme& theme = *subject.theme;
    Exhibit exhibit = exhibit_of(Showroom{subject}, show, clip, pose.aspect);
    // It is flat, as a gradient would take most of a GIF's colours.
    const Color background = mix(theme.colors.background_edge, theme.colors.background, 0.55f);
    const Projection projection = pose.projection ? projection_for(*pose.projection, theme.cabinet, {}) : theme.cabinet;
    const View view{camera_framing(exhibit.bounds, projection), projection, background, posed_faces({}, pose)};
    const bool shows_mapping = show != Show::sheet && show != Show::cube && !clip;
    return Portrait{std::move(exhibit), view, shows_mapping ? theme.notes : std::vector<std::string>{}};
}

void draw(game::Painter& painter, const Portrait& portrait, PixelSize size) {
    const Exhibit& exhibit = portrait.exhibit;
    if (exhibit.backings.empty() && exhibit.captions.empty()) {
        painter.renderer().draw(exhibit.scene, portrait.view, size);
        return;
    }
    painter.begin(size);
    painter.canvas().rect(painter.area(), {.color = portrait.view.background.value_or(clear_color)});
    draw(painter, exhibit, portrait.view);
    painter.finish();
}

}  // namespace skewfall::preview
