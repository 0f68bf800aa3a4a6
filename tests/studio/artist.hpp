#pragma once

#include <vector>

#include <skewfall/platform/headless_context.hpp>

#include <tools/studio/studio.hpp>

#include "art.hpp"
#include "support/process.hpp"

namespace skewfall::test {

/// A user of the whole studio, with no window, on a clock of the test's own.
struct Artist {
    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    Offscreen target;
    Scratch saves;
    studio::Studio studio;
    Milliseconds time{0};
    DrawStats last_frame;

    explicit Artist(const studio::Request& request, PixelSize size = {800, 600})
        : target{size}, studio{request, studio::start_opening(request), {.save_folder = saves.path()}} {}

    Image look(Milliseconds later = {}) {
        time += later;
        last_frame = studio.draw(painter, {.size = target.size(), .time = time});
        return read_pixels(target.size());
    }

    /// A frame for each event, and one for the last to show.
    Image does(const std::vector<WindowEvent>& events) {
        for (const WindowEvent& event : events) {
            studio.handle(event);
            look();
        }
        return look();
    }

    Image taps(const std::vector<Key>& keys) {
        for (const Key key : keys)
            for (const bool pressed : {true, false}) studio.handle(KeyChanged{key, pressed});
        return look();
    }

    Image clicks(PixelPoint place) {
        return does({PointerMoved{place}, ButtonChanged{PointerButton::left, true, place},
                     ButtonChanged{PointerButton::left, false, place}});
    }

    [[nodiscard]] bool sees_cube(Color color) {
        return eventually([&] { return cube_color(look()) == color; });
    }

    [[nodiscard]] bool comes_to_rest() {
        for (int frame = 0; frame < 12 && !studio.idle(); ++frame) look(Milliseconds{16});
        return studio.idle();
    }

    [[nodiscard]] const studio::Sheet& sheet() const { return studio.workspace()->document().sheet; }
};

}  // namespace skewfall::test
