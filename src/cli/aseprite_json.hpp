#pragma once

#include <string>
#include <string_view>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::cli {

/// Describes `atlas`, whose frames are upright on one page in the file `image`, as Aseprite's array export does.
/// A tag can only be a run of frames, so a clip that is not one has its frames listed again at the end.
[[nodiscard]] std::string aseprite_json(Atlas atlas, const std::string& image);

/// Whether `json` is what `aseprite_json` wrote of the file `image`.
[[nodiscard]] bool is_our_json_of(std::string_view json, const std::string& image);

}  // namespace skewfall::cli
