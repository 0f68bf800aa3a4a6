#include <algorithm>
#include <cmath>
#include <utility>

#include <skewfall/formats/scene_file.hpp>

#include <game/board/backdrop.hpp>
#include <game/board/skyline.hpp>
#include <game/board/theme_picture.hpp>
#include <game/rules/random.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {
namespace {

/// The height of the window, in the city's blocks.
constexpr float city_rows_in_view = 45;

constexpr int strip_count = 8;
constexpr Milliseconds strip_turn{30};

void draw_stars(Painter& painter, const CanvasRect& area, Color color, Milliseconds now) {
    rules::Random random{7};
    const auto share = [&] { return static_cast<float>(random.below(4096)) / 4096; };
    for (int star = 0; star < 140; ++star) {
        const float x = share();
        const float y = share();
        const float strength = share();
        const Milliseconds period{3000 + random.below(5000)};
        const float phase = std::abs(2 * (Seconds{(now + period * star / 7) % period} / Seconds{period}) - 1);
        const float side = std::max(std::round(area.height / 720 * (strength > 0.7f ? 2.0f : 1.0f)), 1.0f);
        const float left = area.x + std::round(x * area.width);
        if (left + side <= 0 || left >= painter.area().width) continue;
        // Stars stay below the header, where they would look like punctuation.
        painter.canvas().rect(
            {left, std::round((0.1f + y * 0.55f) * area.height), side, side},
            {.color = faded(color, (0.25f + 0.5f * strength) * (1 - 0.8f * y) * (0.4f + 0.6f * phase))});
    }
}

/// `camera`, with its window cropped to the shape of `target`, so that nothing beside it shows.
Camera covering(Camera camera, PixelSize target) {
    if (camera.fit == Fit::stretch) return camera;
    UserRect& window = camera.window;
    const double excess = std::abs(window.width() / window.height()) * target.height / target.width;
    const double side = window.width() * (1 - std::min(1 / excess, 1.0)) / 2;
    const double end = window.height() * (1 - std::min(excess, 1.0)) / 2;
    window = {window.left + side, window.right - side, window.top - end, window.bottom + end};
    return camera;
}

/// The scene's background is blended over the sky, so a transparent one shows the sky.
void draw_theme_scene(Painter& painter, const Theme& theme, Milliseconds time) {
    auto& [scene, stated] = *theme.backdrop.file;
    View view = stated;
    if (theme.backdrop.picture.fit == PictureFit::cover) view.camera = covering(view.camera, painter.size());
    if (const std::optional<Color> background = std::exchange(view.background, std::nullopt))
        painter.canvas().rect(painter.area(), {.color = *background});
    scene.advance_to(time);
    painter.draw(scene, view);
}

void draw_theme_picture(Painter& painter, const ThemeBackdrop& backdrop, const SharedSprite& sprite) {
    constexpr float most_tiles_across = 160;
    const CanvasRect area = painter.area();
    const glm::vec2 texels = shown_size(sprite);
    const glm::vec2 least = glm::vec2{area.width, area.height} / most_tiles_across / texels;
    const float wanted = backdrop.tile_scale * interface_unit(area);
    const float scale = std::max({wanted > 1 ? std::round(wanted) : wanted, least.x, least.y});
    painter.flush();  // A picture that the GPU refuses then leaves the sky.
    draw_fitted(painter.canvas(), sprite, backdrop.picture.fit, area, glm::ceil(texels * scale));
}

void draw_theme_backdrop(Painter& painter, const Theme& theme, Milliseconds time) {
    const ThemePicture& picture = theme.backdrop.picture;
    if (picture.clip) draw_theme_picture(painter, theme.backdrop, sample(*picture.clip, time));
    else draw_theme_scene(painter, theme, time);
    painter.canvas().rect(painter.area(), {.color = faded(theme.colors.background_edge, picture.dim)});
    painter.flush();
}

}  // namespace

void Backdrop::recolor(Scene& city) {
    std::swap(city_, city);
    has_city_ = true;
    lanterns_ = Lanterns{style_.theme().colors};
    turns_ = 0;
    stale_strips_ = strips_.size();
}

void Backdrop::draw(Painter& painter, Milliseconds now) {
    follow_theme();
    if (!replaced_ && !std::exchange(has_city_, true)) city_ = build_skyline(style_.theme().colors);
    city_.advance_to(now);
    if (painter.size() != window_) {
        cut_strips(painter.size());
        for (const Strip& strip : strips_) paint(painter, strip, now);
    } else if (changing() || is_due(now)) {
        // One strip at most, or a slow frame would make the next one slower.
        paint(painter, strips_[turns_++ % strips_.size()], now);
        if (changing()) --stale_strips_;
    }
    painter.begin(window_);
    for (const Strip& strip : strips_) strip.layer.copy_to(window_, strip.left, 0);
    if (!replaced_ && !style_.reduced_motion) lanterns_.draw(painter, now);
}

void Backdrop::follow_theme() {
    if (std::exchange(revision_, style_.revision()) == style_.revision()) return;
    const ThemeBackdrop& backdrop = style_.theme().backdrop;
    if (std::exchange(replaced_, backdrop.replaces_city()) || backdrop.replaces_city()) cut_strips({});
    const SceneFile* const file = backdrop.file.get();
    const auto is_animated = [file](ClipId clip) { return file->scene.clip(clip).frames.size() > 1; };
    moves_ = file == nullptr || std::ranges::any_of(file->scene.art().clips(), is_animated);
}

bool Backdrop::is_due(Milliseconds now) const {
    if (!moves_ || style_.reduced_motion || strips_.empty() || std::chrono::abs(now - painted_at_) < strip_turn)
        return false;
    const std::optional<SharedClip>& clip = style_.theme().backdrop.picture.clip;
    return !clip || sample(*clip, now) != sample(*clip, painted_at_);
}

void Backdrop::cut_strips(PixelSize window) {
    window_ = window;
    strips_.clear();
    stale_strips_ = 0;
    if (window.empty()) return;
    const int width = replaced_ ? window.width : (window.width + strip_count - 1) / strip_count;
    const TargetScope scope;
    for (int left = 0; left < window.width; left += width)
        strips_.push_back({Offscreen{{std::min(width, window.width - left), window.height}}, left});
}

void Backdrop::paint(Painter& painter, const Strip& strip, Milliseconds time) {
    const ThemeColors& colors = style_.theme().colors;
    painted_at_ = time;
    const TargetScope scope{strip.layer};
    painter.begin(strip.layer.size());
    const CanvasRect area{static_cast<float>(-strip.left), 0, static_cast<float>(window_.width),
                          static_cast<float>(window_.height)};
    painter.canvas().background({.centre = {area.centre().x, area.height * 0.72f},
                                 .radii = {std::max(area.width * 0.85f, area.height * 0.7f), area.height * 0.95f},
                                 .inner = colors.background,
                                 .outer = colors.background_edge});
    if (replaced_) {
        draw_theme_backdrop(painter, style_.theme(), time);
        return;
    }
    draw_stars(painter, area, colors.text, time);

    const float cell = std::max(std::round(std::min(area.height, area.width) / city_rows_in_view),
                                std::ceil(area.width / (2 * (skyline_reach - 8))));
    const glm::vec2 origin{area.x + std::round(area.width / 2) + cell / 2, area.height - cell / 2};
    painter.draw(city_, pixel_camera(painter.size(), origin, cell), skyline_projection);
}

}  // namespace skewfall::game
