#include <fmt/core.h>

#include <skewfall/formats/atlas_art.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>

namespace skewfall {

Sprite AtlasArt::frame(std::string_view name) {
    const std::optional<std::size_t> index = atlas_.find_frame(name);
    if (!index)
        throw Error{{.message = fmt::format("the atlas has no frame called \"{}\"", name),
                     .remedy = detail::suggest_frame(atlas(), name)}};
    return art_.add(*scene_, atlas_.sprite(*index));
}

ClipId AtlasArt::clip(std::string_view name, std::optional<Loops> loops) {
    std::optional<AtlasClip> clip = atlas_.clip_or_still(name);
    if (!clip)
        throw Error{{.message = fmt::format("the atlas has no clip or frame called \"{}\"", name),
                     .remedy = detail::suggest_clip(atlas(), name)}};
    if (loops) clip->loops.reset();
    return art_.add(*scene_, atlas_.animation(*clip), loops.value_or(forever));
}

}  // namespace skewfall
