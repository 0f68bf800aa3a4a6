#include <algorithm>

#include <skewfall/geometry/view.hpp>

namespace skewfall {

Camera camera_framing(const Box& box, const Cabinet& projection) {
    if (box.empty()) return {};
    const UserRect tight = project(projection, box);
    const double room = std::max(0.05 * std::min(tight.width(), tight.height()), 0.25);
    return {.window = {tight.left - room, tight.right + room, tight.top + room, tight.bottom - room}};
}

}  // namespace skewfall
