#pragma once

#include <string_view>

#include <skewfall/core/time.hpp>

namespace skewfall {

/// What the GPU spent in one frame on all the passes of one name, not counting passes inside them.
struct PassTime {
    std::string_view name;
    Nanoseconds duration{};
};

}  // namespace skewfall
