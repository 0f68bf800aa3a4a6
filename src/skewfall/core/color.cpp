#include <algorithm>
#include <cmath>

#include <skewfall/core/color.hpp>

namespace skewfall {

Color mix(Color from, Color to, float share) {
    const auto channel = [t = std::clamp(share, 0.0f, 1.0f)](float x, float y) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(x, y, t)));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

Color faded(Color color, float opacity) { return mix({color.r, color.g, color.b, 0}, color, opacity); }

}  // namespace skewfall
