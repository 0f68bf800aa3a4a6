#include <algorithm>

#include <tools/preview/presets.hpp>

namespace skewfall::preview {
namespace {

template <class Kind> Kind kept_or(const Projection& from, const Kind& otherwise) {
    const auto* const same = std::get_if<Kind>(&from);
    return same != nullptr ? *same : otherwise;
}

Cabinet cabinet_of_depth(float depth, const Projection& from) {
    Cabinet cabinet = kept_or(from, Cabinet{});
    cabinet.depth_scale = depth;
    return cabinet;
}

/// Whether the box is wide both ways and has some relief. A single layer is more often a drawing.
bool lies_like_a_map(const Box& bounds) {
    const glm::vec3 size = bounds.high - bounds.low;
    return size.z > 1 && 2 * size.z <= std::min(size.x, size.y);
}

}  // namespace

Preset preset_of(const Projection& projection) {
    const auto* const cabinet = std::get_if<Cabinet>(&projection);
    if (cabinet == nullptr)
        return std::holds_alternative<Perspective>(projection) ? Preset::perspective : Preset::isometric;
    if (cabinet->depth_scale == 0) return Preset::flat;
    return cabinet->depth_scale == 1 ? Preset::cavalier : Preset::cabinet;
}

Projection projection_for(Preset preset, const Projection& from, const Box& bounds) {
    switch (preset) {
        case Preset::flat: return cabinet_of_depth(0, from);
        case Preset::cabinet: return cabinet_of_depth(0.5f, from);
        case Preset::cavalier: return cabinet_of_depth(1, from);
        case Preset::perspective: return kept_or(from, Perspective{});
        case Preset::isometric: break;
    }
    return kept_or(from, upright_isometric(lies_like_a_map(bounds) ? UpAxis::z : UpAxis::y));
}

}  // namespace skewfall::preview
