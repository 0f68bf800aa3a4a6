#include <fmt/format.h>

#include <skewfall/gui/text.hpp>

namespace skewfall::gui {

FigureText time_figure(std::optional<Nanoseconds> time) {
    if (!time) return FigureText{"-"};
    const double ms = in_milliseconds(*time);
    return FigureText{"{:.{}f}", ms, ms < 10 ? 2 : ms < 1000 ? 1 : 0};
}

FigureText count_figure(std::size_t count) { return FigureText{"{}", fmt::group_digits(count)}; }

FigureText bytes_figure(std::size_t bytes) {
    constexpr double kibi = 1024;
    if (bytes < kibi) return FigureText{"{} B", bytes};
    if (bytes < kibi * kibi) return FigureText{"{:.1f} KiB", bytes / kibi};
    return FigureText{"{:.1f} MiB", bytes / (kibi * kibi)};
}

void put(const FigureText& figure, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(figure.c_str());
    ImGui::PopStyleColor();
}

void put_right(const FigureText& figure, ImU32 color) {
    const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(figure.c_str()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    put(figure, color);
}

void put_pair(const char* label, const FigureText& value, ImU32 color) {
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
