#include "ray_caster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

namespace skewfall::test {
namespace {

struct Hit {
    double z;
    std::array<double, 3> rgb;  ///< 0 to 255.
    double alpha;               ///< 0 to 1.
};

const RayFrame& frame_shown(const RayBlock& block, std::int64_t time) {
    if (time < block.start) return block.frames.front();
    std::int64_t pass = 0;
    for (const RayFrame& frame : block.frames) pass += frame.milliseconds;
    std::int64_t played = (time - block.start) * block.speed_in_twelfths / 12;
    if (block.loops != 0 && played >= block.loops * pass) return block.frames.back();
    played %= pass;
    for (const RayFrame& frame : block.frames) {
        played -= frame.milliseconds;
        if (played < 0) return frame;
    }
    return block.frames.back();
}

class Caster {
public:
    Caster(const std::vector<RayBlock>& blocks, const View& view, PixelSize size, std::int64_t time)
        : blocks_{&blocks}, view_{view}, size_{size}, time_{time} {
        const double angle = view.projection.angle_degrees * std::numbers::pi / 180;
        slope_x_ = view.projection.depth_scale * std::cos(angle);
        slope_y_ = view.projection.depth_scale * std::sin(angle);
    }

    /// What the ray through a point of the target meets, farthest first.
    [[nodiscard]] std::vector<Hit> hits_at(double pixel_x, double pixel_y) const {
        const UserRect& window = view_.camera.window;
        double unit_x = size_.width / (window.right - window.left);
        double unit_y = size_.height / (window.top - window.bottom);
        if (view_.camera.fit == Fit::contain) {
            const double unit = std::min(std::abs(unit_x), std::abs(unit_y));
            unit_x = std::copysign(unit, unit_x);
            unit_y = std::copysign(unit, unit_y);
        }
        const double x = (window.left + window.right) / 2 + (pixel_x - size_.width / 2.0) / unit_x;
        const double y = (window.top + window.bottom) / 2 - (pixel_y - size_.height / 2.0) / unit_y;

        const Color back = view_.background.value_or(clear_color);
        std::vector<Hit> hits{{-1e30, {1.0 * back.r, 1.0 * back.g, 1.0 * back.b}, 1}};
        for (const RayBlock& block : *blocks_)
            if (const auto hit = cast(block, x, y); hit && hit->alpha > 0) hits.push_back(*hit);
        std::ranges::sort(hits, {}, &Hit::z);
        return hits;
    }

private:
    /// Where the ray that is drawn at (x, y) enters a block. At height z it is at (x + z slope_x, y + z slope_y).
    [[nodiscard]] std::optional<Hit> cast(const RayBlock& block, double x, double y) const {
        const double front = block.position.z;
        const double half_x = block.size.x / 2;
        const double half_y = block.size.y / 2;
        x -= block.position.x;
        y -= block.position.y;
        const auto u = [&](double z) { return (x + z * slope_x_ + half_x) / block.size.x; };
        const auto v = [&](double z) { return (half_y - y - z * slope_y_) / block.size.y; };
        const auto within = [](double a, double b) { return a >= 0 && a < 1 && b >= 0 && b < 1; };

        if (within(u(front), v(front))) return hit_at(block, front, u(front), v(front), 1);
        if (std::abs(slope_x_) > 1e-9) {
            const double z = (std::copysign(half_x, slope_x_) - x) / slope_x_;
            const double depth = (front - z) / block.size.z;
            if (within(depth, v(z)))
                return hit_at(block, z, slope_x_ > 0 ? depth : 1 - depth, v(z), view_.projection.shade_x);
        }
        if (std::abs(slope_y_) > 1e-9) {
            const double z = (std::copysign(half_y, slope_y_) - y) / slope_y_;
            const double depth = (front - z) / block.size.z;
            if (within(u(z), depth))
                return hit_at(block, z, u(z), slope_y_ > 0 ? 1 - depth : depth, view_.projection.shade_y);
        }
        return std::nullopt;
    }

    [[nodiscard]] Hit hit_at(const RayBlock& block, double z, double u, double v, double shade) const {
        Color texel;
        if (!block.frames.empty()) {
            const auto& [image, rect, milliseconds] = frame_shown(block, time_);
            texel = image->at(rect.x + std::min(static_cast<int>(u * rect.width), rect.width - 1),
                              rect.y + std::min(static_cast<int>(v * rect.height), rect.height - 1));
        }
        const auto channel = [shade](double a, double b) { return std::min(255.0, a * b / 255 * shade); };
        return {z,
                {channel(texel.r, block.color.r), channel(texel.g, block.color.g), channel(texel.b, block.color.b)},
                texel.a * block.color.a / (255.0 * 255)};
    }

    const std::vector<RayBlock>* blocks_;
    View view_;
    PixelSize size_;
    std::int64_t time_;
    double slope_x_;
    double slope_y_;
};

bool blends_to(const Hit& base, const std::vector<Hit>& layers, Color color) {
    std::array rgb = base.rgb;
    for (const Hit& hit : layers)
        if (hit.alpha < 1 && hit.z >= base.z - 1e-9)
            for (std::size_t c = 0; c < 3; ++c) rgb[c] = std::lerp(rgb[c], hit.rgb[c], hit.alpha);
    return std::max({std::abs(rgb[0] - color.r), std::abs(rgb[1] - color.g), std::abs(rgb[2] - color.b)}) <= 2.5;
}

/// Whether `color` is the nearest opaque face of one ray under the translucent faces of another.
bool explains(const std::vector<Hit>& bases, const std::vector<Hit>& layers, Color color) {
    constexpr double coincident = 1e-3;
    double nearest = bases.front().z;
    for (const Hit& hit : bases)
        if (hit.alpha == 1) nearest = hit.z;
    return std::ranges::any_of(bases, [&](const Hit& base) {
        return base.alpha == 1 && base.z >= nearest - coincident && blends_to(base, layers, color);
    });
}

bool allowed_nearby(const Caster& caster, int x, int y, Color color) {
    std::vector<std::vector<Hit>> rays{caster.hits_at(x + 0.5, y + 0.5)};
    if (explains(rays.front(), rays.front(), color)) return true;
    for (int i = -4; i <= 4; ++i)
        for (int j = -4; j <= 4; ++j) rays.push_back(caster.hits_at(x + 0.5 + i / 200.0, y + 0.5 + j / 200.0));

    // Two edges that meet only in the picture may be rounded apart, so the two rays need not be the same.
    for (const auto& bases : rays)
        for (const auto& layers : rays)
            if (explains(bases, layers, color)) return true;
    return false;
}

}  // namespace

std::vector<glm::ivec2> wrong_pixels(const Image& picture, const std::vector<RayBlock>& blocks, const View& view,
                                     std::int64_t time) {
    constexpr std::size_t enough = 20;
    const Caster caster{blocks, view, picture.size(), time};
    std::vector<glm::ivec2> wrong;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width() && wrong.size() < enough; ++x)
            if (!allowed_nearby(caster, x, y, picture.at(x, y))) wrong.emplace_back(x, y);
    return wrong;
}

}  // namespace skewfall::test
