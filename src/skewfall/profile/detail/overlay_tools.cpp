#include <array>
#include <cstdlib>
#include <utility>

#include <skewfall/gui/text.hpp>
#include <skewfall/profile/detail/overlay_tools.hpp>

namespace skewfall::detail {

namespace ink = gui::ink;
using gui::em;
using gui::ShortText;

namespace {

struct ViewChoice {
    DebugView view;
    const char* label;
    const char* hint;
};

constexpr std::array view_choices{
    ViewChoice{DebugView::none, "Normal", "The picture as it is"},
    ViewChoice{DebugView::quads, "Quads", "What the faces were merged into"},
    ViewChoice{DebugView::chunks, "Chunks", "Which chunk each face belongs to"},
    ViewChoice{DebugView::overdraw, "Overdraw", "Dark red, orange, yellow, white: a pixel drawn more and more often"}};

}  // namespace

RendererTools::RendererTools(Renderer& renderer, std::filesystem::path shader_folder)
    : renderer_{&renderer}, shader_folder_{std::move(shader_folder)} {}

const std::string& RendererTools::gpu_name() {
    if (gpu_name_.empty()) gpu_name_ = renderer_->gpu_name();
    return gpu_name_;
}

void RendererTools::controls() {
    for (const auto& [view, label, hint] : view_choices) {
        if (view != DebugView::none) ImGui::SameLine(0, em(0.18f));
        const bool chosen = view == renderer_->debug_view();
        ImGui::PushStyleColor(ImGuiCol_Text, chosen ? ink::panel : ink::text);
        ImGui::PushStyleColor(ImGuiCol_Button, chosen ? ink::accent : ink::control);
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered, chosen ? ink::accent : ink::lit_control);
        if (ImGui::Button(label)) renderer_->set_debug_view(view);
        ImGui::PopStyleColor(3);
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", hint);
    }

    if (ImGui::Button("Reload shaders")) reload_shaders();
    if (reloaded_at_ && ImGui::GetTime() - *reloaded_at_ < 3) {
        ImGui::SameLine();
        gui::put(ShortText{"Reloaded"}, ink::good);
    }
}

void RendererTools::reload_shaders() {
    const char* const named = std::getenv("SKEWFALL_SHADERS");
    const std::filesystem::path folder = shader_folder_.empty() && named != nullptr ? named : shader_folder_;
    shader_errors_.clear();
    if (folder.empty()) shader_errors_ = "There is no folder of shaders; name one in SKEWFALL_SHADERS and start again.";
    else
        for (const Diagnostic& fault : renderer_->reload_shaders(folder)) shader_errors_ += to_string(fault) + '\n';
    reloaded_at_ = shader_errors_.empty() ? std::optional{ImGui::GetTime()} : std::nullopt;
}

}  // namespace skewfall::detail
