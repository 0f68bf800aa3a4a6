#pragma once

#include <skewfall/core/handle.hpp>

namespace skewfall {

/// A block, or a bare holder of components, in one Scene.
using Entity = Handle<struct EntityTag>;

}  // namespace skewfall
