#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/scene/pick.hpp>

#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// What is under the pointer.
struct Probe {
    struct FoundBlock {
        Block block;
        Face face = Face::front;
        glm::dvec3 point{0};
    };
    struct FoundRegion {
        PictureLayer layer = PictureLayer::behind;
        std::size_t index = 0;
        std::string name;
        Color color;
    };

    UserPoint place;
    double pixel = 1;  ///< A pixel's width at `place`, which decides how many decimals are shown.
    std::optional<FoundBlock> block;
    UpAxis up = UpAxis::y;
    std::optional<FoundRegion> region;  ///< The topmost of either picture.
};

[[nodiscard]] Probe probe_at(const Scene& scene, const View& view, PixelSize target, PixelPoint pixel);

struct ProbeLine {
    const char* label;
    std::string text;
    std::optional<Color> swatch;
};

/// The probe in words.
[[nodiscard]] std::vector<ProbeLine> lines_of(const Probe& probe);

/// Highlights the face, and writes the lines in a corner of the picture that fills `area`. A Gui must be building.
void show_probe(const Probe& probe, const View& view, const Area& area);

}  // namespace skewfall::studio
