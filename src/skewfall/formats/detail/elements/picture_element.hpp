#pragma once

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Gives `scene` the `<Picture>` children of `root`. Those of one layer become one picture, the later over the earlier.
void read_pictures(const XmlElement& root, Scene& scene);

}  // namespace skewfall::detail
