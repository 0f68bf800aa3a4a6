#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <skewfall/render/renderer.hpp>

namespace skewfall::detail {

/// The overlay's controls and numbers that belong to the renderer, not to a frame.
class RendererTools {
public:
    /// `shader_folder` is as in OverlayOptions.
    RendererTools(Renderer& renderer, std::filesystem::path shader_folder);

    [[nodiscard]] std::size_t texture_bytes() const { return renderer_->texture_bytes(); }
    [[nodiscard]] const std::string& gpu_name();

    /// Declares the choice of debug view and the button that reloads the shaders.
    void controls();

    /// The last reload's errors, one a line, until they are dismissed or a reload succeeds.
    [[nodiscard]] const std::string& shader_errors() const { return shader_errors_; }
    void dismiss_errors() { shader_errors_.clear(); }

private:
    void reload_shaders();

    Renderer* renderer_;
    std::filesystem::path shader_folder_;
    std::string gpu_name_;
    std::string shader_errors_;
    std::optional<double> reloaded_at_;  ///< On Dear ImGui's clock, if the last reload succeeded.
};

}  // namespace skewfall::detail
