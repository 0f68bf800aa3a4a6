#include <algorithm>

#include <tools/studio/request_controls.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {
namespace {

void grid_number(const char* label, int& value, int least, int most) {
    field(label);
    if (ImGui::InputInt(ShortText{"##{}", label}.c_str(), &value, 1, 8)) value = std::clamp(value, least, most);
}

}  // namespace

void filter_controls(std::optional<Filter>& filter) {
    section("Filter");
    const float width = share_of_row(2);
    const auto option = [&](const char* label, std::optional<Filter> value, const char* meaning) {
        if (choice(label, filter == value, width)) filter = value;
        hint(meaning);
    };
    option("Its own##filter", std::nullopt, "As the file says");
    ImGui::SameLine();
    option("Crisp", Filter::crisp, "Square texels that never shimmer");
    option("Nearest", Filter::nearest, "No blending at all");
    ImGui::SameLine();
    option("Linear", Filter::linear, "Smooth, for painted art");
}

void grid_controls(std::optional<AtlasGrid>& grid, PixelSize image, const AtlasGrid& likely) {
    section("Grid");
    if (bool cut = grid.has_value(); ImGui::Checkbox("Set the cell size", &cut))
        grid = cut ? std::optional{likely} : std::nullopt;
    if (!grid) return;
    const int longest = std::max(image.width, image.height);
    grid_number("Width", grid->cell.width, 1, image.width);
    grid_number("Height", grid->cell.height, 1, image.height);
    grid_number("Margin", grid->margin, 0, longest);
    grid_number("Spacing", grid->spacing, 0, longest);
}

}  // namespace skewfall::studio
