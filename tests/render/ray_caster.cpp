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
    const RayBlock* block = nullptr;
    Face face = Face::front;
    double slack =
        0;  ///< How much deeper the face is a hundredth of a pixel away, which is much if it is seen edge on.
};

/// At height z it is at (x + z slope_x, y + z slope_y). Nothing above `top` is seen.
struct Ray {
    double x, y, slope_x, slope_y;
    double top = 1e30;
};

constexpr double degree = std::numbers::pi / 180;

// The rays that are drawn at (x, y), with heights measured from the camera's.

Ray ray_of(const Cabinet& cabinet, const UserRect& /*window*/, double x, double y) {
    const double angle = cabinet.angle_degrees * degree;
    return {x, y, cabinet.depth_scale * std::cos(angle), cabinet.depth_scale * std::sin(angle)};
}

Ray ray_of(const Perspective& perspective, const UserRect& window, double x, double y) {
    const double longer = std::max(std::abs(window.right - window.left), std::abs(window.top - window.bottom));
    const double eye = longer / 2 / std::tan(perspective.field_of_view_degrees * degree / 2);
    return {x, y, ((window.left + window.right) / 2 - x) / eye, ((window.top + window.bottom) / 2 - y) / eye,
            eye * 15 / 16};
}

/// The three half-axes that lean toward the viewer are drawn 120 degrees apart, in the order of a right hand.
Ray ray_of(const Isometric& isometric, const UserRect& /*window*/, double x, double y) {
    const auto corner = static_cast<std::size_t>(isometric.corner);
    const double sign_x = std::array{1, -1, -1, 1}[corner];
    const double sign_y = std::array{1, 1, -1, -1}[corner];
    const double third = 120 * sign_x * sign_y;
    const double y_angle = (isometric.up == UpAxis::y ? 90 * sign_y : 90 - third) * degree;
    const double x_angle = y_angle - third * degree;
    const double area = std::sin(y_angle - x_angle);
    return {sign_x * (x * std::sin(y_angle) - y * std::cos(y_angle)) / area,
            sign_y * (y * std::cos(x_angle) - x * std::sin(x_angle)) / area, sign_x, sign_y};
}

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
        std::visit([this](const auto& kind) { shades_ = {kind.shade_x, kind.shade_y}; }, view.projection);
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

        Ray ray = std::visit([&](const auto& kind) { return ray_of(kind, window, x, y); }, view_.projection);
        ray.x -= view_.camera.height * ray.slope_x;
        ray.y -= view_.camera.height * ray.slope_y;
        ray.top += view_.camera.height;

        const Color back = view_.background.value_or(clear_color);
        std::vector<Hit> hits{{-1e30, {1.0 * back.r, 1.0 * back.g, 1.0 * back.b}, 1}};
        for (const RayBlock& block : *blocks_)
            if (auto hit = cast(block, ray); hit && hit->alpha > 0 && hit->z <= ray.top) {
                if (hit->face == Face::right || hit->face == Face::left)
                    hit->slack = 0.01 / std::abs(ray.slope_x * unit_x);
                if (hit->face == Face::top || hit->face == Face::bottom)
                    hit->slack = 0.01 / std::abs(ray.slope_y * unit_y);
                hits.push_back(*hit);
            }
        std::ranges::sort(hits, {}, &Hit::z);
        return hits;
    }

private:
    /// Where a ray enters a block.
    [[nodiscard]] std::optional<Hit> cast(const RayBlock& block, const Ray& ray) const {
        const double front = block.position.z;
        const double half_x = block.size.x / 2;
        const double half_y = block.size.y / 2;
        const double x = ray.x - block.position.x;
        const double y = ray.y - block.position.y;
        const auto u = [&](double z) { return (x + z * ray.slope_x + half_x) / block.size.x; };
        const auto v = [&](double z) { return (half_y - y - z * ray.slope_y) / block.size.y; };
        const auto within = [](double a, double b) { return a >= 0 && a < 1 && b >= 0 && b < 1; };

        if (within(u(front), v(front))) return hit_at(block, Face::front, front, u(front), v(front), 1);
        if (view_.faces.sides == Sides::none) return std::nullopt;
        if (std::abs(ray.slope_x) > 1e-9) {
            const double z = (std::copysign(half_x, ray.slope_x) - x) / ray.slope_x;
            const double depth = (front - z) / block.size.z;
            if (within(depth, v(z)))
                return hit_at(block, ray.slope_x > 0 ? Face::right : Face::left, z, ray.slope_x > 0 ? depth : 1 - depth,
                              v(z), shades_[0]);
        }
        if (std::abs(ray.slope_y) > 1e-9) {
            const double z = (std::copysign(half_y, ray.slope_y) - y) / ray.slope_y;
            const double depth = (front - z) / block.size.z;
            if (within(u(z), depth))
                return hit_at(block, ray.slope_y > 0 ? Face::top : Face::bottom, z, u(z),
                              ray.slope_y > 0 ? 1 - depth : depth, shades_[1]);
        }
        return std::nullopt;
    }

    [[nodiscard]] Hit hit_at(const RayBlock& block, Face face, double z, double u, double v, double shade) const {
        Color texel;
        if (!block.frames.empty()) {
            const auto& [image, rect, milliseconds] = frame_shown(block, time_);
            texel = image->at(rect.x + std::min(static_cast<int>(u * rect.width), rect.width - 1),
                              rect.y + std::min(static_cast<int>(v * rect.height), rect.height - 1));
        }
        const bool between_wires = std::min({u, v, 1 - u, 1 - v}) >= view_.faces.edge_width;
        if (view_.faces.sides == Sides::wire && face != Face::front && between_wires) texel.a = 0;
        const auto channel = [shade](double a, double b) { return std::min(255.0, a * b / 255 * shade); };
        return {z,
                {channel(texel.r, block.color.r), channel(texel.g, block.color.g), channel(texel.b, block.color.b)},
                texel.a * block.color.a / (255.0 * 255),
                &block,
                face};
    }

    const std::vector<RayBlock>* blocks_;
    View view_;
    PixelSize size_;
    std::int64_t time_;
    std::array<double, 2> shades_{};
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
        if (hit.alpha == 1) nearest = hit.z - hit.slack;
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

std::optional<RayPick> nearest_face(const std::vector<RayBlock>& blocks, const View& view, PixelSize size,
                                    std::int64_t time, PixelPoint pixel) {
    const Hit hit = Caster{blocks, view, size, time}.hits_at(pixel.x, pixel.y).back();
    if (hit.block == nullptr) return std::nullopt;
    return RayPick{static_cast<std::size_t>(hit.block - blocks.data()), hit.face, hit.z};
}

}  // namespace skewfall::test
