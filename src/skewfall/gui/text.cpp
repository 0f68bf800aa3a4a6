#include <fmt/format.h>

#include <skewfall/gui/text.hpp>

namespace skewfall::gui {

ShortText time_text(std::optional<Nanoseconds> time) {
    if (!time) return ShortText{"-"};
    const double ms = in_milliseconds(*time);
    return ShortText{"{:.{}f}", ms, ms < 10 ? 2 : ms < 1000 ? 1 : 0};
}

ShortText count_text(std::size_t count) { return ShortText{"{}", fmt::group_digits(count)}; }

ShortText bytes_text(std::size_t bytes) {
    constexpr double kibi = 1024;
    if (bytes < kibi) return ShortText{"{} B", bytes};
    if (bytes < kibi * kibi) return ShortText{"{:.1f} KiB", bytes / kibi};
    return ShortText{"{:.1f} MiB", bytes / (kibi * kibi)};
}

void put(const ShortText& text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopStyleColor();
}

void put_right(const ShortText& text, ImU32 color) {
    const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(text.c_str()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    put(text, color);
}

void put_pair(const char* label, const ShortText& value, ImU32 color) {
    ImGui::TextDisabled("%s", label);
    ImGui::SameLine();
    put_right(value, color);
}

void put_heading(const char* title) {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::TextUnformatted(title);
}

}  // namespace skewfall::gui
