#include "ray_caster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <glm/glm.hpp>

namespace skewfall::test {

namespace {

constexpr double degree = std::numbers::pi / 180;
using Vector = glm::dvec3;

/// The points `start + t * toward`. Greater t is nearer to the viewer, who sees nothing beyond `top`.
struct Line {
    Vector start;
    Vector toward;
    double top = 1e30;
};

/// Where a line crosses a face.
struct Hit {
    double t = -1e30;
    const RayBlock* block = nullptr;
    Face face = Face::front;
    Vector point{0};
    Vector normal{0};
    Vector rgb{0};     ///< 0 to 255, before shade and light.
    double alpha = 1;  ///< 0 to 1.
    double glow = 1;
    Vector darkest{0};  ///< The range of colours that it may show.
    Vector brightest{0};
    double slack = 0;  ///< How much deeper the face is a hundredth of a pixel away, which is much if it is edge on.
};

/// At height z above the camera it is at (x + z slope_x, y + z slope_y).
struct Slope {
    double x, y, slope_x, slope_y;
    double top = 1e30;
};

// What is drawn at (x, y).

Slope slope_of(const Cabinet& cabinet, const UserRect& /*window*/, double x, double y) {
    const double angle = cabinet.angle_degrees * degree;
    return {x, y, cabinet.depth_scale * std::cos(angle), cabinet.depth_scale * std::sin(angle)};
}

Slope slope_of(const Perspective& perspective, const UserRect& window, double x, double y) {
    const double longer = std::max(std::abs(window.right - window.left), std::abs(window.top - window.bottom));
    const double eye = longer / 2 / std::tan(perspective.field_of_view_degrees * degree / 2);
    return {x, y, ((window.left + window.right) / 2 - x) / eye, ((window.top + window.bottom) / 2 - y) / eye,
            eye * 15 / 16};
}

/// The three half-axes that lean toward the viewer are drawn 120 degrees apart, in the order of a right hand.
Slope slope_of(const Isometric& isometric, const UserRect& /*window*/, double x, double y) {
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

Line line_of(const auto& projection, const Camera& camera, double x, double y) {
    const Slope slope = slope_of(projection, camera.window, x, y);
    return {{slope.x, slope.y, camera.height}, {slope.slope_x, slope.slope_y, 1}, slope.top};
}

Line line_of(const Orbit& orbit, const Camera& /*camera*/, double x, double y) {
    const double round = orbit.azimuth_degrees * degree;
    const double rise = orbit.elevation_degrees * degree;
    const auto upright = [&](Vector with_y_up) {
        return orbit.up == UpAxis::y ? with_y_up : Vector{with_y_up.x, -with_y_up.z, with_y_up.y};
    };
    const Vector right{std::cos(round), 0, -std::sin(round)};
    const Vector up{-std::sin(round) * std::sin(rise), std::cos(rise), -std::cos(round) * std::sin(rise)};
    return {orbit.center + upright(x * right + y * up), upright(glm::cross(right, up))};
}

/// Turns about x, then y, then z.
glm::dmat3 rotation_of(Vector degrees) {
    glm::dmat3 axes{1};
    for (int about = 0; about < 3; ++about) {
        const int first = (about + 1) % 3;
        const int second = (about + 2) % 3;
        glm::dmat3 turn{1};
        turn[first][first] = turn[second][second] = std::cos(degrees[about] * degree);
        turn[first][second] = std::sin(degrees[about] * degree);
        turn[second][first] = -turn[first][second];
        axes = turn * axes;
    }
    return axes;
}

/// A rectangle of a unit block, about its centre.
struct Sheet {
    Face face;
    Vector middle, right, down;
};

std::vector<Sheet> sheets_of(BlockShape shape, UpAxis up) {
    const Vector x{1, 0, 0};
    const Vector y{0, 1, 0};
    const Vector z{0, 0, 1};
    const bool y_up = up == UpAxis::y;
    const Face front = y_up ? Face::front : Face::bottom;
    const Vector down = y_up ? -y : -z;
    const Vector level = y_up ? z : y;
    if (shape == BlockShape::flat) return {{front, {}, x, down}};
    if (shape == BlockShape::cross) return {{front, {}, x + level, down}, {front, {}, x - level, down}};
    return {{Face::front, z / 2.0, x, -y},
            {Face::back, -z / 2.0, y_up ? -x : x, y_up ? -y : y},
            {Face::right, x / 2.0, y_up ? -z : y, down},
            {Face::left, -x / 2.0, y_up ? z : -y, down},
            {Face::top, y / 2.0, y_up ? x : -x, y_up ? z : -z},
            {Face::bottom, -y / 2.0, x, -z}};
}

const RayFrame& frame_shown(const RayBlock& block, const std::vector<RayFrame>& frames, std::int64_t time) {
    if (time < block.start) return frames.front();
    std::int64_t pass = 0;
    for (const RayFrame& frame : frames) pass += frame.milliseconds;
    std::int64_t played = (time - block.start) * block.speed_in_twelfths / 12;
    if (block.loops != 0 && played >= block.loops * pass) return frames.back();
    played %= pass;
    for (const RayFrame& frame : frames) {
        played -= frame.milliseconds;
        if (played < 0) return frame;
    }
    return frames.back();
}

Color texel_of(const RayFrame& frame, double u, double v) {
    const auto [flip_x, flip_y, quarters] = frame.turn;
    const std::array<glm::dvec2, 4> unturned{{{u, v}, {v, 1 - u}, {1 - u, 1 - v}, {1 - v, u}}};
    const glm::dvec2 at = unturned.at(static_cast<std::size_t>(quarters));
    const auto index = [](double part, int count) { return std::min(static_cast<int>(part * count), count - 1); };
    return frame.image->at(frame.rect.x + index(flip_x ? 1 - at.x : at.x, frame.rect.width),
                           frame.rect.y + index(flip_y ? 1 - at.y : at.y, frame.rect.height));
}

Vector levels_of(Color color) { return {color.r, color.g, color.b}; }

class Caster {
public:
    Caster(const RayScene& scene, const View& view, PixelSize size) : scene_{scene}, view_{view}, size_{size} {
        std::visit([this](const auto& kind) { shades_ = {kind.shade_x, kind.shade_y, 1}; }, view.projection);
        const UserRect& window = view.camera.window;
        unit_ = {size.width / (window.right - window.left), size.height / (window.top - window.bottom)};
        if (view.camera.fit == Fit::contain) unit_ = glm::sign(unit_) * pixels_a_unit();
        for (const RayBlock& block : scene.blocks)
            solids_.push_back({&block, block.position - Vector{0, 0, block.size.z / 2}, rotation_of(block.rotation),
                               glm::dot(block.size, block.size) / 4, sheets_of(block.shape, scene.up)});
    }

    /// What the ray through a point of the target meets, farthest first. `loosely` allows for the edges of shadows.
    [[nodiscard]] std::vector<Hit> hits_at(double pixel_x, double pixel_y, bool loosely = false) const {
        const UserRect& window = view_.camera.window;
        const double x = (window.left + window.right) / 2 + (pixel_x - size_.width / 2.0) / unit_.x;
        const double y = (window.top + window.bottom) / 2 - (pixel_y - size_.height / 2.0) / unit_.y;
        const Line line =
            std::visit([&](const auto& kind) { return line_of(kind, view_.camera, x, y); }, view_.projection);
        const Vector back = levels_of(view_.background.value_or(clear_color));
        std::vector<Hit> hits{{.darkest = back, .brightest = back}};
        for_each_hit(line, true, [&](Hit hit) {
            // Where a perspective cuts the top off a body, the face below closes it.
            const bool is_under_cut = hit.normal.z == 1 && hit.t + 1 > line.top;
            if (hit.alpha == 0 || hit.t > line.top || (!is_under_cut && is_inside_body(hit))) return;
            hit.slack = 0.01 / std::abs(glm::dot(hit.normal, line.toward) * pixels_a_unit());
            if (hit.normal.z == 1 && line.toward.z == 1) hit.slack = 0;
            light(hit, loosely);
            hits.push_back(hit);
        });
        std::ranges::sort(hits, {}, &Hit::t);
        return hits;
    }

private:
    struct Solid {
        const RayBlock* block;
        Vector centre;
        glm::dmat3 axes;
        double radius_squared;
        std::vector<Sheet> sheets;
    };

    [[nodiscard]] double pixels_a_unit() const { return std::min(std::abs(unit_.x), std::abs(unit_.y)); }

    /// The viewer sees only the faces that are turned to it, and only the sides that the view draws.
    void for_each_hit(const Line& line, bool for_viewer, auto visit) const {
        const Vector way = glm::normalize(line.toward);
        for (const auto& [block, centre, axes, radius_squared, sheets] : solids_) {
            const Vector aside = glm::cross(line.start - centre, way);
            if (glm::dot(aside, aside) > radius_squared + 1e-3) continue;
            const Vector start = (line.start - centre) * axes;
            const Vector toward = line.toward * axes;
            const bool is_cube = block->shape == BlockShape::cube;
            for (const Sheet& sheet : sheets) {
                const Vector right = sheet.right * block->size;
                const Vector down = sheet.down * block->size;
                const Vector normal = glm::normalize(glm::cross(down, right));
                const double facing = glm::dot(normal, toward);
                if (std::abs(facing) < 1e-9 || (for_viewer && is_cube && facing < 0)) continue;
                const Vector from_middle = start - sheet.middle * block->size;
                const double t = -glm::dot(normal, from_middle) / facing;
                const double u = 0.5 + glm::dot(from_middle + t * toward, right) / glm::dot(right, right);
                const double v = 0.5 + glm::dot(from_middle + t * toward, down) / glm::dot(down, down);
                if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
                if (for_viewer && is_cube && sheet.middle.z == 0 && !draws_side_at(u, v)) continue;
                Hit hit{t, block, sheet.face, line.start + t * line.toward, axes * (facing < 0 ? -normal : normal)};
                paint(hit, u, v);
                visit(hit);
            }
        }
    }

    [[nodiscard]] bool draws_side_at(double u, double v) const {
        const auto [sides, edges, width] = view_.faces;
        return sides == Sides::filled || (sides == Sides::wire && std::min({u, v, 1 - u, 1 - v}) < width);
    }

    [[nodiscard]] const RayFace& look_of(const RayBlock& block, Face face) const {
        const auto& [top, bottom, sides, front] = block.faces;
        const bool y_up = scene_.up == UpAxis::y;
        if (face == (y_up ? Face::top : Face::front)) return top;
        if (face == (y_up ? Face::bottom : Face::back)) return bottom;
        return face == (y_up ? Face::front : Face::bottom) && (front.color || !front.frames.empty()) ? front : sides;
    }

    void paint(Hit& hit, double u, double v) const {
        const RayBlock& block = *hit.block;
        const RayFace& look = look_of(block, hit.face);
        const std::vector<RayFrame>& frames = look.frames.empty() ? block.frames : look.frames;
        const Color tint = look.color.value_or(block.color);
        Color texel;
        hit.glow = block.glow;
        if (!frames.empty()) {
            const RayFrame& frame = frame_shown(block, frames, scene_.time);
            texel = texel_of(frame, u, v);
            hit.glow = std::max(hit.glow, frame.glow);
        }
        hit.rgb = levels_of(texel) * levels_of(tint) / 255.0;
        hit.alpha = texel.a * tint.a / (255.0 * 255);
    }

    [[nodiscard]] static bool rests(const RayBlock& block) {
        return block.size == Vector{1} && block.rotation == Vector{0} && block.shape == BlockShape::cube &&
               block.position == glm::round(block.position);
    }

    /// Tests give the same art only to plain blocks.
    [[nodiscard]] bool is_inside_body(const Hit& hit) const {
        const auto is_plain_water = [](const RayBlock& block) {
            return block.color.a < 255 && block.frames.empty() && rests(block) &&
                   std::ranges::all_of(
                       block.faces, [](const RayFace& face) { return !face.color && face.frames.empty(); });
        };
        return view_.faces.sides == Sides::filled && is_plain_water(*hit.block) &&
               std::ranges::any_of(scene_.blocks, [&](const RayBlock& other) {
                   return other.position == hit.block->position + hit.normal && other.color == hit.block->color &&
                          is_plain_water(other);
               });
    }

    [[nodiscard]] bool is_opaque(const RayBlock& block) const {
        for (const Sheet& sheet : sheets_of(BlockShape::cube, scene_.up)) {
            const RayFace& look = look_of(block, sheet.face);
            if (look.color.value_or(block.color).a < 255) return false;
            for (const RayFrame& frame : look.frames.empty() ? block.frames : look.frames)
                for (int texel = 0; texel < frame.rect.width * frame.rect.height; ++texel)
                    if (frame.image
                            ->at(frame.rect.x + texel % frame.rect.width, frame.rect.y + texel / frame.rect.width)
                            .a < 255)
                        return false;
        }
        return true;
    }

    /// How far the corners of the hit's face are closed in, from 0 to 1, blended to the hit.
    [[nodiscard]] double enclosure(const Hit& hit) const {
        if (!rests(*hit.block)) return 0;
        const auto filled = [&](Vector step) {
            const Vector cell = hit.block->position + hit.normal + step;
            const auto fills = [&](const RayBlock& block) {
                return block.position == cell && rests(block) && is_opaque(block);
            };
            return std::ranges::any_of(scene_.blocks, fills) ? 1 : 0;
        };
        const Vector from_centre = hit.point - hit.block->position + Vector{0, 0, 0.5};
        const Vector first{hit.normal.y, hit.normal.z, hit.normal.x};
        const Vector second{hit.normal.z, hit.normal.x, hit.normal.y};
        double sum = 0;
        for (const Vector across : {first, -first}) {
            for (const Vector along : {second, -second}) {
                const int edges = filled(across) + filled(along);
                sum += (0.5 + glm::dot(from_centre, across)) * (0.5 + glm::dot(from_centre, along)) *
                       (edges == 2 ? 3 : edges + filled(across + along));
            }
        }
        return sum / 3;
    }

    [[nodiscard]] bool sees_sun(Vector point, Vector sun) const {
        bool seen = true;
        for_each_hit({point, sun}, false, [&](const Hit& hit) { seen = seen && (hit.t <= 0 || hit.alpha < 1); });
        return seen;
    }

    /// The least and the most of the sun that the hit may be said to see: 0 or 1.
    [[nodiscard]] glm::dvec2 sunshine(const Hit& hit, Vector sun, bool loosely) const {
        const double facing = glm::dot(hit.normal, sun);
        if (facing < -1e-4) return {0, 0};
        if (facing < 0.1 && loosely) return {0, 1};
        const double own = facing > 0 && sees_sun(hit.point + 1e-6 * hit.normal, sun) ? 1 : 0;
        const Vector across = glm::normalize(glm::cross(sun, Vector{0.31, 0.57, 0.73}));
        const double step = 0.3 / pixels_a_unit();
        for (int place = 0; place < 2 * 7 * 7 && loosely; ++place) {
            const Vector aside =
                step * ((place % 7 - 3.0) * across + (place / 7 % 7 - 3) * 1.0 * glm::cross(sun, across));
            const double lift = place < 7 * 7 ? 1e-6 : 3 * step;
            const Vector point = hit.point + aside + (lift - glm::dot(aside, hit.normal)) / facing * sun;
            if (sees_sun(point, sun) != (own == 1)) return {0, 1};
        }
        return {own, own};
    }

    void light(Hit& hit, bool loosely) const {
        glm::dvec2 factors{glm::dot(hit.normal * hit.normal, shades_)};
        if (const std::optional<Light>& light = view_.light) {
            factors *= 1.0 - double{light->shadow} * (1.0 - sunshine(hit, glm::normalize(Vector{light->sun}), loosely));
            factors *= 1 - light->occlusion * enclosure(hit);
        }
        factors = glm::mix(factors, glm::dvec2{1}, hit.glow);
        hit.darkest = glm::min(hit.rgb * factors[0], 255.0);
        hit.brightest = glm::min(hit.rgb * factors[1], 255.0);
    }

    const RayScene& scene_;
    View view_;
    PixelSize size_;
    glm::dvec2 unit_{1};  ///< Pixels to one of the window's units.
    Vector shades_{1};
    std::vector<Solid> solids_;
};

/// `base`, under the translucent `layers` that are nearer.
Vector blended(const Hit& base, const std::vector<Hit>& layers, Vector Hit::* color) {
    Vector rgb = base.*color;
    for (const Hit& hit : layers)
        if (hit.alpha < 1 && hit.t >= base.t - 1e-9) rgb = glm::mix(rgb, hit.*color, hit.alpha);
    return rgb;
}

/// Whether `color` is the nearest opaque face of one ray under the translucent faces of another.
bool explains(const std::vector<Hit>& bases, const std::vector<Hit>& layers, Color color) {
    constexpr double coincident = 1e-3;
    constexpr double rounding = 2.5;
    double nearest = bases.front().t;
    for (const Hit& hit : bases)
        if (hit.alpha == 1) nearest = hit.t - hit.slack;
    return std::ranges::any_of(bases, [&](const Hit& base) {
        return base.alpha == 1 && base.t >= nearest - coincident &&
               glm::all(glm::lessThanEqual(blended(base, layers, &Hit::darkest) - rounding, levels_of(color))) &&
               glm::all(glm::lessThanEqual(levels_of(color), blended(base, layers, &Hit::brightest) + rounding));
    });
}

bool allowed_nearby(const Caster& caster, int x, int y, double step, Color color) {
    std::vector<std::vector<Hit>> rays;
    const auto explained_by = [&](int i, int j, bool loosely) {
        const std::vector<Hit>& hits =
            rays.emplace_back(caster.hits_at(x + 0.5 + i * step, y + 0.5 + j * step, loosely));
        return explains(hits, hits, color);
    };
    if (explained_by(0, 0, false) || explained_by(0, 0, true)) return true;
    for (int i = -4; i <= 4; ++i)
        for (int j = -4; j <= 4; ++j)
            if (explained_by(i, j, i % 4 == 0 && j % 4 == 0)) return true;
    // Two edges that meet only in the picture may be rounded apart, so the two rays need not be the same.
    for (const auto& bases : rays)
        for (const auto& layers : rays)
            if (explains(bases, layers, color)) return true;
    // Nor need two translucent edges that lie one behind the other.
    const std::size_t fewest = std::ranges::min(rays, {}, &std::vector<Hit>::size).size();
    for (const std::vector<Hit>& hits : rays)
        for (std::size_t lost = 1; lost < hits.size() && hits.size() > fewest + 1; ++lost) {
            std::vector<Hit> rest = hits;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(lost));
            if (hits[lost].alpha < 1 && explains(rest, rest, color)) return true;
        }
    return false;
}

}  // namespace

std::vector<glm::ivec2> wrong_pixels(const Image& picture, const RayScene& scene, const View& view) {
    constexpr std::size_t enough = 20;
    const Caster caster{scene, view, picture.size()};
    // An orbit can show faces nearly edge on, so its quads overlap more to close cracks.
    const double step = std::holds_alternative<Orbit>(view.projection) ? 1.0 / 70 : 1.0 / 200;
    std::vector<glm::ivec2> wrong;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width() && wrong.size() < enough; ++x)
            if (!allowed_nearby(caster, x, y, step, picture.at(x, y))) wrong.emplace_back(x, y);
    return wrong;
}

Image smooth_picture(const RayScene& scene, const View& view, PixelSize size, int side) {
    const Caster caster{scene, view, size};
    Image picture{size};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            Vector sum{0};
            for (int row = 0; row < side; ++row) {
                for (int column = 0; column < side; ++column) {
                    Vector rgb{0};
                    for (const Hit& hit : caster.hits_at(x + (column + 0.5) / side, y + (row + 0.5) / side))
                        rgb = glm::mix(rgb, hit.darkest, hit.alpha);
                    sum += rgb;
                }
            }
            const glm::u8vec3 mean = sum / (1.0 * side * side) + 0.5;
            picture.at(x, y) = {mean.r, mean.g, mean.b};
        }
    }
    return picture;
}

std::optional<RayPick> nearest_face(const RayScene& scene, const View& view, PixelSize size, PixelPoint pixel) {
    const Hit hit = Caster{scene, view, size}.hits_at(pixel.x, pixel.y).back();
    if (hit.block == nullptr) return std::nullopt;
    return RayPick{static_cast<std::size_t>(hit.block - scene.blocks.data()), hit.face, hit.point, hit.normal};
}

}  // namespace skewfall::test
