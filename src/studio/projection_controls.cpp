#include <array>
#include <utility>

#include <studio/projection_controls.hpp>
#include <studio/widgets.hpp>

namespace skewfall::studio {
namespace {

void depth_presets(Cabinet& cabinet) {
    constexpr auto presets =
        std::to_array<std::pair<const char*, float>>({{"Flat", 0.0f}, {"Cabinet", 0.5f}, {"Cavalier", 1.0f}});
    const float width = share_of_row(presets.size());
    for (const auto& [name, depth] : presets) {
        if (depth > 0) ImGui::SameLine();
        if (choice(name, cabinet.depth_scale == depth, width)) cabinet.depth_scale = depth;
    }
}

void cabinet_slider(const char* label, float& value, std::pair<float, float> range, const char* format) {
    field(label);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, ink::blue);  // The value is written over it.
    ImGui::SliderFloat(Figure{"##{}", label}.c_str(), &value, range.first, range.second, format,
                       ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor();
}

}  // namespace

void projection_controls(std::optional<Cabinet>& chosen, const Cabinet& own) {
    section("Projection");
    if (chosen) {
        ImGui::SameLine(ImGui::GetContentRegionAvail().x - em(3.2f));
        if (choice("Reset", false, em(3.2f))) chosen.reset();
    }
    Cabinet cabinet = chosen.value_or(own);
    depth_presets(cabinet);
    cabinet_slider("Angle", cabinet.angle_degrees, {0, 360}, "%.0f°");
    cabinet_slider("Depth", cabinet.depth_scale, {0, 1.5f}, "%.2f");
    cabinet_slider("Shade X", cabinet.shade_x, {0, 2}, "%.2f");
    hint("How bright the left and right sides are");
    cabinet_slider("Shade Y", cabinet.shade_y, {0, 2}, "%.2f");
    hint("How bright the tops and bottoms are");
    chosen = cabinet == own ? std::nullopt : std::optional{cabinet};
}

}  // namespace skewfall::studio
