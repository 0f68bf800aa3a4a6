#include <game/app/app.hpp>
#include <game/app/launch.hpp>
#include <game/app/screenshots.hpp>
#include <game/screens/play_screen.hpp>

#include <skewfall/platform/window.hpp>
#include <skewfall/render/offscreen.hpp>

namespace skewfall::game {

void play_in_window(Launch launch) {
    WindowOptions options{.minimum_size = {480, 360}, .scale_to_monitor = !launch.size};
    options.size = launch.size.value_or(options.size);
    Window window{options};
    Painter painter{window.gl_loader()};
    Screenshots screenshots;

    App app{std::move(launch.theme), [&window](Key key) { return window.key_label(key); }};
    app.context().screens.push(std::make_unique<PlayScreen>(app.context(), std::move(launch.game)));

    window.run([&](const Frame& frame) {
        const Requests requests = app.update(frame);
        if (std::optional<Notice> notice = screenshots.poll(frame.time)) app.post(std::move(*notice));
        if (!frame.minimised) {
            app.draw(painter, frame);
            if (requests.screenshot) screenshots.save(read_pixels(frame.size));
        }
        if (requests.toggle_full_screen) window.toggle_full_screen();
        if (requests.quit || (launch.quit_after && frame.time >= *launch.quit_after)) window.close();
    });
}

}  // namespace skewfall::game
