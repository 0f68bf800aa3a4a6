#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <skewfall/geometry/box.hpp>
#include <skewfall/geometry/projection.hpp>

// The projections and face styles that a user can ask for by name.
namespace skewfall::preview {

enum class Preset : std::uint8_t { flat, cabinet, cavalier, perspective, isometric, orbit };

// Each is in the order of its enumeration.
inline constexpr auto preset_names =
    std::to_array<std::string_view>({"flat", "cabinet", "cavalier", "perspective", "isometric", "orbit"});
inline constexpr auto sides_names = std::to_array<std::string_view>({"filled", "wire", "none"});
inline constexpr auto edges_names = std::to_array<std::string_view>({"plain", "outlined", "bevelled"});

/// A cabinet of any depth but 0 and 1 is `cabinet`.
[[nodiscard]] Preset preset_of(const Projection& projection);

/// What a projection is chosen to suit.
struct Subject {
    Box bounds;
    std::optional<UpAxis> up;  ///< With none, the bounds decide.
};

/// Keeps the other settings of `from` if it is of the same kind. Otherwise chooses them to suit `subject`.
[[nodiscard]] Projection projection_for(Preset preset, const Projection& from, const Subject& subject);

}  // namespace skewfall::preview
