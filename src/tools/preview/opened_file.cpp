#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/atlas_sprites.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <support/load_scope.hpp>

#include <game/catalogue/piece_names.hpp>
#include <game/theme/frame_checks.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/part_names.hpp>
#include <tools/preview/opened_file.hpp>

namespace skewfall::preview {
namespace {

using game::Look;

std::vector<OpenedClip> clips_of(const game::Theme& theme) {
    std::vector<OpenedClip> clips;
    const auto add_all = [&](const std::string& name, const Look& look) {
        for (std::size_t role = 0; role < roles.size(); ++role)
            clips.push_back({name + " " + std::string{roles[role].name}, look[role], look.tint, role});
        if (look.locked) clips.push_back({name + " locked", *look.locked, look.tint});
        if (look.ghost) clips.push_back({name + " ghost", *look.ghost});
    };
    for (const auto& [name, look] : theme.pieces) add_all(name, look);
    add_all("block", theme.generic);
    add_all("garbage", theme.garbage);
    clips.push_back({"ghost", theme.ghost.idle, theme.ghost.tint, 0});
    return clips;
}

/// The role of each frame that is named for a part of a theme.
std::vector<std::optional<std::size_t>> roles_of_frames(const Atlas& atlas, const std::string& title) {
    std::vector<std::optional<std::size_t>> role_of(atlas.frames.size());
    for (const auto& [part, clip] : game::named_parts(atlas, title))
        for (const std::size_t frame : clip.frames) role_of[frame] = part.role;
    return role_of;
}

/// Gives the front of each of a texture pack's blocks its name and its other faces, and lists those clips first.
void join_faces(std::vector<OpenedClip>& clips, AtlasSprites& art) {
    std::map<std::string_view, const AtlasBlock*> blocks;  // By the name of the front.
    for (const AtlasBlock& block : art.blocks()) blocks.emplace(block.faces.front.name, &block);
    std::vector<OpenedClip> joined;
    std::vector<OpenedClip> others;
    for (OpenedClip& clip : clips) {
        const auto found = blocks.find(without_extension(clip.name));
        // In a theme, `T` beside `T_side` is the front and not the top.
        if (found == blocks.end() || (clip.role && found->second->faces.top.name == found->second->name)) {
            others.push_back(std::move(clip));
            continue;
        }
        const AtlasBlock& block = *blocks.extract(found).mapped();
        clip.name = block.name;
        clip.clip.sides = art.clip(block.faces.sides, 1);
        clip.clip.top = art.clip(block.faces.top, 1);
        joined.push_back(std::move(clip));
    }
    std::ranges::move(others, std::back_inserter(joined));
    clips = std::move(joined);
}

std::vector<OpenedClip> clips_of(const Atlas& atlas, const std::string& title) {
    const auto role_of = roles_of_frames(atlas, title);
    AtlasSprites art{atlas};
    std::vector<OpenedClip> clips;
    std::vector<bool> shown(atlas.frames.size());
    for (const AtlasClip& clip : atlas.clips) {
        clips.push_back({.name = clip.name.empty() ? title : clip.name,
                         .clip = {art.clip(clip, 1)},
                         .role = role_of[clip.frames.back()],
                         .atlas_frames = timeline_of(clip)});
        charge(Cost::parts, clips.back().clip.front.frames.size());
        // Numbered frames are often unrelated pictures, so those of a guessed clip are also listed singly.
        if (clip.guessed) continue;
        for (const std::size_t frame : clip.frames) shown[frame] = true;
    }
    for (std::size_t frame = 0; frame < shown.size(); ++frame) {
        if (shown[frame]) continue;
        const std::string& name = atlas.frames[frame].name;
        clips.push_back({.name = name.empty() ? std::to_string(frame) : name,
                         .clip = {art.clip({.frames = {frame}}, 1)},
                         .role = role_of[frame],
                         .atlas_frames = timeline_of({.frames = {frame}})});
    }
    join_faces(clips, art);
    return clips;
}

/// Fills an OpenedFile from `loaded`, and keeps the diagnostics.
template <class T> Result<OpenedFile> opened_from(const std::filesystem::path& file, Result<T> loaded, auto fill) {
    OpenedFile opened{.file = file};
    if (loaded) fill(opened, std::move(*loaded));
    return {std::move(opened), loaded.diagnostics()};
}

Result<OpenedFile> open_scene(const std::filesystem::path& file) {
    return opened_from(file, load_scene(file),
                       [](OpenedFile& opened, SceneFile scene) { opened.scene = std::move(scene); });
}

Result<OpenedFile> open_theme(const std::filesystem::path& file) {
    return opened_from(file, game::load_checked_theme(file), [](OpenedFile& opened, game::Theme theme) {
        opened.clips = clips_of(theme);
        opened.theme = std::move(theme);
    });
}

Result<OpenedFile> open_atlas(const std::filesystem::path& file, const AtlasOptions& options) {
    return within_limits(file, [&] {
        return opened_from(file, game::load_checked_atlas(file, options), [](OpenedFile& opened, Atlas atlas) {
            auto [theme, cells] = game::theme_from_atlas(atlas, opened.file);
            opened.theme = std::move(theme);
            if (cells) atlas = std::move(*cells);
            opened.clips = clips_of(atlas, utf8_of(opened.file.stem()));
            opened.atlas = std::move(atlas);
        });
    });
}

Result<Animation> load_lone_animation(const std::filesystem::path& file) {
    return load_xml(file, {"Animation"}, [](const XmlElement& root) {
        std::optional<Animation> animation = ArtReader{root}.animation(root);
        if (!animation && !root.load_failed())
            root.error("this animation cannot be shown without the textures that it names",
                       "open the scene or theme that declares them, or add its <Texture> here");
        return std::move(animation).value_or(Animation{});
    });
}

/// The animation is shown with the default theme's blocks and colours.
Result<OpenedFile> open_animation(const std::filesystem::path& file) {
    return opened_from(file, load_lone_animation(file), [](OpenedFile& opened, Animation animation) {
        opened.theme = game::default_theme();
        opened.theme->name = animation.name.empty() ? utf8_of(opened.file.stem()) : animation.name;
        opened.clips = {{.name = opened.theme->name, .clip = {std::move(animation.clip)}}};
    });
}

Diagnostic nothing_to_show(const std::filesystem::path& file, const std::string& kind, std::string remedy) {
    return {.file = file, .message = "this is " + kind + ", which cannot be shown here", .remedy = std::move(remedy)};
}

}  // namespace

Result<OpenedFile> open_file(const std::filesystem::path& named, const AtlasOptions& options) {
    const Result<std::filesystem::path> meant = options.grid ? named : game::meant_file(named);
    if (!meant) return meant.diagnostics();
    const std::filesystem::path& file = *meant;
    using Kind = FileKind;
    const Result<Kind> kind = kind_of(file);
    if (!kind) return kind.diagnostics();
    const std::string usual_remedy = "name an atlas, an image, a theme or a scene";
    switch (*kind) {
        case Kind::scene: return open_scene(file);
        case Kind::theme: return open_theme(file);
        case Kind::animation: return open_animation(file);
        case Kind::game: return nothing_to_show(file, "a game mode", "play it with skewfall play --mode FILE");
        case Kind::material:
        case Kind::figures: return nothing_to_show(file, "a part of another file", "name the file that includes it");
        case Kind::settings: return nothing_to_show(file, "a settings file", usual_remedy);
        case Kind::drill: return nothing_to_show(file, "a drill", "put it in your drills folder, and choose Practice");
        case Kind::replay: return nothing_to_show(file, "a replay", "watch it with skewfall replay FILE");
        case Kind::sound: return nothing_to_show(file, "a sound", usual_remedy);
        case Kind::atlas:
        case Kind::image:
        case Kind::unknown: break;
    }
    return open_atlas(file, options);
}

}  // namespace skewfall::preview
