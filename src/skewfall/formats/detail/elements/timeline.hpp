#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall::detail {

/// An `<Animation>`, but for what its frames show.
struct Timeline {
    std::vector<XmlElement> frames;
    std::optional<Clip<std::size_t>> order;  ///< Of indices into `frames`. Nothing after an error.
};

/// The `Loops` of an `<Animation>`, if it states any.
[[nodiscard]] std::optional<Loops> read_loops(const XmlElement& animation);

/// `animation` must already have its includes. It plays `usual` times if it does not say.
[[nodiscard]] Timeline read_timeline(const XmlElement& animation, Loops usual);

/// Whether an `<Animation>`, with its includes, takes its frames from an atlas.
[[nodiscard]] bool plays_atlas(const XmlElement& animation);

}  // namespace skewfall::detail
