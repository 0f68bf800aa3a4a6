#pragma once

#include <cstddef>
#include <cstdint>

// How much a file may ask for. docs/limits.md states these, with `most_blocks` and the limits of a replay.
namespace skewfall {

// Limits for one file.

inline constexpr int longest_image_side = 16384;
inline constexpr std::size_t largest_file = std::size_t{1} << 30U;
inline constexpr std::size_t largest_text_file = std::size_t{64} << 20U;
/// For elements, JSON values, regions, groups of layers or of voxels, and `Like` chains of materials.
inline constexpr int deepest_nesting = 256;
inline constexpr std::size_t deepest_include = 32;
inline constexpr std::int64_t most_atlas_frames = 1 << 18;
/// In bytes, for a path that a file gives, and for the name of a frame, a clip or a theme.
inline constexpr std::size_t longest_name = 4096;

// Limits for one load: a file and all that it names. Each is the limit of a `Cost`.

inline constexpr std::uint64_t most_text_bytes = 4 * largest_text_file;
inline constexpr std::uint64_t most_parts = 8'000'000;
inline constexpr std::uint64_t most_decoded_bytes = std::uint64_t{1} << 30U;
inline constexpr std::uint64_t most_drawn_pixels = std::uint64_t{1} << 31U;
/// A load starts with `free_steps` and earns more for each byte of text, so its time is proportional to its size.
inline constexpr std::uint64_t free_steps = std::uint64_t{1} << 25U;
inline constexpr std::uint64_t steps_for_a_byte = 16;

}  // namespace skewfall
