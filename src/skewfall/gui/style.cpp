#include <array>
#include <cfloat>
#include <string_view>
#include <utility>

#include <skewfall/canvas/detail/embedded_font.hpp>
#include <skewfall/gui/style.hpp>

namespace skewfall::gui {

namespace {

constexpr float headline_lines = 1.5f;

/// For the names of files and frames: Latin, Greek, Cyrillic and punctuation, in pairs of first and last.
constexpr auto name_glyphs = std::to_array<ImWchar>({0x20, 0x17f, 0x384, 0x45f, 0x2010, 0x2026, 0});

/// With no `glyphs`, Latin-1.
void add_gui_font(std::string_view file, float line_height, const ImWchar* glyphs = nullptr) {
    const std::string_view bytes = detail::embedded_font(file);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.GlyphMinAdvanceX = std::round(0.21f * line_height);  // Manrope's space is too thin for small text.
    config.RasterizerMultiply = 1.15f;  // Blending is not in linear light, which thins light text.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                               line_height, &config, glyphs);
}

// clang-format off
constexpr auto gui_colors = std::to_array<std::pair<ImGuiCol, ImU32>>({
    {ImGuiCol_Text, ink::text}, {ImGuiCol_TextDisabled, ink::dim},
    {ImGuiCol_WindowBg, ink::panel}, {ImGuiCol_PopupBg, IM_COL32(29, 28, 66, 255)},
    {ImGuiCol_Border, ink::edge}, {ImGuiCol_Separator, ink::edge},
    {ImGuiCol_TitleBg, ink::panel}, {ImGuiCol_TitleBgActive, ink::control},
    {ImGuiCol_FrameBg, ink::control}, {ImGuiCol_FrameBgHovered, ink::lit_control}, {ImGuiCol_FrameBgActive, ink::lit_control},
    {ImGuiCol_Button, ink::control}, {ImGuiCol_ButtonHovered, ink::lit_control}, {ImGuiCol_ButtonActive, ink::blue},
    {ImGuiCol_Header, ink::control}, {ImGuiCol_HeaderHovered, ink::lit_control}, {ImGuiCol_HeaderActive, ink::lit_control},
    {ImGuiCol_CheckMark, ink::accent}, {ImGuiCol_SliderGrab, ink::accent}, {ImGuiCol_SliderGrabActive, ink::accent},
#if IMGUI_VERSION_NUM >= 19280
    {ImGuiCol_CheckboxSelectedBg, ink::control},
#endif
    {ImGuiCol_ScrollbarBg, 0}, {ImGuiCol_ScrollbarGrab, ink::control},
    {ImGuiCol_ScrollbarGrabHovered, ink::lit_control}, {ImGuiCol_ScrollbarGrabActive, ink::blue}});
// clang-format on

}  // namespace

void apply_gui_style(float line_height) {
    ImGui::GetIO().Fonts->Clear();
    add_gui_font("Manrope-SemiBold.ttf", line_height, name_glyphs.data());
    add_gui_font("Manrope-ExtraBold.ttf", std::round(headline_lines * line_height));

    const auto lines = [line_height](float count) { return std::round(count * line_height); };
    ImGuiStyle& style = ImGui::GetStyle();
    style = {};
    for (const auto& [part, color] : gui_colors) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    style.WindowPadding = {lines(0.65f), lines(0.55f)};
    style.FramePadding = {lines(0.45f), lines(0.15f)};
    style.ItemSpacing = {lines(0.3f), lines(0.25f)};
    style.ItemInnerSpacing = {lines(0.3f), lines(0.25f)};
    style.CellPadding = {lines(0.25f), 0};
    style.WindowRounding = lines(0.55f);
    style.PopupRounding = style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = lines(0.25f);
    style.IndentSpacing = style.ScrollbarSize = style.GrabMinSize = lines(0.65f);
}

void headline_text(const char* text, ImU32 color) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts[1];
    const float height = em(headline_lines);
    ImGui::GetWindowDrawList()->AddText(font, height, ImGui::GetCursorScreenPos(), color, text);
    ImGui::Dummy(font->CalcTextSizeA(height, FLT_MAX, 0, text));
}

}  // namespace skewfall::gui
