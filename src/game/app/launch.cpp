#include <skewfall/platform/window.hpp>
#include <skewfall/profile/overlay.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/app/app.hpp>
#include <game/app/launch.hpp>
#include <game/app/screenshots.hpp>
#include <game/screens/play_screen.hpp>

namespace skewfall::game {
namespace {

Window open_window(Launch& launch) {
    WindowOptions options{.minimum_size = {480, 360}, .scale_to_monitor = !launch.size};
    options.size = launch.size.value_or(options.size);
    try {
        return Window{options};
    } catch (const Error&) {
        launch.theme.get();  // A bad file is reported first, as it is the user's own to mend.
        throw;
    }
}

}  // namespace

PlayReport play_in_window(Launch launch) {
    ProfileLogs logs{launch.logs};
    bool profiled = logs.active();

    Window window = open_window(launch);
    Painter painter{window.gl_loader()};
    Screenshots screenshots;
    Profiler profiler{std::move(logs)};
    Overlay overlay{profiler, painter.renderer(), {.mode = launch.overlay ? OverlayMode::full : OverlayMode::off}};

    App app{launch.theme.get(), [&window](Key key) { return window.key_label(key); }};
    app.context().screens.push(std::make_unique<PlayScreen>(app.context(), std::move(launch.game)));

    const auto draw = [&](const Frame& frame) {
        profiler.begin_frame(frame.refresh_period, key_press_age(frame));
        const Requests requests = app.update(frame);
        if (std::optional<Notice> notice = screenshots.poll(frame.time)) app.post(std::move(*notice));
        if (!frame.minimised) {
            profiler.count(app.draw(painter, frame));
            overlay.draw(frame);
            profiled = profiled || overlay.mode() != OverlayMode::off;
            if (requests.screenshot) screenshots.save(read_pixels(frame.size));
        }
        if (requests.toggle_full_screen) window.toggle_full_screen();
        if (requests.quit || (launch.quit_after && frame.time >= *launch.quit_after)) window.close();
    };
    window.run(draw, [&profiler] { profiler.end_frame(); });
    return {.frames = profiled ? std::optional{profiler.summary()} : std::nullopt, .errors = profiler.close_logs()};
}

}  // namespace skewfall::game
