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
    std::function<void()> wake;  ///< Called on another thread when a file has loaded, and a frame should come.
    std::function<void(std::span<const Diagnostic>)> report;  ///< Given the problems of each load, if they are new.
};

/// Shows a file and each save of it, in any framebuffer. Make, use and destroy it with the painter's context current.
class Studio {
public:
    /// `reloader` is opening `request`, which it can do while the window opens. Waits for it.
    Studio(Request request, Reloader<Document> reloader, StudioHooks hooks = {});

    /// Keeps what it needs of `event` for the next frame. A file that is dropped is opened.
    void handle(const WindowEvent& event);
    /// Covers the bound framebuffer. The frame's events are not looked at.
    DrawStats draw(game::Painter& painter, const Frame& frame);

    /// Has the next frame draw its pictures even if they have not changed, for a profiler to see.
    void forget_pictures() {
        if (workspace_) workspace_->forget_pictures();
    }

    /// No frame is needed until an event comes, or it calls `wake`.
    [[nodiscard]] bool idle() const { return gui_.settled() && !(workspace_ && workspace_->moving()); }
    /// The keyboard is writing in a field.
    [[nodiscard]] bool typing() const { return gui_.typing(); }

    /// Null until some file has loaded.
    [[nodiscard]] const Workspace* workspace() const { return workspace_ ? &*workspace_ : nullptr; }
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }

private:
    void follow_request();
    void take(Result<Document> loaded);
    void tell(std::vector<Diagnostic> problems);
    DrawStats build(game::Painter& painter);

    StudioHooks hooks_;
    Request wanted_;  ///< As the controls have it.
    Request opened_;  ///< As the reloader has it.
    Reloader<Document> reloader_;
    std::optional<Workspace> workspace_;
    std::vector<Diagnostic> problems_;
    std::string drop_note_;
    Messages messages_;
    gui::Gui gui_;
    std::optional<Milliseconds> last_time_;
    bool was_moving_ = false;
};

/// A reloader that has started on `request`.
[[nodiscard]] Reloader<Document> start_opening(const Request& request);

}  // namespace skewfall::studio
