#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::game {

/// When a clip stands in for its subject's idle.
enum class PartState : std::uint8_t { usual, locked, ghost };

/// A place in a theme that holds one clip.
struct Part {
    std::string subject = "block";  ///< Or "ghost", "garbage", or the capital letter of a tetromino.
    std::size_t role = 0;           ///< In `roles`.
    bool side = false;
    bool top = false;
    PartState state = PartState::usual;
    bool connected = false;  ///< Its frames are connected sheets.

    auto operator<=>(const Part&) const = default;
};

/// "T", "T clear", "side".
[[nodiscard]] std::string to_string(const Part& part);

/// The clips and frames of `atlas` that are named for parts, as docs/themes.md describes. `title` is the name of its
/// file, which some tools put in front of every frame's.
[[nodiscard]] std::map<Part, AtlasClip> named_parts(const Atlas& atlas, std::string_view title);

/// A clip or a frame that seems to be named for a part, but that is not used because of one word.
struct Misnamed {
    AtlasClip clip;
    std::string word;
    std::string meant;  ///< The word of ours that it is a typo for, if any.
};

/// Empty unless `atlas` has `parts`, which are from `named_parts`.
[[nodiscard]] std::vector<Misnamed> misnamed_art(const Atlas& atlas, std::string_view title,
                                                 const std::map<Part, AtlasClip>& parts);

}  // namespace skewfall::game
