#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/gui/gui.hpp>
#include <skewfall/gui/input.hpp>
#include <skewfall/gui/style.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>

namespace skewfall::gui {
namespace {

/// Makes a context current, and restores the host's afterwards.
class CurrentGui {
public:
    explicit CurrentGui(ImGuiContext* context) { ImGui::SetCurrentContext(context); }
    CurrentGui(const CurrentGui&) = delete;
    CurrentGui& operator=(const CurrentGui&) = delete;
    ~CurrentGui() { ImGui::SetCurrentContext(previous_); }

private:
    ImGuiContext* previous_ = ImGui::GetCurrentContext();
};

ImGuiContext* create_gui_context() {
    const CurrentGui none{nullptr};  // Otherwise the new context would stay current when the host has none.
    return ImGui::CreateContext();
}

void start_gui_back_end() {
    if (!ImGui_ImplOpenGL3_Init("#version 330 core"))
        throw Error{{.message = "Dear ImGui cannot load OpenGL", .remedy = "install the system's libGL"}};
}

/// Text grows with a window beyond 1280 by 720, and with the system's scale while a panel at each side still leaves
/// room.
float gui_line_height(PixelSize target, float content_scale) {
    const auto room = [target](float width, float height) {
        return std::min(target.width / width, target.height / height);
    };
    const float scale = std::max(room(1280, 720), std::min(content_scale, room(960, 680)));
    return std::round(17 * std::clamp(scale, 0.85f, 6.0f));
}

}  // namespace

void Gui::DestroyContext::operator()(ImGuiContext* context) const {
    const CurrentGui current{context};
    ImGui::DestroyContext(context);
}

Gui::Gui() : context_{create_gui_context()} {
    const CurrentGui current{context_.get()};
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;  // `feed_input` has already spread the events over frames.
#endif
    start_gui_back_end();
}

Gui::~Gui() {
    const CurrentGui current{context_.get()};
    ImGui_ImplOpenGL3_Shutdown();
}

bool Gui::handle(const WindowEvent& event) {
    waiting_.push_back(event);
    unsettle();
    if (const auto* key = std::get_if<KeyChanged>(&event)) return key->pressed && wants_keys_;
    if (const auto* button = std::get_if<ButtonChanged>(&event)) return button->pressed && wants_pointer_;
    if (std::holds_alternative<TextTyped>(event)) return wants_keys_;
    return std::holds_alternative<WheelTurned>(event) && wants_pointer_;
}

void Gui::draw(PixelSize target, float content_scale, Seconds step, const std::function<void()>& build) {
    if (target.empty()) return;
    const CurrentGui current{context_.get()};
    const detail::StateGuard guard;
    if (const float height = gui_line_height(target, content_scale); std::exchange(line_height_, height) != height) {
        // Restart to drop the old glyphs. After DestroyDeviceObjects, 1.86 would keep its buffers' old sizes.
        ImGui_ImplOpenGL3_Shutdown();
        apply_gui_style(height);
        start_gui_back_end();
    }

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(target.width), static_cast<float>(target.height)};
    io.DeltaTime = std::max(step.count(), 1e-6f);
    const bool fed = feed_input(waiting_, io);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    build();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    wants_pointer_ = io.WantCaptureMouse;
    wants_keys_ = io.WantTextInput;
    if (fed || ImGui::IsAnyMouseDown() || wants_keys_) unsettle();  // Held keys and buttons repeat.
    frames_to_settle_ = std::max(frames_to_settle_ - 1, 0);
}

}  // namespace skewfall::gui
