#include <algorithm>
#include <utility>

#include <skewfall/formats/detail/art_reader.hpp>
#include <skewfall/formats/detail/file_kind.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/loose_atlas.hpp>
#include <skewfall/formats/detail/xml_reader.hpp>

#include <preview/subject.hpp>

namespace skewfall::preview {
namespace {

using game::Look;

std::vector<SubjectClip> clips_of(const game::Theme& theme) {
    std::vector<SubjectClip> clips;
    const auto add = [&](const std::string& name, const Look& look, game::ThemeClip Look::* role) {
        const auto& [front, sides] = look.*role;
        clips.push_back({.name = name, .front = {.clip = front}, .tint = look.tint, .role = role});
        if (sides) clips.back().sides = detail::Animation{.clip = *sides};
    };
    const auto add_all = [&](const std::string& name, const Look& look) {
        add(name + " idle", look, &Look::idle);
        add(name + " shine", look, &Look::shine);
        add(name + " clear", look, &Look::clear);
    };
    for (const auto& [name, look] : theme.pieces) add_all(name, look);
    add_all("block", theme.generic);
    add_all("garbage", theme.garbage);
    add("ghost", theme.ghost, &Look::idle);
    return clips;
}

std::vector<SubjectClip> clips_of(const Atlas& atlas, const std::string& title) {
    detail::LooseAtlas art{atlas};
    std::vector<SubjectClip> clips;
    std::vector<bool> shown(atlas.frames.size());
    for (const AtlasClip& clip : atlas.clips) {
        clips.push_back({.name = clip.name.empty() ? title : clip.name, .front = art.animation(clip)});
        for (const std::size_t frame : clip.frames) shown[frame] = true;
    }
    for (std::size_t frame = 0; frame < shown.size(); ++frame) {
        if (shown[frame]) continue;
        const std::string& name = atlas.frames[frame].name;
        clips.push_back({.name = name.empty() ? std::to_string(frame) : name,
                         .front = {.clip = {.frames = {{art.sprite(frame), usual_frame_time}}}}});
    }
    return clips;
}

/// The subject that `fill` makes of what was loaded, with the same diagnostics.
template <class T> Result<Subject> subject_from(const std::filesystem::path& file, Result<T> loaded, auto fill) {
    Subject subject{.file = file};
    if (loaded) fill(subject, std::move(*loaded));
    if (subject.theme) subject.notes = subject.theme->notes;
    return {std::move(subject), loaded.diagnostics()};
}

Result<Subject> open_scene(const std::filesystem::path& file) {
    return subject_from(file, load_scene(file),
                        [](Subject& subject, SceneFile scene) { subject.scene = std::move(scene); });
}

Result<Subject> open_theme(const std::filesystem::path& file) {
    return subject_from(file, game::load_theme(file), [](Subject& subject, game::Theme theme) {
        subject.clips = clips_of(theme);
        subject.theme = std::move(theme);
    });
}

Result<Subject> open_atlas(const std::filesystem::path& file, const AtlasOptions& options) {
    return subject_from(file, load_atlas(file, options), [](Subject& subject, Atlas atlas) {
        subject.theme = game::theme_from_atlas(atlas, subject.file);
        subject.clips = clips_of(atlas, subject.theme->name);
        subject.atlas = std::move(atlas);
    });
}

Result<detail::Animation> load_lone_animation(const std::filesystem::path& file) {
    detail::XmlReader reader;
    std::optional<detail::Animation> animation;
    if (const auto root = reader.open(file, {"Animation"})) {
        animation = detail::ArtReader{*root}.animation(*root);
        if (!animation && !reader.failed())
            root->error("this animation cannot be shown without the textures that it names",
                        "open the scene or theme that declares them, or add its <Texture> here");
    }
    return reader.finish(std::move(animation).value_or(detail::Animation{}));
}

/// It is shown among the default theme's blocks and colours.
Result<Subject> open_animation(const std::filesystem::path& file) {
    return subject_from(file, load_lone_animation(file), [](Subject& subject, detail::Animation animation) {
        subject.theme = game::default_theme();
        subject.theme->name = animation.name.empty() ? detail::utf8_of(subject.file.stem()) : animation.name;
        subject.clips = {{.name = subject.theme->name, .front = std::move(animation)}};
    });
}

Diagnostic nothing_to_show(const std::filesystem::path& file, const std::string& kind, std::string remedy) {
    return {.file = file, .message = "this is " + kind + ", which has no picture", .remedy = std::move(remedy)};
}

}  // namespace

Result<Subject> open_subject(const std::filesystem::path& file, const AtlasOptions& options) {
    using enum detail::FileKind;
    const Result<detail::FileKind> kind = detail::kind_of(file);
    if (!kind) return kind.diagnostics();
    const std::string usual_remedy = "name an atlas, an image, a theme or a scene";
    switch (*kind) {
        case scene: return open_scene(file);
        case theme: return open_theme(file);
        case animation: return open_animation(file);
        case game: return nothing_to_show(file, "a game mode", "play it with skewfall play --mode FILE");
        case material: return nothing_to_show(file, "a material", "name the scene or theme that uses it");
        case settings: return nothing_to_show(file, "a settings file", usual_remedy);
        case sound: return nothing_to_show(file, "a sound", usual_remedy);
        case atlas:
        case image:
        case unknown: break;
    }
    return open_atlas(file, options);
}

}  // namespace skewfall::preview
