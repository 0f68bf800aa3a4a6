#include <algorithm>
#include <map>
#include <optional>
#include <string_view>

#include <skewfall/formats/atlas_blocks.hpp>
#include <skewfall/formats/detail/atlas/named_faces.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

/// The stated clips, and a still of each frame that is in none.
std::vector<AtlasClip> clips_and_stills(const Atlas& atlas) {
    std::vector<AtlasClip> all;
    std::vector<bool> in_clip(atlas.frames.size());
    for (const AtlasClip& clip : atlas.clips) {
        if (clip.guessed) continue;
        all.push_back(clip);
        for (const std::size_t frame : clip.frames) in_clip[frame] = true;
    }
    for (std::size_t frame = 0; frame < in_clip.size(); ++frame)
        if (!in_clip[frame])
            all.push_back({.name = std::string{without_extension(atlas.frames[frame].name)}, .frames = {frame}});
    return all;
}

/// The index in `face_endings`.
std::size_t face_named_by(std::string_view name) {
    for (std::size_t face = 1; face < detail::face_endings.size(); ++face) {
        const std::string_view ending = detail::face_endings[face];
        if (name.size() > ending.size() && same_word(name.substr(name.size() - ending.size()), ending)) return face;
    }
    return 0;
}

}  // namespace

std::vector<AtlasBlock> blocks_of(const Atlas& atlas) {
    const std::vector<AtlasClip> clips = clips_and_stills(atlas);
    std::map<std::string_view, detail::NamedFaces<const AtlasClip*>> groups;
    for (const AtlasClip& clip : clips) {
        const std::string_view name = clip.name;
        const std::size_t face = face_named_by(name);
        auto& named = groups[name.substr(0, name.size() - detail::face_endings[face].size())][face];
        if (!named) named = &clip;
    }
    std::vector<AtlasBlock> blocks;
    for (const auto& [name, named] : groups) {
        const std::optional<BlockFaces<const AtlasClip*>> faces = detail::filled_faces(named);
        if (faces && std::ranges::count_if(named, [](const auto& face) { return face.has_value(); }) > 1)
            blocks.push_back({std::string{name}, {*faces->front, *faces->sides, *faces->top, *faces->bottom}});
    }
    return blocks;
}

}  // namespace skewfall
