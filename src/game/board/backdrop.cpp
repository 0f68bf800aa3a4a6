#include <algorithm>
#include <cmath>
#include <utility>

#include <skewfall/formats/scene_file.hpp>

#include <game/board/backdrop.hpp>
#include <game/board/city_life.hpp>
#include <game/board/theme_picture.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {
namespace {

constexpr int strip_count = 32;
constexpr Milliseconds repaint_interval{30};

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

void Backdrop::recolor(City& city) {
    std::swap(city_, city);
    city_.set_level(level_);
    has_city_ = true;
    lanterns_ = Lanterns{style_.theme().colors};
    stale_strips_ = picture_ ? strip_count : 0;
}

void Backdrop::draw(Painter& painter, Milliseconds now) {
    const ThemeColors& colors = style_.theme().colors;
    follow_theme();
    if (!replaced_ && !std::exchange(has_city_, true)) city_ = City{colors};
    const bool resized = painter.size() != window_;
    if (!replaced_ && (resized || !style_.reduced_motion)) follow_level();
    if (resized) resize(painter.size());
    if (!picture_) return;
    if (resized || is_due(now)) paint(painter, *picture_, 0, now);
    else if (changing()) repaint_strip(painter, now);

    painter.begin(window_);
    picture_->copy_to(window_, 0, 0);
    if (replaced_) return;
    draw_city_life(painter.canvas(), CityFrame{painter.area()}, daylight_at(level_, colors), colors,
                   style_.reduced_motion ? Milliseconds{0} : now);
    if (!style_.reduced_motion) lanterns_.draw(painter, now);
}

void Backdrop::follow_theme() {
    if (std::exchange(revision_, style_.revision()) == style_.revision()) return;
    const ThemeBackdrop& backdrop = style_.theme().backdrop;
    if (std::exchange(replaced_, backdrop.replaces_city()) || backdrop.replaces_city()) resize({});
    const SceneFile* const file = backdrop.file.get();
    const auto is_animated = [file](ClipId clip) { return file->scene.clip(clip).frames.size() > 1; };
    moves_ = replaced_ && (file == nullptr || std::ranges::any_of(file->scene.art().clips(), is_animated));
}

void Backdrop::follow_level() {
    if (changing() || std::exchange(level_, style_.level) == style_.level) return;
    city_.set_level(level_);
    stale_strips_ = strip_count;
}

bool Backdrop::is_due(Milliseconds now) const {
    if (!moves_ || style_.reduced_motion || std::chrono::abs(now - painted_at_) < repaint_interval) return false;
    const std::optional<SharedClip>& clip = style_.theme().backdrop.picture.clip;
    return !clip || sample(*clip, now) != sample(*clip, painted_at_);
}

void Backdrop::resize(PixelSize window) {
    window_ = window;
    picture_.reset();
    strip_.reset();
    stale_strips_ = 0;
    if (window.empty()) return;
    const TargetScope scope;
    picture_.emplace(window);
    strip_.emplace(PixelSize{(window.width + strip_count - 1) / strip_count, window.height});
}

void Backdrop::repaint_strip(Painter& painter, Milliseconds time) {
    const int left = (strip_count - stale_strips_--) * strip_->size().width;
    if (left >= window_.width) return;
    paint(painter, *strip_, left, time);
    const TargetScope scope{*picture_};
    strip_->copy_to(window_, left, 0);
}

void Backdrop::paint(Painter& painter, const Offscreen& layer, int left, Milliseconds time) {
    const ThemeColors& colors = style_.theme().colors;
    const Daylight daylight = daylight_at(level_, colors);
    painted_at_ = time;
    const TargetScope scope{layer};
    painter.begin(layer.size());
    const CanvasRect area{static_cast<float>(-left), 0, static_cast<float>(window_.width),
                          static_cast<float>(window_.height)};
    painter.canvas().background({.centre = {area.centre().x, area.height * 0.72f},
                                 .radii = {std::max(area.width * 0.85f, area.height * 0.7f), area.height * 0.95f},
                                 .inner = replaced_ ? colors.background : daylight.sky,
                                 .outer = colors.background_edge});
    if (replaced_) {
        draw_theme_backdrop(painter, style_.theme(), time);
        return;
    }
    const CityFrame frame{area};
    draw_city_sky(painter.canvas(), frame, daylight, colors);
    painter.draw(city_.scene(), {.camera = pixel_camera(painter.size(), frame.origin, frame.scale),
                                 .projection = city_projection,
                                 .background = std::nullopt,
                                 .light = daylight.light});
    draw_city_mist(painter.canvas(), frame, daylight, colors);
    painter.flush();
}

}  // namespace skewfall::game
