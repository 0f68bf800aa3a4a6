#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <skewfall/formats/atlas_blocks.hpp>

namespace skewfall::detail {

inline constexpr std::array<std::string_view, 5> face_endings{"", "_front", "_side", "_top", "_bottom"};

/// The art that is named with each of `face_endings`.
template <class Face> using NamedFaces = std::array<std::optional<Face>, face_endings.size()>;

/// The art with no ending fills the gaps: it is the bark beside `log_top`, and the top beside `grass_side`.
/// Nothing if no art suits the sides, as with a door's `_top` and `_bottom`.
template <class Face> [[nodiscard]] std::optional<BlockFaces<Face>> filled_faces(const NamedFaces<Face>& named) {
    const auto& [plain, front, side, top, bottom] = named;
    const std::optional<Face>& sides = side ? side : plain ? plain : front;
    if (!sides) return std::nullopt;
    const Face upper = top.value_or(plain.value_or(*sides));
    return BlockFaces<Face>{front.value_or(*sides), *sides, upper, bottom.value_or(upper)};
}

}  // namespace skewfall::detail
