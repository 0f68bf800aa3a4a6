#include <algorithm>
#include <array>
#include <utility>

#include <glm/geometric.hpp>

#include <skewfall/geometry/detail/ray_walk.hpp>
#include <skewfall/scene/detail/scene_data.hpp>
#include <skewfall/scene/pick.hpp>

namespace skewfall {
namespace {

/// The place on a face's frame, from its top-left corner, of `part`: a point of the block, from 0 to 1 on each axis.
glm::dvec2 place_in_frame(Face face, glm::dvec3 part) {
    switch (face) {
        case Face::right: return {1 - part.z, 1 - part.y};
        case Face::left: return {part.z, 1 - part.y};
        case Face::top: return {part.x, part.z};
        case Face::bottom: return {part.x, 1 - part.z};
        case Face::back: return {1 - part.x, 1 - part.y};
        case Face::front: break;
    }
    return {part.x, 1 - part.y};
}

/// Follows one ray, and keeps the nearest face that is drawn on it.
class Picker {
public:
    Picker(const Scene& scene, const Ray& ray, FaceStyle faces, const PickFilter& filter)
        : scene_{*detail::data_of(scene)}, ray_{ray}, faces_{faces}, filter_{filter} {}

    std::optional<Pick> nearest() {
        // Where faces coincide the later of these wins, as it does in the picture.
        search_grid();
        search(scene_.blocks.solid());
        search(scene_.blocks.translucent());
        return nearest_;
    }

private:
    static inline const glm::dvec3 chunk_size{detail::chunk_side, detail::chunk_side, 1};
    static inline const glm::dvec3 cell_corner{-0.5, -0.5, -1};

    /// Looks up each chunk along the ray, or tries every chunk: whichever there are fewer of.
    void search_grid() {
        const detail::Grid& grid = scene_.blocks.grid();
        if (grid.limit() == 0) return;
        const glm::ivec3 count = grid.highest_key() - grid.lowest_key() + 1;
        if (std::cmp_greater(count.x + count.y + count.z, grid.limit())) {
            for (std::uint32_t chunk = 0; chunk < grid.limit(); ++chunk) search_chunk(chunk);
            return;
        }
        const glm::dvec3 low = glm::dvec3{grid.lowest_key()} * chunk_size + cell_corner;
        detail::walk_cells(ray_, {low, chunk_size, count}, [&](glm::ivec3 step) {
            const glm::ivec3 key = grid.lowest_key() + step;
            const std::uint32_t chunk = grid.find_chunk({key.x, key.y, key.z});
            return chunk != detail::no_index && search_chunk(chunk);
        });
    }

    bool search_chunk(std::uint32_t index) {
        const detail::Chunk& chunk = scene_.blocks.grid().chunk(index);
        const glm::dvec3 first = scene_.blocks.grid().cell({index, 0, 0});
        return detail::walk_cells(ray_, {first + cell_corner, glm::dvec3{1}, chunk_size}, [&](glm::uvec3 cell) {
            if (!chunk.holds(cell.x, cell.y)) return false;
            const std::size_t rank = chunk.rank(cell.x, cell.y);
            return take_if_nearer(chunk.owners[rank], first + glm::dvec3{cell}, glm::dvec3{1}, chunk.styles[rank]);
        });
    }

    void search(const detail::LooseBlocks& blocks) {
        for (std::size_t record = 0; record < blocks.size(); ++record) {
            const auto& [position, style] = blocks.placements()[record];
            take_if_nearer(blocks.owners()[record], position, blocks.extents()[record].size, style);
        }
    }

    bool take_if_nearer(std::uint32_t block, glm::dvec3 position, glm::dvec3 size, std::uint32_t style) {
        const glm::dvec3 low = position + size * cell_corner;
        const glm::dvec3 high = position + size * (cell_corner + 1.0);
        const std::optional<detail::Crossing> crossing = detail::cross_box(ray_, low, high);
        if (!crossing || crossing->enter < ray_.from) return false;
        const int axis = crossing->axis;
        if (size[(axis + 1) % 3] * size[(axis + 2) % 3] == 0) return false;

        constexpr std::array faces{Face::right, Face::top, Face::front, Face::left, Face::bottom, Face::back};
        const Face face = faces.at(ray_.direction[axis] < 0 ? axis : axis + 3);
        glm::dvec3 point = glm::clamp(ray_.origin + crossing->enter * ray_.direction, low, high);
        point[axis] = (ray_.direction[axis] < 0 ? high : low)[axis];
        const Entity entity = scene_.entities.at(block);
        if (!is_drawn(face, place_in_frame(face, (point - low) / size), style) || (filter_ && !filter_(entity)))
            return false;
        nearest_ = {entity, face, point, normal_of(face)};
        ray_.to = crossing->enter;
        return true;
    }

    [[nodiscard]] bool is_drawn(Face face, glm::dvec2 in_frame, std::uint32_t front_style) const {
        const detail::Styles& styles = scene_.blocks.styles();
        if (face == Face::front) return has_color(styles[front_style], in_frame);
        const glm::dvec2 to_edge = glm::min(in_frame, 1.0 - in_frame);
        const bool on_wire = faces_.sides == Sides::wire && std::min(to_edge.x, to_edge.y) < faces_.edge_width;
        return (faces_.sides == Sides::filled || on_wire) && has_color(styles[styles.sides(front_style)], in_frame);
    }

    [[nodiscard]] bool has_color(const detail::Style& style, glm::dvec2 in_frame) const {
        const detail::ClipEntry& clip = scene_.art.clips.at(style.clip);
        if (style.color.a == 0 || clip.own_opacity == detail::Opacity::opaque) return style.color.a != 0;
        const Sprite& sprite = sample(clip.source, scene_.time, {style.start, style.loops, style.speed.value()});
        const Image& image = scene_.shared_art.texture(sprite.texture).image;
        const TexelRect rect = sprite.rect.value_or(image.rect());
        const glm::ivec2 texels{rect.width, rect.height};
        const glm::ivec2 texel = glm::min(glm::ivec2{in_frame * glm::dvec2{texels}}, texels - 1);
        return sprite.tint.a != 0 && image.at(rect.x + texel.x, rect.y + texel.y).a != 0;
    }

    const detail::SceneData& scene_;
    Ray ray_;  ///< It ends at the nearest face so far.
    FaceStyle faces_;
    const PickFilter& filter_;
    std::optional<Pick> nearest_;
};

}  // namespace

std::optional<Pick> pick(const Scene& scene, const View& view, UserPoint place, const PickFilter& filter) {
    const Ray ray = ray_at(view, place);
    return std::isfinite(place.x + place.y) ? Picker{scene, ray, view.faces, filter}.nearest() : std::nullopt;
}

std::optional<Pick> pick(const Scene& scene, const Ray& ray, const PickFilter& filter) {
    detail::expect(glm::length(ray.direction) > 0 && std::isfinite(glm::dot(ray.origin, ray.direction)),
                   "pick: expected a finite ray, whose direction is not zero");
    return Picker{scene, ray, {}, filter}.nearest();
}

}  // namespace skewfall
