#include <utility>

#include <skewfall/platform/window.hpp>

#include <game/app/instruments.hpp>
#include <game/app/rest.hpp>
#include <studio/launch.hpp>
#include <studio/studio.hpp>

namespace skewfall::studio {
namespace {

Window open_studio_window(const Launch& launch, game::Reloader<Document>& reloader) {
    WindowOptions options{
        .title = "Skewfall studio", .minimum_size = {640, 480}, .scale_to_monitor = !launch.window.size};
    options.size = launch.window.size.value_or(options.size);
    try {
        return Window{options};
    } catch (const Error&) {
        launch.report(reloader.wait().diagnostics());  // These are the user's own to mend.
        throw;
    }
}

void press_window_key(Window& window, const WindowEvent& event) {
    if (event == WindowEvent{KeyChanged{Key::f11, true}}) window.toggle_full_screen();
    if (event == WindowEvent{KeyChanged{Key::q, true}}) window.close();
}

}  // namespace

ViewReport view_in_window(const Launch& launch) {
    const Request request{.file = launch.file, .grid = launch.grid};
    game::Reloader<Document> reloader = start_opening(request);
    if (std::error_code unknown; !std::filesystem::exists(launch.file, unknown)) {
        launch.report(reloader.wait().diagnostics());
        return {.failed = true};
    }

    ProfileLogs logs{launch.window.logs};
    Window window = open_studio_window(launch, reloader);
    game::Painter painter{window.gl_loader()};
    game::Instruments instruments{std::move(logs), painter.renderer(), launch.window.overlay};
    Studio studio{request, std::move(reloader), {.wake = [&window] { window.wake(); }, .report = launch.report}};

    const Milliseconds end = launch.window.quit_after;
    const auto draw = [&](const Frame& whole) {
        const Frame frame = instruments.begin_frame(whole);
        for (const TimedEvent& timed : frame.events) {
            studio.handle(timed.event);
            if (!studio.typing()) press_window_key(window, timed.event);
        }
        if (!frame.minimised) instruments.draw(frame, studio.draw(painter, frame));
        if (instruments.watched()) studio.forget_pictures();
        const bool idle = studio.idle() && !instruments.watched();
        window.set_pace(game::with_rest({}, idle ? end - frame.time : Milliseconds{0}));
        if (frame.time >= end) window.close();
    };
    window.run(draw, [&instruments] { instruments.end_frame(); });

    const std::vector<Diagnostic> log_errors = instruments.close_logs();
    launch.report(log_errors);
    return {.frames = instruments.summary(), .failed = studio.desk() == nullptr || has_error(log_errors)};
}

}  // namespace skewfall::studio
