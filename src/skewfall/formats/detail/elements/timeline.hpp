#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall::detail {

/// The order and timing of the frames of an `<Animation>`.
struct Timeline {
    std::vector<XmlElement> frames;
    std::optional<Clip<std::size_t>> order;  ///< Indices into `frames`. Empty after an error.
};

/// The `Loops` of an `<Animation>`, if it states any.
[[nodiscard]] std::optional<Loops> read_loops(const XmlElement& animation);

/// `animation` must already have its includes. `usual` is the default for its `Loops`.
[[nodiscard]] Timeline read_timeline(const XmlElement& animation, Loops usual);

/// Whether an `<Animation>`, with its includes, takes its frames from an atlas.
[[nodiscard]] bool plays_atlas(const XmlElement& animation);

}  // namespace skewfall::detail
