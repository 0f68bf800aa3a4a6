#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <tools/studio/view_controls.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {
namespace {

using preview::Preset;

/// Starts a section. True if the user wants the file's own values back.
bool section_with_reset(const char* title, const char* keys, bool changed) {
    section(title);
    hint(keys);
    if (!changed) return false;
    ImGui::SameLine(ImGui::GetContentRegionAvail().x - em(3.2f));
    const bool pressed = choice(ShortText{"Reset##{}", title}.c_str(), false, em(3.2f));
    hint("As the file has it");
    return pressed;
}

void view_slider(const char* label, float& value, std::pair<float, float> range, const char* format) {
    field(label);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, ink::blue);  // The value is written over it.
    ImGui::SliderFloat(ShortText{"##{}", label}.c_str(), &value, range.first, range.second, format,
                       ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor();
}

void shape_controls(Cabinet& cabinet) {
    view_slider("Angle", cabinet.angle_degrees, {0, 360}, "%.0f°");
    view_slider("Depth", cabinet.depth_scale, {0, 1.5f}, "%.2f");
}

void shape_controls(Perspective& perspective) {
    view_slider("Field", perspective.field_of_view_degrees, {5, 140}, "%.0f°");
    hint("The field of view, across the longer side");
}

void shape_controls(Isometric& isometric) {
    field("Up");
    if (UpAxis up = isometric.up;
        choice_row(up, {{"y, model", UpAxis::y}, {"z, map", UpAxis::z}}) && up != isometric.up) {
        isometric.up = up;
        isometric.corner = upright_isometric(up).corner;
    }
    constexpr std::array corners{"top-right", "top-left", "bottom-left", "bottom-right"};
    const auto corner = static_cast<std::size_t>(isometric.corner);
    field("Corner");
    if (choice(ShortText{"{}###corner", corners.at(corner)}.c_str(), false, share_of_row(1)))
        isometric.corner = static_cast<Isometric::Corner>((corner + 1) % corners.size());
    hint("The corner of each front that points at you.\nClick to walk round");
}

void shape_controls(Orbit& orbit) {
    view_slider("Round", orbit.azimuth_degrees, {-180, 180}, "%.0f°");
    view_slider("Above", orbit.elevation_degrees, {-90, 90}, "%.0f°");
}

/// Edits the direction as two angles, which mean what an orbit's do.
void sun_controls(glm::vec3& sun, UpAxis up) {
    const glm::vec3 upward = up == UpAxis::y ? glm::vec3{0, 1, 0} : glm::vec3{0, 0, 1};
    const glm::vec3 front = glm::cross(glm::vec3{1, 0, 0}, upward);
    const float level = std::hypot(sun.x, glm::dot(sun, front));
    const glm::vec2 before =
        glm::degrees(glm::vec2{std::atan2(sun.x, glm::dot(sun, front)), std::atan2(glm::dot(sun, upward), level)});
    glm::vec2 angles = before;
    const ShortText attribute{"Sun=\"{:.2f},{:.2f},{:.2f}\"", sun.x, sun.y, sun.z};
    view_slider("Sun", angles.x, {-180, 180}, "%.0f° round");
    hint(attribute.c_str());
    view_slider("Rise", angles.y, {-89, 89}, "%.0f° above");
    hint(attribute.c_str());
    if (angles == before) return;
    angles = glm::radians(angles);
    sun = std::cos(angles.y) * (std::cos(angles.x) * front + glm::vec3{std::sin(angles.x), 0, 0}) +
          std::sin(angles.y) * upward;
}

}  // namespace

Projection switched(const Projection& now, Preset preset, const Projection& own, const preview::Subject& subject) {
    const Projection kept = preview::projection_for(preset, now, subject);
    const Projection fresh = preview::projection_for(preset, own, subject);
    if (kept.index() == now.index() && kept != fresh) return kept;
    return preset == preview::preset_of(own) ? own : fresh;
}

Projection projection_controls(Projection now, const Projection& own, const preview::Subject& subject) {
    using enum Preset;
    if (section_with_reset("Projection", "P goes through them", now != own)) now = own;
    Preset preset = preview::preset_of(now);
    const bool parallel = choice_row(preset, {{"Flat", flat}, {"Cabinet", cabinet}, {"Cavalier", cavalier}});
    const bool other = choice_row(preset, {{"Perspective", perspective}, {"Isometric", isometric}});
    const bool turning = choice_row(preset, {{"Orbit", orbit}});
    hint("From any direction. Right-drag the picture to turn it");
    if (parallel || other || turning) now = switched(now, preset, own, subject);
    std::visit(
        [](auto& kind) {
            shape_controls(kind);
            view_slider("Shade X", kind.shade_x, {0, 2}, "%.2f");
            hint("How bright the left and right sides are");
            view_slider("Shade Y", kind.shade_y, {0, 2}, "%.2f");
            hint("How bright the tops and bottoms are");
        },
        now);
    return now;
}

FaceStyle face_controls(FaceStyle now, const FaceStyle& own) {
    if (section_with_reset("Sides and edges", "S and E go through them", now != own)) now = own;
    choice_row(now.sides, {{"Filled", Sides::filled}, {"Wire", Sides::wire}, {"None", Sides::none}});
    choice_row(now.edges, {{"Plain", Edges::plain}, {"Outlined", Edges::outlined}, {"Bevelled", Edges::bevelled}});
    if (now.sides == Sides::wire || now.edges != Edges::plain) {
        view_slider("Line", now.edge_width, {0, 0.5f}, "%.2f");
        hint("The width of a wire, an outline or a bevel, as a part of the face");
    }
    return now;
}

std::optional<Light> light_controls(std::optional<Light> now, const std::optional<Light>& own, UpAxis up) {
    if (section_with_reset("Light", "L switches it on and off", now != own)) now = own;
    if (bool lit = now.has_value(); ImGui::Checkbox("Sun and shadows", &lit)) now = toggled(now, own, up);
    if (!now) return now;
    sun_controls(now->sun, up);
    view_slider("Shadow", now->shadow, {0, 1}, "%.2f");
    view_slider("Corners", now->occlusion, {0, 1}, "%.2f");
    hint("Occlusion: how dark a corner is that blocks close in");
    return now;
}

std::optional<Light> toggled(const std::optional<Light>& now, const std::optional<Light>& own, UpAxis up) {
    return now ? std::nullopt : std::optional{own.value_or(usual_light(up))};
}

Projection turned(const Projection& now, PixelPoint drag, const preview::Subject& subject) {
    constexpr double degrees_a_pixel = 0.4;
    Orbit orbit = std::get<Orbit>(preview::projection_for(Preset::orbit, now, subject));
    orbit.azimuth_degrees = static_cast<float>(std::remainder(orbit.azimuth_degrees - drag.x * degrees_a_pixel, 360));
    orbit.elevation_degrees =
        static_cast<float>(std::clamp(orbit.elevation_degrees + drag.y * degrees_a_pixel, -90.0, 90.0));
    return orbit;
}

void camera_controls(Navigator& navigator, const Camera& camera, bool has_depth) {
    section("Camera");
    ImGui::SameLine();
    gui::put_right(ShortText{"{}×", rounded_text(navigator.zoom(), navigator.zoom() / 20)}, ink::dim);
    if (has_depth) {
        constexpr double highest = 1e7;
        field("Height");
        double height = camera.height;
        if (ImGui::DragScalar("##height", ImGuiDataType_Double, &height, static_cast<float>(height_step(camera) / 10),
                              nullptr, nullptr, "%.2f", ImGuiSliderFlags_NoRoundToFormat) &&
            std::isfinite(height))
            navigator.rise(std::clamp(height, -highest, highest) - camera.height);
        hint(
            "The z that the camera's window lies at. Drag here,\nright-drag the picture, or press Page Up and Page "
            "Down");
    }
    const UserRect& window = camera.window;
    const double fineness = std::min(std::abs(window.width()), std::abs(window.height())) / 100;
    const auto edge = [fineness](double value) { return rounded_text(value, fineness); };
    field("Window");
    paragraph(edge(window.left) + ", " + edge(window.right) + ", " + edge(window.top) + ", " + edge(window.bottom));
    hint("Left, right, top and bottom, as <Camera Window> takes them");
}

double height_step(const Camera& camera) {
    return std::max(std::abs(camera.window.width()), std::abs(camera.window.height())) / 16;
}

}  // namespace skewfall::studio
