#pragma once

#include <functional>
#include <optional>
#include <span>

#include <skewfall/gui/gui.hpp>
#include <skewfall/platform/frame.hpp>
#include <skewfall/reload/reloader.hpp>

#include <tools/studio/workspace.hpp>

namespace skewfall::studio {

struct StudioHooks {
    std::function<void()> wake;  ///< Called on another thread when a file has loaded, to ask for a frame.
    std::function<void(std::span<const Diagnostic>)> report;  ///< Called with a load's problems, if they changed.
    std::filesystem::path save_folder;                        ///< For pictures and loops.
};

/// Shows a file and each save of it, in any framebuffer. Make, use and destroy it with the painter's context current.
class Studio {
public:
    /// `reloader` has started on `request`, so the file can load while the window opens. Waits for that load.
    Studio(Request request, Reloader<Document> reloader, StudioHooks hooks = {});

    /// Queues `event` for the next frame. A file that is dropped is opened.
    void handle(const WindowEvent& event);
    /// Covers the bound framebuffer. The frame's events are ignored.
    DrawStats draw(game::Painter& painter, const Frame& frame);

    /// Forces the next frame to redraw its pictures, so that a profiler can measure them.
    void forget_pictures() {
        if (workspace_) workspace_->forget_pictures();
    }

    /// No frame is needed until an event comes, or `wake` is called.
    [[nodiscard]] bool idle() const {
        return gui_.settled() && !saver_.busy() && !(workspace_ && workspace_->moving());
    }
    /// Whether a text field has the keyboard.
    [[nodiscard]] bool typing() const { return gui_.typing(); }

    /// Null until some file has loaded.
    [[nodiscard]] const Workspace* workspace() const { return workspace_ ? &*workspace_ : nullptr; }
    [[nodiscard]] const Saver& saver() const { return saver_; }
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

private:
    void follow_request();
    void apply_load(Result<Document> loaded);
    void set_problems(std::vector<Diagnostic> problems);
    DrawStats build(game::Painter& painter);

    StudioHooks hooks_;
    Request wanted_;  ///< What the controls ask for.
    Request opened_;  ///< What the reloader was last given.
    Reloader<Document> reloader_;
    std::optional<Workspace> workspace_;
    std::vector<Diagnostic> problems_;
    std::string drop_note_;
    Messages messages_;
    Saver saver_{hooks_.save_folder};
    gui::Gui gui_;
    std::optional<Milliseconds> last_time_;
    bool was_moving_ = false;
};

/// A reloader that has started on `request`.
[[nodiscard]] Reloader<Document> start_opening(const Request& request);

}  // namespace skewfall::studio
