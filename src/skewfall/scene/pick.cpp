#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

#include <glm/geometric.hpp>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/geometry/detail/ray_walk.hpp>
#include <skewfall/scene/detail/scene_data.hpp>
#include <skewfall/scene/pick.hpp>

namespace skewfall {
namespace {

/// Where a ray meets a face, in its block's own axes.
struct Touch {
    double along;  ///< The t of the ray.
    Face face;
    glm::dvec3 normal;
    glm::dvec2 in_frame;  ///< 0 to 1, from the frame's top-left corner.
};

/// `ray` starts from the block's centre.
std::optional<Touch> touch_cube(const Ray& ray, glm::dvec3 size, UpAxis up) {
    const std::optional<detail::Crossing> crossing = detail::cross_box(ray, -size / 2.0, size / 2.0);
    if (!crossing || crossing->enter < ray.from) return std::nullopt;
    const int axis = crossing->axis;
    if (size[(axis + 1) % 3] * size[(axis + 2) % 3] == 0) return std::nullopt;
    const Face face = detail::face_toward(axis, ray.direction[axis] < 0);
    const detail::FaceAxes& axes = detail::face_axes(face, up);
    glm::dvec3 part = (ray.origin + crossing->enter * ray.direction) / size;
    part[axis] = 0;
    const glm::dvec2 in_frame{glm::dot(part, glm::dvec3{axes.right}), glm::dot(part, glm::dvec3{axes.down})};
    return Touch{crossing->enter, face, axes.normal, glm::clamp(in_frame + 0.5, 0.0, 1.0)};
}

/// The same for a sprite whose right edge is toward the front (`slant` 1), the back (-1) or neither.
std::optional<Touch> touch_sprite(const Ray& ray, glm::dvec3 size, UpAxis up, double slant) {
    const Face front = up == UpAxis::y ? Face::front : Face::bottom;
    const detail::FaceAxes& axes = detail::face_axes(front, up);
    const glm::dvec3 right = size * (glm::dvec3{axes.right} + slant * glm::dvec3{axes.normal});
    const glm::dvec3 down = size * glm::dvec3{axes.down};
    const glm::dvec3 normal = glm::cross(down, right);
    const double closing = glm::dot(normal, ray.direction);
    if (closing == 0) return std::nullopt;
    const double along = -glm::dot(normal, ray.origin) / closing;
    const glm::dvec3 point = ray.origin + along * ray.direction;
    const glm::dvec2 part{glm::dot(point, right) / glm::dot(right, right),
                          glm::dot(point, down) / glm::dot(down, down)};
    if (along < ray.from || along > ray.to || std::max(std::abs(part.x), std::abs(part.y)) > 0.5) return std::nullopt;
    return Touch{along, front, glm::normalize(closing < 0 ? normal : -normal), part + 0.5};
}

/// Follows one ray, and keeps the nearest face that is drawn on it.
class Picker {
public:
    Picker(const Scene& scene, const Ray& ray, FaceStyle faces, const PickFilter& filter, double nearest_z)
        : scene_{*detail::data_of(scene)}, ray_{ray}, faces_{faces}, filter_{filter}, nearest_z_{nearest_z} {}

    std::optional<Pick> nearest() {
        const auto start = std::chrono::steady_clock::now();
        const glm::dvec3 inverse =
            1.0 / glm::mix(ray_.direction, glm::dvec3{1e-200}, glm::equal(ray_.direction, glm::dvec3{0}));
        const auto may_cross = [&](const Box& box) {
            const glm::dvec3 first = (glm::dvec3{box.low} - ray_.origin) * inverse;
            const glm::dvec3 second = (glm::dvec3{box.high} - ray_.origin) * inverse;
            const glm::dvec3 enter = glm::min(first, second);
            const glm::dvec3 leave = glm::max(first, second);
            return std::max({enter.x, enter.y, enter.z, ray_.from}) <=
                   std::min({leave.x, leave.y, leave.z, ray_.to}) + coincident;
        };
        const auto try_record = [this](const detail::LooseBlocks& blocks, std::uint32_t record) {
            take_if_nearer(blocks.owners()[record], blocks.form(record), blocks.placements()[record].style);
        };
        // Where faces coincide the later of these wins, as it does in the picture.
        if (filter_) scene_.blocks.search_covered(may_cross, try_record);
        search_grid();
        scene_.blocks.search_loose(may_cross, try_record);
        scene_.picking_time += Nanoseconds{std::chrono::steady_clock::now() - start}.count();
        return nearest_;
    }

private:
    static constexpr double coincident = 1e-9;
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
            return take_if_nearer(chunk.owners[rank], {first + glm::dvec3{cell}}, chunk.styles[rank]);
        });
    }

    bool take_if_nearer(std::uint32_t block, const detail::BlockForm& form, std::uint32_t style) {
        const glm::dmat3 axes = form.axes();
        const auto take = [&](const std::optional<Touch>& touch) {
            const Entity entity = scene_.entities.at(block);
            if (!touch || !is_drawn(*touch, form, style) || (filter_ && !filter_(entity))) return false;
            const glm::dvec3 point = ray_.origin + touch->along * ray_.direction;
            nearest_ = {entity, touch->face, point, axes * touch->normal};
            ray_.to = touch->along + coincident;
            return true;
        };
        const auto local = [&] {
            return Ray{(ray_.origin - form.center()) * axes, ray_.direction * axes, ray_.from, ray_.to};
        };
        const UpAxis up = scene_.blocks.styles().up;
        if (form.shape == BlockShape::cube) return take(touch_cube(local(), form.size, up));
        if (form.shape == BlockShape::flat) return take(touch_sprite(local(), form.size, up, 0));
        const bool first = take(touch_sprite(local(), form.size, up, 1));
        return take(touch_sprite(local(), form.size, up, -1)) || first;
    }

    [[nodiscard]] bool is_drawn(const Touch& touch, const detail::BlockForm& form, std::uint32_t style) const {
        const detail::Styles& styles = scene_.blocks.styles();
        if (form.shape == BlockShape::cube && detail::axis_of(touch.face) != 2 && faces_.sides != Sides::filled) {
            const glm::dvec2 to_edge = glm::min(touch.in_frame, 1.0 - touch.in_frame);
            if (faces_.sides == Sides::none || std::min(to_edge.x, to_edge.y) >= faces_.edge_width) return false;
        }
        if (styles.opacity(style) == detail::Opacity::opaque) return true;
        return !is_inside_body(form, touch.face, style) &&
               has_color(styles[styles.of_face(style, touch.face)], touch.in_frame);
    }

    [[nodiscard]] bool is_inside_body(const detail::BlockForm& form, Face face, std::uint32_t style) const {
        const detail::Grid& grid = scene_.blocks.grid();
        const detail::Styles& styles = scene_.blocks.styles();
        const auto cell = detail::Grid::cell_at(form.position);
        if (!cell || form != detail::BlockForm{form.position} || styles.opacity(style) != detail::Opacity::translucent)
            return false;
        const std::optional<detail::GridPlace> beside = grid.find(*cell + normal_of(face));
        if (!beside || faces_.sides != Sides::filled || cell->z + 1 > nearest_z_) return false;
        const detail::Chunk& chunk = grid.chunk(beside->chunk);
        const std::size_t rank = chunk.rank(beside->x, beside->y);
        return styles.are_one_body(style, chunk.styles[rank]) &&
               (!filter_ || filter_(scene_.entities.at(chunk.owners[rank])));
    }

    [[nodiscard]] bool has_color(const detail::Style& style, glm::dvec2 in_frame) const {
        const SpriteClip& clip = scene_.art.clips.at(style.clip).source;
        const Sprite& sprite = sample(clip, scene_.time, {style.start, style.loops, style.speed.value()});
        const Image& image = scene_.shared_art.texture(sprite.texture).image;
        const TexelRect rect = sprite.rect.value_or(image.rect());
        const glm::ivec2 texels{rect.width, rect.height};
        const glm::ivec2 texel = glm::min(glm::ivec2{sprite.turn.source_of(in_frame) * glm::dvec2{texels}}, texels - 1);
        return style.color.a != 0 && sprite.tint.a != 0 && image.at(rect.x + texel.x, rect.y + texel.y).a != 0;
    }

    const detail::SceneData& scene_;
    Ray ray_;  ///< It ends at the nearest face so far.
    FaceStyle faces_;
    const PickFilter& filter_;
    double nearest_z_;
    std::optional<Pick> nearest_;
};

}  // namespace

std::optional<Pick> pick(const Scene& scene, const View& view, UserPoint place, const PickFilter& filter) {
    const Ray ray = ray_at(view, place);
    const double nearest_z = detail::Lens::of(view.camera, view.projection).nearest_z();
    return std::isfinite(place.x + place.y) ? Picker{scene, ray, view.faces, filter, nearest_z}.nearest()
                                            : std::nullopt;
}

std::optional<Pick> pick(const Scene& scene, const Ray& ray, const PickFilter& filter) {
    detail::expect(glm::length(ray.direction) > 0 && std::isfinite(glm::dot(ray.origin, ray.direction)),
                   "pick: expected a finite ray, whose direction is not zero");
    return Picker{scene, ray, {}, filter, std::numeric_limits<double>::infinity()}.nearest();
}

}  // namespace skewfall
