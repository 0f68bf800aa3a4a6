#pragma once

#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/xml/xml_file.hpp>

namespace skewfall::detail {

/// A map, tileset or template in the shape that Tiled gives it in JSON, without the parts that are never drawn.
/// Attributes stay strings, and so does a layer's data in CSV. An embedded image becomes a `data:` address.
[[nodiscard]] Json tiled_xml_as_json(const XmlFile& file);

}  // namespace skewfall::detail
