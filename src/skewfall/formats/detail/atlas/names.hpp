#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/atlas.hpp>

// The names of frames and clips.
namespace skewfall::detail {

/// `name` without an ending such as ".png" or ".aseprite".
[[nodiscard]] std::string_view without_extension(std::string_view name);

/// Whether that ending is one of a format that we decode.
[[nodiscard]] bool has_readable_extension(std::string_view name);

/// `name` without its folders.
[[nodiscard]] std::string_view base_name(std::string_view name);

/// The order in which people count: "run 2" comes before "run 10". Case only breaks ties.
[[nodiscard]] bool natural_less(std::string_view first, std::string_view second);

/// A clip for each group of two or more frames whose names differ only in a final number.
[[nodiscard]] std::vector<AtlasClip> guessed_clips(const std::vector<AtlasFrame>& frames);

using NameSpelling = std::string (*)(std::string_view);

/// The ways in which two names may be the same, ever looser.
[[nodiscard]] std::span<const NameSpelling> name_spellings();

/// The remedy for a name that was not found.
[[nodiscard]] std::string suggest_frame(const Atlas& atlas, std::string_view name);
[[nodiscard]] std::string suggest_clip(const Atlas& atlas, std::string_view name);

}  // namespace skewfall::detail
