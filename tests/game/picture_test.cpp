#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include "running_app.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

struct Studio {
    HeadlessContext context;
    game::Painter painter{context.gl_loader()};

    Image picture_of(test::RunningApp& running) {
        const Offscreen target{running.frame.size};
        running.app.draw(painter, running.frame);
        return read_pixels(running.frame.size);
    }
};

constexpr Color pure_red{255, 0, 0};

game::GameFile red_file(const rules::Mode& mode) {
    game::GameFile file = test::file_of(mode);
    const SharedClip red{.frames = {{{.tint = pure_red}}}};
    for (game::FigureArt& figure : file.figures)
        for (game::BlockArt& block : figure.blocks) block = {{red, red, red}};
    return file;
}

}  // namespace

TEST_CASE("a spawning piece is drawn whole, in exactly the pixels of its cells") {
    const int gap = GENERATE(0, 1);
    game::GameFile file = red_file({});
    file.block_size = gap == 0 ? 1 : 20.0f / 21;
    Studio studio;
    test::RunningApp running{file};
    const Image picture = studio.picture_of(running);

    const game::Layout layout = game::lay_out(studio.painter.area(), file.mode, running.app.context().view_style);
    const auto cell = static_cast<int>(layout.cell);
    const rules::Piece piece = running.game().piece().value();
    for (std::size_t block = 0; block < 4; ++block) {
        const rules::Point at = rules::cell_of(file.mode.figures[piece.figure], piece, block);
        const int left = static_cast<int>(layout.board.x) + at.x * cell;
        const int top = static_cast<int>(layout.board.bottom()) - (at.y + 1) * cell;
        int red = 0;
        for (int y = top; y < top + cell - gap; ++y)
            for (int x = left + gap; x < left + cell; ++x) red += picture.at(x, y) == pure_red ? 1 : 0;
        CHECK(red == (cell - gap) * (cell - gap));
        if (gap > 0) CHECK(picture.at(left, top + cell / 2) != pure_red);
    }
}

TEST_CASE("a restart deals the seed's game again, from play, pause or the result") {
    Studio studio;
    test::RunningApp fresh;
    fresh.wait(20s);
    fresh.tap(Key::r);

    test::RunningApp played;
    for (int drops = GENERATE(3, 30); drops > 0; --drops) played.tap(Key::space);
    if (GENERATE(false, true)) played.tap(Key::escape);
    played.wait(20s);
    const auto picture_below_header = [&](test::RunningApp& running) {  // Which shows the best of the games played.
        Image picture = studio.picture_of(running);
        std::ranges::fill(picture.pixels().first(picture.pixels().size() / 10), Color{});
        return picture;
    };
    const Image expected = picture_below_header(fresh);
    CHECK(picture_below_header(played) != expected);
    played.tap(Key::r);
    CHECK(picture_below_header(played) == expected);
}

TEST_CASE("every screen can be drawn in a window of any size") {
    Studio studio;
    test::RunningApp running;
    for (const Key key : {Key::space, Key::escape}) {
        running.tap(key);
        for (const PixelSize size : {PixelSize{1, 1}, PixelSize{2000, 3}, PixelSize{5, 900}, PixelSize{97, 61}}) {
            running.frame.size = size;
            running.wait(200ms);
            CHECK(studio.picture_of(running).at(0, 0).a == 255);
        }
    }
}
