#pragma once

#include <cstdint>

#include <glm/vec3.hpp>

namespace skewfall {

/// The faces of a block. The front faces +z, the right +x and the top +y.
enum class Face : std::uint8_t { front, right, top, left, bottom, back };

/// The unit step out of `face`, which leads to the cell beside it.
[[nodiscard]] inline glm::ivec3 normal_of(Face face) {
    const auto along = [face](Face plus, Face minus) { return face == plus ? 1 : face == minus ? -1 : 0; };
    return {along(Face::right, Face::left), along(Face::top, Face::bottom), along(Face::front, Face::back)};
}

/// How the faces other than the front and the back are drawn.
enum class Sides : std::uint8_t {
    filled,
    wire,  ///< Only their edges, at least a pixel wide.
    none,
};

/// What is drawn along the rim of each face.
enum class Edges : std::uint8_t {
    plain,
    outlined,  ///< Dark, round every face of every block.
    bevelled,  ///< Light along a face's top and left, and dark along its bottom and right.
};

/// How faces are drawn. Unless sides are filled, blocks hide none of their neighbours' faces, so deep scenes cost more.
struct FaceStyle {
    Sides sides = Sides::filled;
    Edges edges = Edges::plain;
    float edge_width = 0.06f;  ///< Of a wire, an outline or a bevel, as a part of the face: 0 to 0.5.

    bool operator==(const FaceStyle&) const = default;
};

}  // namespace skewfall
