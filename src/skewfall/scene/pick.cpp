#include <algorithm>
#include <cmath>
#include <vector>

#include <skewfall/scene/detail/scene_data.hpp>
#include <skewfall/scene/pick.hpp>

namespace skewfall {
namespace {

/// Where a line of sight enters a block.
struct Touch {
    Face face;
    glm::dvec3 point;
    glm::dvec2 in_frame;  ///< 0 to 1, from the frame's top-left corner.
};

/// Follows one line of sight, and keeps the nearest face that is drawn on it.
class Picker {
public:
    Picker(const detail::SceneData& scene, const View& view, UserPoint place)
        : scene_{&scene},
          faces_{view.faces},
          line_{detail::Lens::of(view.camera, view.projection), {place.x, place.x, place.y, place.y}},
          base_{line_.lens().base_of(place)},
          slope_{line_.lens().slope(base_)} {}

    std::optional<Pick> nearest() {
        // Where faces coincide the later of these wins, as it does in the picture.
        search_grid();
        search(scene_->blocks.solid());
        search(scene_->blocks.translucent());
        if (!touch_) return std::nullopt;
        const std::uint32_t block = loose_block_ ? *loose_block_ : scene_->blocks.block_at(grid_place_);
        return Pick{scene_->entities.at(block), touch_->face, touch_->point};
    }

private:
    void search_grid() {
        const detail::Grid& grid = scene_->blocks.grid();
        std::vector<std::uint32_t> chunks;
        grid.find_in_view(line_, chunks);
        for (const std::uint32_t index : chunks) {
            const glm::dvec3 corner = grid.cell({index, 0, 0});
            const detail::Footprint crossed = line_.between(corner.z - 1, corner.z).value_or(detail::Footprint{});
            const auto cell_of = [&](glm::dvec2 point) {
                return glm::uvec2{glm::clamp(point - glm::dvec2{corner} + 0.5, 0.0, detail::chunk_side - 1.0)};
            };
            const glm::uvec2 first = cell_of(crossed.low);
            const glm::uvec2 last = cell_of(crossed.high);
            for (unsigned y = first.y; y <= last.y; ++y)
                for (unsigned x = first.x; x <= last.x; ++x)
                    search({index, static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)});
        }
    }

    void search(detail::GridPlace place) {
        const detail::Grid& grid = scene_->blocks.grid();
        const detail::Chunk& chunk = grid.chunk(place.chunk);
        if (chunk.holds(place.x, place.y) &&
            take_if_nearer(grid.cell(place), glm::dvec3{1}, chunk.styles[chunk.rank(place.x, place.y)]))
            grid_place_ = place;
    }

    void search(const detail::LooseBlocks& blocks) {
        for (std::size_t record = 0; record < blocks.size(); ++record) {
            const auto& [position, style] = blocks.placements()[record];
            if (take_if_nearer(position, blocks.extents()[record].size, style)) loose_block_ = blocks.owners()[record];
        }
    }

    bool take_if_nearer(glm::dvec3 position, glm::dvec3 size, std::uint32_t style) {
        if (touch_ && position.z < touch_->point.z) return false;
        const std::optional<Touch> touch = enter(position, size);
        if (!touch || touch->point.z > line_.lens().nearest_z()) return false;
        if ((touch_ && touch->point.z < touch_->point.z) || !is_drawn(*touch, style)) return false;
        touch_ = touch;
        return true;
    }

    [[nodiscard]] std::optional<Touch> enter(glm::dvec3 position, glm::dvec3 size) const {
        // The line is within the block's range of each axis below some height. The lowest of the three is the way in.
        const glm::dvec2 at_front = line_.lens().at_height(base_, position.z) - glm::dvec2{position};
        double depth = 0;
        Face face = Face::front;
        for (const int axis : {0, 1}) {
            if (slope_[axis] == 0) continue;
            const double to_side = (at_front[axis] - std::copysign(size[axis] / 2, slope_[axis])) / slope_[axis];
            if (to_side <= depth) continue;
            depth = to_side;
            if (axis == 0) face = slope_.x > 0 ? Face::right : Face::left;
            else face = slope_.y > 0 ? Face::top : Face::bottom;
        }

        const glm::dvec2 offset = at_front - depth * slope_;
        glm::dvec2 in_frame{0.5 + offset.x / size.x, 0.5 - offset.y / size.y};
        if (face == Face::right) in_frame.x = depth / size.z;
        if (face == Face::left) in_frame.x = 1 - depth / size.z;
        if (face == Face::top) in_frame.y = 1 - depth / size.z;
        if (face == Face::bottom) in_frame.y = depth / size.z;
        if (in_frame.x >= 0 && in_frame.x <= 1 && in_frame.y >= 0 && in_frame.y <= 1)
            return Touch{face, position + glm::dvec3{offset, -depth}, in_frame};
        return std::nullopt;
    }

    [[nodiscard]] bool is_drawn(const Touch& touch, std::uint32_t front_style) const {
        const detail::Styles& styles = scene_->blocks.styles();
        if (touch.face == Face::front) return has_color(styles[front_style], touch.in_frame);
        const glm::dvec2 to_edge = glm::min(touch.in_frame, 1.0 - touch.in_frame);
        const bool on_wire = faces_.sides == Sides::wire && std::min(to_edge.x, to_edge.y) < faces_.edge_width;
        return (faces_.sides == Sides::filled || on_wire) &&
               has_color(styles[styles.sides(front_style)], touch.in_frame);
    }

    [[nodiscard]] bool has_color(const detail::Style& style, glm::dvec2 in_frame) const {
        const detail::Art& art = scene_->art;
        const Playback playback{style.start, style.loops, style.speed.value()};
        const Sprite& sprite = sample(art.clip(style.clip).source, scene_->time, playback);
        if (style.color.a == 0 || sprite.tint.a == 0) return false;
        const Image& image = art.texture(art.index_of(sprite.texture)).image;
        const TexelRect rect = sprite.rect.value_or(image.rect());
        const glm::ivec2 texels{rect.width, rect.height};
        const glm::ivec2 texel = glm::min(glm::ivec2{in_frame * glm::dvec2{texels}}, texels - 1);
        return image.at(rect.x + texel.x, rect.y + texel.y).a != 0;
    }

    const detail::SceneData* scene_;
    FaceStyle faces_;
    detail::Frustum line_;
    glm::dvec2 base_;
    glm::dvec2 slope_;

    std::optional<Touch> touch_;
    detail::GridPlace grid_place_{};  ///< Of the block touched, unless that is loose.
    std::optional<std::uint32_t> loose_block_;
};

}  // namespace

std::optional<Pick> pick(const Scene& scene, const View& view, UserPoint place) {
    return Picker{*detail::data_of(scene), view, place}.nearest();
}

}  // namespace skewfall
