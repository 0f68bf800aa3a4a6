#include <array>
#include <cmath>

#include <glm/geometric.hpp>

#include <tools/studio/background.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {
namespace {

void background_color_picker(Color& color) {
    const ImVec4 shown = ImGui::ColorConvertU32ToFloat4(gui_color(color));
    std::array channels{shown.x, shown.y, shown.z};
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!ImGui::ColorEdit3("##colour", channels.data(), ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions))
        return;
    const auto byte = [](float unit) { return static_cast<std::uint8_t>(std::lround(unit * 255)); };
    color = {byte(channels[0]), byte(channels[1]), byte(channels[2])};
}

void paint_glow(game::Painter& painter, Glow glow) {
    const glm::vec2 centre = painter.area().centre();
    glow.middle.a = glow.edge.a = 255;
    painter.canvas().background(
        {.centre = centre, .radii = glm::vec2{glm::length(centre)}, .inner = glow.middle, .outer = glow.edge});
}

void paint_checks(game::Painter& painter) {
    constexpr Color dark{84, 84, 92};
    constexpr Color light{112, 112, 120};
    paint_glow(painter, {dark, dark});
    const int side = static_cast<int>(em(0.9f));
    for (int row = 0; row * side < painter.size().height; ++row) {
        for (int column = row % 2; column * side < painter.size().width; column += 2) {
            const glm::vec3 square = glm::ivec3{column, row, 1} * side;
            painter.canvas().rect({square.x, square.y, square.z, square.z}, {.color = light});
        }
    }
}

}  // namespace

void background_controls(Background& background) {
    using enum Background::Kind;
    section("Background");
    choice_row(background.kind, {{"Its own##background", own}, {"Checks", checks}, {"Colour", plain}});
    if (background.kind == plain) background_color_picker(background.color);
}

void paint_background(game::Painter& painter, const Background& background, Glow own) {
    switch (background.kind) {
        case Background::Kind::own: paint_glow(painter, own); break;
        case Background::Kind::checks: paint_checks(painter); break;
        case Background::Kind::plain: paint_glow(painter, {background.color, background.color}); break;
    }
}

}  // namespace skewfall::studio
