#include <utility>

#include <skewfall/platform/window.hpp>
#include <support/app_folders.hpp>
#include <support/file_tree.hpp>

#include <game/window/frame_profiling.hpp>
#include <game/window/idle_pace.hpp>
#include <tools/studio/launch.hpp>
#include <tools/studio/studio.hpp>

namespace skewfall::studio {
namespace {

constexpr std::string_view studio_window_name = "studio";

Window open_studio_window(const Launch& launch, Reloader<Document>& reloader) {
    try {
        return game::open_window(launch.window, studio_window_name,
                                 {.title = "Skewfall studio", .minimum_size = {640, 480}});
    } catch (const Error&) {
        launch.report(reloader.wait().diagnostics());  // The file's problems are still worth reporting.
        throw;
    }
}

/// Maps a key event to the key's label on this keyboard layout. Empty for a key that is not a shortcut.
std::optional<WindowEvent> by_label(const Window& window, const WindowEvent& event) {
    const auto* change = std::get_if<KeyChanged>(&event);
    if (change == nullptr) return event;
    const std::optional<Key> key = window.shortcut_key(change->key);
    return key ? std::optional<WindowEvent>{KeyChanged{*key, change->pressed}} : std::nullopt;
}

void press_window_key(Window& window, const WindowEvent& event) {
    if (event == WindowEvent{KeyChanged{Key::f11, true}}) window.toggle_full_screen();
    if (event == WindowEvent{KeyChanged{Key::q, true}}) window.close();
}

}  // namespace

ViewReport view_in_window(const Launch& launch) {
    const Request request{.file = launch.file, .grid = launch.grid};
    Reloader<Document> reloader = start_opening(request);
    if (std::error_code unknown; !std::filesystem::exists(launch.file, unknown) && !zip_holding(launch.file)) {
        launch.report(reloader.wait().diagnostics());
        return {.failed = true};
    }

    ProfileLogs logs{launch.window.logs};
    Window window = open_studio_window(launch, reloader);
    game::Painter painter{window.gl_loader()};
    const GlStateScope only_we_draw;
    game::FrameProfiling profiling{std::move(logs), painter.renderer(), launch.window.overlay};
    Studio studio{request,
                  std::move(reloader),
                  {.wake = [&window] { window.wake(); },
                   .report = launch.report,
                   .save_folder = own_data_folder() / "screenshots"}};

    const Milliseconds end = launch.window.quit_after;
    const auto draw = [&](const Frame& whole) {
        const Frame frame = profiling.begin_frame(whole);
        for (const TimedEvent& timed : frame.events) {
            const std::optional<WindowEvent> event = by_label(window, timed.event);
            if (!event) continue;
            studio.handle(*event);
            if (!studio.typing()) press_window_key(window, *event);
        }
        if (!frame.minimised) profiling.draw(frame, studio.draw(painter, frame));
        if (profiling.watched()) studio.forget_pictures();
        const bool idle = studio.idle() && !profiling.watched();
        window.set_pace(game::with_idle_wait({}, idle ? end - frame.time : Milliseconds{0}));
        if (frame.time >= end) window.close();
    };
    window.run(draw, [&profiling] { profiling.end_frame(); });

    game::remember_size(launch.window, studio_window_name, window);
    const std::vector<Diagnostic> log_errors = profiling.close_logs();
    launch.report(log_errors);
    return {.frames = profiling.summary(), .failed = studio.workspace() == nullptr || has_error(log_errors)};
}

}  // namespace skewfall::studio
