#include <algorithm>
#include <cmath>

#include <skewfall/core/utf8.hpp>

#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

Area Area::shrunk(float margin) const { return {{low.x + margin, low.y + margin}, {high.x - margin, high.y - margin}}; }

bool Area::contains(ImVec2 point) const {
    return point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y;
}

bool Area::overlaps(const Area& other) const {
    return other.high.x > low.x && other.low.x < high.x && other.high.y > low.y && other.low.y < high.y;
}

Area Area::cut_left(float length, float gap) {
    const Area strip{low, {low.x + std::round(length), high.y}};
    low.x = strip.high.x + gap;
    return strip;
}

Area Area::cut_right(float length, float gap) {
    const Area strip{{high.x - std::round(length), low.y}, high};
    high.x = strip.low.x - gap;
    return strip;
}

Area Area::cut_top(float length, float gap) {
    const Area strip{low, {high.x, low.y + std::round(length)}};
    low.y = strip.high.y + gap;
    return strip;
}

Area Area::cut_bottom(float length, float gap) {
    const Area strip{{low.x, high.y - std::round(length)}, high};
    high.y = strip.low.y - gap;
    return strip;
}

Panel::Panel(const char* id, const Area& area, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(area.low);
    ImGui::BeginChild(id, {std::max(area.width(), 1.0f), std::max(area.height(), 1.0f)}, {}, flags);
}

Panel::~Panel() { ImGui::EndChild(); }

ImU32 gui_color(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

void paragraph(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%.*s", static_cast<int>(text.size()), text.data());
    ImGui::PopStyleColor();
}

void draw_label(ImVec2 place, float room, std::string_view text, ImU32 color) {
    if (text.empty() || room <= 0) return;
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; })) {
        draw_label(place, room, printable(text), color);
        return;
    }
    const char* const begin = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    const char* stop = end;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (ImGui::CalcTextSize(begin, end).x > room) {
        const char* const dots = "…";
        const float kept = room - ImGui::CalcTextSize(dots).x;
        const float width = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), kept, 0, begin, end, &stop).x;
        list.AddText({place.x + width, place.y}, color, dots);
    }
    list.AddText(place, color, begin, stop);
}

void section(const char* title) {
    if (ImGui::GetCursorPosY() > 0) ImGui::Dummy({0, em(0.4f)});
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(title);
}

void hint(const char* text) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", text);
}

void field(const char* label) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine(em(3.8f));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

bool choice(const char* label, bool chosen, float width) {
    if (chosen) {
        ImGui::PushStyleColor(ImGuiCol_Text, ink::panel);
        for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(part, ink::accent);
    }
    // A given width may leave the label less than the usual padding.
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{width > 0 ? 0 : padding.x, padding.y});
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::PopStyleVar();
    if (chosen) ImGui::PopStyleColor(4);
    return pressed;
}

float share_of_row(int count) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

bool icon_button(const char* id, Icon icon) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{em(1.8f), ImGui::GetFrameHeight()};
    const bool pressed = ImGui::Button(id, size);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float way = icon == Icon::step_back ? -1 : 1;  // A half turn, unlike a mirror, keeps the winding.
    const auto at = [&](float x, float y) {
        return ImVec2{std::round(corner.x + size.x / 2) + way * em(x), std::round(corner.y + size.y / 2) + way * em(y)};
    };
    const auto bar = [&](float x) { list.AddRectFilled(at(x, -0.3f), at(x + 0.17f, 0.3f), ink::text); };
    const auto arrow = [&](float x, float tip) {
        list.AddTriangleFilled(at(x, -0.33f), at(tip, 0), at(x, 0.33f), ink::text);
    };
    if (icon == Icon::play) {
        arrow(-0.22f, 0.36f);
    } else if (icon == Icon::pause) {
        bar(-0.25f);
        bar(0.08f);
    } else {
        arrow(-0.32f, 0.14f);
        bar(0.14f);
    }
    return pressed;
}

std::string rounded_text(double value, double fineness) {
    const int decimals = static_cast<int>(std::clamp(std::ceil(-std::log10(fineness)), 0.0, 15.0));
    const bool is_zero = std::abs(value) <= std::pow(10.0, -decimals) / 2;  // Avoids "-0".
    return fmt::format("{:.{}f}", is_zero ? 0.0 : value, decimals);
}

Gesture gesture_on(const char* id, const Area& area) {
    constexpr double zoom_per_notch = 1.25;
    ImGui::SetCursorScreenPos(area.low);
    ImGui::InvisibleButton(
        id, {area.width(), area.height()},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle | ImGuiButtonFlags_MouseButtonRight);
    const ImGuiIO& io = ImGui::GetIO();
    Gesture gesture{.pointer = {io.MousePos.x - area.low.x, io.MousePos.y - area.low.y},
                    .hovers = ImGui::IsItemHovered() && !ImGui::IsItemActive(),
                    .grabs = ImGui::IsItemActivated()};
    // The frame in which the button is released may carry the last movement.
    if ((ImGui::IsItemActive() || ImGui::IsItemDeactivated()) && !gesture.grabs) {
        if (ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseReleased(ImGuiMouseButton_Right))
            gesture.right_drag = {io.MouseDelta.x, io.MouseDelta.y};
        else gesture.drag = {io.MouseDelta.x, io.MouseDelta.y};
    }
    if (ImGui::IsItemHovered()) {
        gesture.zoom = std::pow(zoom_per_notch, io.MouseWheel);
        gesture.go_home = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }
    return gesture;
}

void steer(Navigator& navigator, const Gesture& gesture, const Camera& home, PixelSize target, double most_zoom) {
    if (gesture.drag != PixelPoint{}) navigator.pan(home, target, gesture.drag);
    if (gesture.zoom != 1) navigator.zoom_about(home, target, gesture.pointer, gesture.zoom, most_zoom);
    if (gesture.go_home) navigator = {};
}

}  // namespace skewfall::studio
