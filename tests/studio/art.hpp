#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <skewfall/formats/image_file.hpp>

#include "support/scratch.hpp"

namespace skewfall::test {

// Colours that nothing else in the studio has.
inline constexpr Color rust{201, 71, 3};
inline constexpr Color moss{3, 171, 41};
inline constexpr Color plum{151, 5, 181};
inline constexpr Color sand{221, 201, 131};

/// Squares of 8 texels in a row.
inline std::filesystem::path save_strip(const std::filesystem::path& file, const std::vector<Color>& colors) {
    Image strip{{8 * static_cast<int>(colors.size()), 8}};
    for (int y = 0; y < strip.height(); ++y)
        for (int x = 0; x < strip.width(); ++x) strip.at(x, y) = colors[static_cast<std::size_t>(x / 8)];
    save_png(strip, file, {.force = true});
    return file;
}

/// Describes strip.png, with a name for each square.
inline std::filesystem::path save_description(const Scratch& scratch, const std::vector<std::string>& names) {
    std::string text = "<TextureAtlas imagePath='strip.png'>\n";
    for (std::size_t i = 0; i < names.size(); ++i)
        text += "<SubTexture name='" + names[i] + "' x='" + std::to_string(8 * i) + "' y='0' width='8' height='8'/>\n";
    return scratch.write("strip.xml", text + "</TextureAtlas>\n");
}

/// A clip of rust, moss and plum called "spin", and a still of sand.
inline std::filesystem::path save_atlas(const Scratch& scratch) {
    save_strip(scratch / "strip.png", {rust, moss, plum, sand});
    return save_description(scratch, {"spin1", "spin2", "spin3", "rock"});
}

/// A floor of sand, 9 by 9, with a tower of plum 4 high at (2, 1), and `more` elements.
inline std::filesystem::path save_yard(const Scratch& scratch, const std::string& more = "") {
    const auto block = [](int x, int y, int z, const std::string& color) {
        return "<Block PosX='" + std::to_string(x) + "' PosY='" + std::to_string(y) + "' PosZ='" + std::to_string(z) +
               "' Color='" + color + "'/>\n";
    };
    std::string text = "<Scene>" + more;
    for (int y = -4; y <= 4; ++y)
        for (int x = -4; x <= 4; ++x) text += block(x, y, 0, "221,201,131");
    for (int z = 1; z <= 4; ++z) text += block(2, 1, z, "151,5,181");
    return scratch.write("yard.xml", text + "</Scene>");
}

/// The pixels of one colour.
struct Blot {
    int count = 0;
    PixelPoint middle;
};

/// Of those in the upper `share` of the picture, and left of `limit`.
inline Blot blot_of(const Image& picture, Color color, int limit = 10'000, double share = 1) {
    Blot blot;
    PixelPoint sum;
    for (int y = 0; y < picture.height() * share; ++y) {
        for (int x = 0; x < std::min(limit, picture.width()); ++x) {
            if (picture.at(x, y) != color) continue;
            sum = {sum.x + x, sum.y + y};
            ++blot.count;
        }
    }
    if (blot.count > 0) blot.middle = {std::round(sum.x / blot.count), std::round(sum.y / blot.count)};
    return blot;
}

/// The pixel of a studio of 800 by 600 that is on the front of the cube, when that is shown alone.
inline Color cube_color(const Image& picture) { return picture.at(400, 260); }

/// Whether the banner of an error lies across the top of its pictures.
inline bool has_banner(const Image& picture) { return picture.at(600, 36) == Color{64, 14, 32}; }

}  // namespace skewfall::test
