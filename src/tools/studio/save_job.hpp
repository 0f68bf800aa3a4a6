#pragma once

#include <cstddef>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>

#include <skewfall/render/offscreen.hpp>

#include <tools/output/loop_format.hpp>
#include <tools/studio/shot.hpp>

namespace skewfall::studio {

/// Saves a shot under a name that no file has. Each step draws at most one picture, and another thread compresses and
/// writes, so the window goes on. Destroying it abandons the save, unless the last picture has been drawn.
/// Make, use and destroy it with the painter's context current. Its calls throw Error.
class SaveJob {
public:
    /// With no `format` it saves the shot's moment as a PNG. The name is `stem`, a number and an extension.
    SaveJob(Shot shot, std::filesystem::path stem, const output::LoopFormat* format, bool turntable);

    /// Never waits. Returns the file once it has been written.
    [[nodiscard]] std::optional<std::filesystem::path> step(game::Painter& painter);

    /// From 0 to 1.
    [[nodiscard]] float progress() const {
        return static_cast<float>(drawn_) / static_cast<float>(plan_.frames.size());
    }
    /// Whether all its pictures have been drawn. Destroying it may then wait for the file.
    [[nodiscard]] bool finishing() const { return drawn_ == plan_.frames.size(); }

private:
    [[nodiscard]] Image draw(game::Painter& painter, Milliseconds time);
    [[nodiscard]] std::filesystem::path write(const Image& last, Milliseconds duration);

    Shot shot_;
    std::filesystem::path stem_;
    const output::LoopFormat* format_;
    bool turntable_;
    preview::LoopPlan plan_;
    std::size_t drawn_ = 0;
    std::optional<Offscreen> target_;
    std::unique_ptr<output::LoopEncoder> encoder_;
    // These are last, so that their threads end before what they use is destroyed.
    std::future<void> adding_;
    std::future<std::filesystem::path> writing_;
};

}  // namespace skewfall::studio
