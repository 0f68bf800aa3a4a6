#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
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

/// The attribute with which an `<Animation>`, with its includes, names its art.
[[nodiscard]] std::string_view art_attribute(const XmlElement& animation);

/// Whether an `<Animation>`, with its includes, takes its frames from an atlas or an image.
[[nodiscard]] bool plays_atlas(const XmlElement& animation);

}  // namespace skewfall::detail
