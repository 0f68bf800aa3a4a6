#include <algorithm>
#include <array>

#include <imgui.h>

#include <skewfall/gui/input.hpp>

namespace skewfall::gui {
namespace {

// Dear ImGui 1.87 replaced its input fields with calls, and 1.89 renamed the modifiers.
#if IMGUI_VERSION_NUM >= 18900
using GuiKey = ImGuiKey;
using GuiModifier = ImGuiKey;
constexpr GuiModifier gui_control = ImGuiMod_Ctrl;
constexpr GuiModifier gui_shift = ImGuiMod_Shift;
constexpr GuiModifier gui_alt = ImGuiMod_Alt;
constexpr GuiModifier gui_super = ImGuiMod_Super;

void set_gui_key(ImGuiIO& io, GuiKey key, bool down) { io.AddKeyEvent(key, down); }
void set_gui_pointer(ImGuiIO& io, ImVec2 place) { io.AddMousePosEvent(place.x, place.y); }
void set_gui_button(ImGuiIO& io, int button, bool down) { io.AddMouseButtonEvent(button, down); }
void turn_gui_wheel(ImGuiIO& io, float x, float y) { io.AddMouseWheelEvent(x, y); }
#else
using GuiKey = ImGuiKey_;
using GuiModifier = bool ImGuiIO::*;
constexpr GuiModifier gui_control = &ImGuiIO::KeyCtrl;
constexpr GuiModifier gui_shift = &ImGuiIO::KeyShift;
constexpr GuiModifier gui_alt = &ImGuiIO::KeyAlt;
constexpr GuiModifier gui_super = &ImGuiIO::KeySuper;

void set_gui_key(ImGuiIO& io, GuiModifier modifier, bool down) { io.*modifier = down; }
void set_gui_key(ImGuiIO& io, GuiKey key, bool down) {
    const int slot = key % IM_ARRAYSIZE(io.KeysDown);
    io.KeyMap[key] = slot;
    io.KeysDown[slot] = down;
}
void set_gui_pointer(ImGuiIO& io, ImVec2 place) { io.MousePos = place; }
void set_gui_button(ImGuiIO& io, int button, bool down) { io.MouseDown[button] = down; }
void turn_gui_wheel(ImGuiIO& io, float x, float y) {
    io.MouseWheelH += x;
    io.MouseWheel += y;
}
#endif

// clang-format off
constexpr auto gui_keys = std::to_array<std::pair<Key, GuiKey>>({
    {Key::left, ImGuiKey_LeftArrow}, {Key::right, ImGuiKey_RightArrow}, {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow}, {Key::page_up, ImGuiKey_PageUp}, {Key::page_down, ImGuiKey_PageDown},
    {Key::home, ImGuiKey_Home}, {Key::end, ImGuiKey_End}, {Key::insert, ImGuiKey_Insert}, {Key::del, ImGuiKey_Delete},
    {Key::backspace, ImGuiKey_Backspace}, {Key::tab, ImGuiKey_Tab}, {Key::space, ImGuiKey_Space},
    {Key::enter, ImGuiKey_Enter}, {Key::keypad_enter, ImGuiKey_Enter}, {Key::escape, ImGuiKey_Escape},
    {Key::a, ImGuiKey_A}, {Key::c, ImGuiKey_C}, {Key::v, ImGuiKey_V}, {Key::x, ImGuiKey_X}, {Key::y, ImGuiKey_Y},
    {Key::z, ImGuiKey_Z}});
constexpr auto gui_modifiers = std::to_array<std::pair<Key, GuiModifier>>({
    {Key::left_control, gui_control}, {Key::right_control, gui_control},
    {Key::left_shift, gui_shift}, {Key::right_shift, gui_shift},
    {Key::left_alt, gui_alt}, {Key::right_alt, gui_alt},
    {Key::left_super, gui_super}, {Key::right_super, gui_super}});
// clang-format on

/// Gives Dear ImGui one event. True if it must see a frame before the next.
struct GuiFeeder {
    ImGuiIO& io;

    bool operator()(const KeyChanged& change) const {
        const auto set_from = [&](const auto& table) {
            const auto found = std::ranges::find(table, change.key, [](const auto& row) { return row.first; });
            if (found != table.end()) set_gui_key(io, found->second, change.pressed);
            return found != table.end();
        };
        return set_from(gui_keys) || set_from(gui_modifiers);
    }
    bool operator()(const TextTyped& text) const {
        io.AddInputCharacter(text.character);
        return false;
    }
    bool operator()(const PointerMoved& move) const {
        set_gui_pointer(io, {static_cast<float>(move.position.x), static_cast<float>(move.position.y)});
        return false;
    }
    bool operator()(const ButtonChanged& change) const {
        (*this)(PointerMoved{change.position});
        set_gui_button(io, static_cast<int>(change.button), change.pressed);
        return true;
    }
    bool operator()(const WheelTurned& turn) const {
        turn_gui_wheel(io, static_cast<float>(turn.x), static_cast<float>(turn.y));
        return false;
    }
    bool operator()(const auto& /*other*/) const { return false; }
};

}  // namespace

bool feed_input(std::vector<WindowEvent>& waiting, ImGuiIO& io) {
    if (waiting.empty()) return false;
    auto next = waiting.begin();
    for (bool enough = false; !enough && next != waiting.end(); ++next) enough = std::visit(GuiFeeder{io}, *next);
    waiting.erase(waiting.begin(), next);
    return true;
}

}  // namespace skewfall::gui
