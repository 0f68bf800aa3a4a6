#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::detail {

inline constexpr std::string_view decimal_digits = "0123456789";

/// Whether the ending of `name` is that of a format that we decode.
[[nodiscard]] bool has_readable_extension(std::string_view name);

[[nodiscard]] bool has_aseprite_extension(std::string_view name);

/// `name` without its folders.
[[nodiscard]] std::string_view base_name(std::string_view name);

/// Which of the digits at the end of a name count the frame.
enum class Numbering : std::uint8_t {
    unknown,      ///< All of them, unless the names show that it is the last four.
    four_digits,  ///< As Adobe Animate adds to a symbol's name: `zap 20001` is frame 1 of `zap 2`.
};

/// The numbering of the program that `text` names.
[[nodiscard]] Numbering numbering_of_program(std::string_view text);

/// A clip for each group of two or more frames whose names differ only in a final number.
[[nodiscard]] std::vector<AtlasClip> guessed_clips(const std::vector<AtlasFrame>& frames, Numbering numbering);

using NameSpelling = std::string (*)(std::string_view);

/// Ways to normalise a name before comparing, from strictest to most lenient.
[[nodiscard]] std::span<const NameSpelling> name_spellings();

/// The remedy for a name that was not found.
[[nodiscard]] std::string suggest_frame(const Atlas& atlas, std::string_view name);
[[nodiscard]] std::string suggest_clip(const Atlas& atlas, std::string_view name);

}  // namespace skewfall::detail
