#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/projection.hpp>

// The projections and face styles that a user can ask for by name.
namespace skewfall::preview {

enum class Preset : std::uint8_t { flat, cabinet, cavalier, perspective, isometric };

// Each is in the order of its enumeration.
inline constexpr auto preset_names =
    std::to_array<std::string_view>({"flat", "cabinet", "cavalier", "perspective", "isometric"});
inline constexpr auto sides_names = std::to_array<std::string_view>({"filled", "wire", "none"});
inline constexpr auto edges_names = std::to_array<std::string_view>({"plain", "outlined", "bevelled"});

/// A cabinet of any depth but 0 and 1 is `cabinet`.
[[nodiscard]] Preset preset_of(const Projection& projection);

/// Keeps the other settings of `from` if it is of the same kind. Otherwise chooses them to suit blocks in `bounds`.
[[nodiscard]] Projection projection_for(Preset preset, const Projection& from, const Box& bounds);

}  // namespace skewfall::preview
