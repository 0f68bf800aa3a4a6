#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::detail {

/// Readers refuse larger numbers, so that sums of them cannot overflow.
inline constexpr int largest_atlas_number = 1 << 24;

/// The offset of a trimmed frame, rounded down and kept within `largest_atlas_number`. For a blank frame, packers write
/// small negative numbers as unsigned 32-bit ones, or the largest integer.
[[nodiscard]] int trim_offset(double written);

/// `size` after the turn, or after undoing it.
[[nodiscard]] PixelSize turned(PixelSize size, AtlasTurn turn);

[[nodiscard]] bool lies_whole(const AtlasFrame& frame);

/// In the order of their numbers in Aseprite's own files.
enum class TagDirection : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// As Aseprite's JSON spells them.
inline constexpr std::array<std::string_view, 4> tag_direction_names{"forward", "reverse", "pingpong",
                                                                     "pingpong_reverse"};

/// A run of frames, as Aseprite marks one.
struct Tag {
    std::string name;
    std::size_t from = 0;
    std::size_t to = 0;  ///< Inclusive.
    TagDirection direction = TagDirection::forward;
    Loops repeat = 0;  ///< Zero if not stated.

    [[nodiscard]] std::size_t length() const { return to - from + 1; }
    [[nodiscard]] bool is_ping_pong() const { return direction >= TagDirection::ping_pong; }
    [[nodiscard]] bool starts_backward() const {
        return direction == TagDirection::reverse || direction == TagDirection::ping_pong_reverse;
    }
};

/// The frames that one pass over a tag shows, going each way.
struct TagPasses {
    std::vector<std::size_t> forward;
    std::vector<std::size_t> backward;
};

/// One cycle of `tag`, timed as `frames` are.
[[nodiscard]] AtlasClip clip_of_passes(const Tag& tag, TagPasses passes, const std::vector<AtlasFrame>& frames);

/// The clip of `tag`, whose range must be in `frames`, with their durations.
[[nodiscard]] AtlasClip clip_of_tag(const Tag& tag, const std::vector<AtlasFrame>& frames);

}  // namespace skewfall::detail
