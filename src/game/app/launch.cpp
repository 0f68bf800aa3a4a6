#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/platform/window.hpp>
#include <skewfall/render/offscreen.hpp>
#include <support/messages.hpp>

#include <game/app/app.hpp>
#include <game/app/launch.hpp>
#include <game/app/screenshots.hpp>
#include <game/input/pad_file.hpp>
#include <game/storage/settings_store.hpp>
#include <game/window/frame_profiling.hpp>
#include <game/window/idle_pace.hpp>

namespace skewfall::game {
namespace {

constexpr std::string_view game_window_name = "window";

/// The longest idle wait during a save, so that its result is reported soon.
constexpr Milliseconds wait_while_saving{500};

Pace pace_for(const Settings& settings) { return {.vsync = settings.vsync, .frame_cap = settings.frame_cap}; }

/// If no window can open and the theme is also bad, the theme's error is reported, since the user can fix that.
Result<Window> open_game_window(const Launch& launch, const SettingsStore& store, LiveArt& art) {
    try {
        return open_window(launch.window, game_window_name,
                           {.minimum_size = {480, 360},
                            .pace = pace_for(store.settings()),
                            .full_screen = store.settings().full_screen,
                            .pad_mappings = store.pad_mappings(),
                            .monitor = store.settings().monitor});
    } catch (const Error&) {
        if (const Result<Theme> theme = art.wait(launch.theme.empty()); !theme) return theme.diagnostics();
        throw;
    }
}

/// `wait` is the longest that an idle window may wait for its next frame.
Pace next_pace(const Context& context, bool idle, Milliseconds wait) {
    Pace pace = with_idle_wait(pace_for(context.settings), idle ? wait : Milliseconds{0});
    // A minimised window waits this long too, and the other machines of a match depend on its frames.
    if (context.screens.runs_when_covered()) pace.idle_wait = Milliseconds{16};
    return pace;
}

void print_problems_and_notes(const Requests& requests, std::string_view theme_name) {
    for (const Diagnostic& problem : requests.problems) print_message(to_string(problem));
    for (const std::string& note : requests.notes)
        print_message(fmt::format("{}: note: {}", printable(theme_name), printable(note)));
}

}  // namespace

PlayReport play_in_window(const Launch& launch) {
    ProfileLogs logs{launch.window.logs};

    const AppFolders folders{.share = share_folder(), .data = own_data_folder()};
    SettingsStore store{own_config_folder()};
    LiveArt art{folders, store.settings().theme};
    art.choose(launch.theme.empty() ? store.settings().theme : launch.theme);  // It loads while the window opens.

    Result<Window> opened = open_game_window(launch, store, art);
    if (!opened) return {.errors = opened.diagnostics()};
    Window& window = *opened;
    Painter painter{window.gl_loader()};
    const GlStateScope only_we_draw;
    Screenshots screenshots{folders.data / "screenshots"};
    FrameProfiling profiling{std::move(logs), painter.renderer(), launch.window.overlay};

    Result<Theme> theme = art.wait(launch.theme.empty());
    if (!theme) return {.errors = theme.diagnostics()};
    const KeyNamer key_namer = [&window](Key key) { return window.key_label(key); };
    App app{std::move(theme).value(), key_namer, folders, store.settings(), std::move(art)};
    Context& context = app.context();
    context.seed = launch.seed;
    context.clipboard = {[&window] { return window.read_clipboard(); },
                         [&window](const std::string& text) { window.set_clipboard(text); }};
    context.network = launch.network;
    context.art.set_wake([&window] { window.wake(); });
    context.sounds.open(folders.share / "assets" / "sounds");
    const Result<std::string> own_pads = load_pad_mappings(own_config_folder());
    context.report(own_pads.diagnostics());
    if (own_pads) window.add_pad_mappings(*own_pads);
    context.screens.push(launch.first_screen(context));

    bool full_screen = context.settings.full_screen;
    const Milliseconds end = launch.window.quit_after;
    const auto draw = [&](const Frame& whole) {
        const Frame frame = profiling.begin_frame(whole);
        context.report(store.follow(context.settings, frame.time));
        if (std::optional<Notice> notice = screenshots.poll()) context.requests.notices.push_back(std::move(*notice));
        const Requests requests = app.update(frame);
        print_problems_and_notes(requests, context.theme.name);
        if (!requests.pad_mapping.empty()) {
            window.add_pad_mappings(requests.pad_mapping);
            context.report(save_pad_mapping(own_config_folder(), requests.pad_mapping));
        }
        if (!frame.minimised) {
            profiling.draw(frame, app.draw(painter, frame));
            if (requests.screenshot) screenshots.save(read_pixels(frame.size));
        }
        const bool saving = screenshots.busy() || context.settings != store.settings();
        const bool idle = app.idle() && !profiling.watched();
        const Milliseconds time_left = end - frame.time;
        const Milliseconds wait = saving ? std::min(time_left, wait_while_saving) : time_left;
        window.set_pace(next_pace(context, idle, wait));
        window.keep_screen_on(app.playing() && !frame.minimised);
        window.set_monitor(context.settings.monitor);
        // Only a change is applied, so that a window of a requested size does not go full screen.
        if (std::exchange(full_screen, context.settings.full_screen) != context.settings.full_screen)
            window.set_full_screen(full_screen);
        if (requests.quit || frame.time >= end) window.close();
    };
    window.run(draw, [&profiling] { profiling.end_frame(); });

    remember_size(launch.window, game_window_name, window);
    context.report(store.save(context.settings));
    context.report(profiling.close_logs());
    return {.frames = profiling.summary(), .errors = app.close()};
}

}  // namespace skewfall::game
