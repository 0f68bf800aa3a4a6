#pragma once

#include <string>
#include <string_view>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::cli {

/// Describes `atlas`, whose frames are upright on one page in the file `image`, as Aseprite's array export does.
/// A tag can only be a run of frames, so a clip that is not one has its frames listed again at the end.
[[nodiscard]] std::string aseprite_json(Atlas atlas, const std::string& image);

}  // namespace skewfall::cli
