#pragma once

#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// Gives `scene` the `<Picture>` children of `root`. Pictures of one layer are merged, later ones on top.
void read_pictures(const XmlElement& root, Scene& scene);

}  // namespace skewfall::detail
