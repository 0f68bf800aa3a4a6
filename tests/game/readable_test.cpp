#include <algorithm>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/board/cell_marks.hpp>
#include <game/board/game_view.hpp>
#include <game/board/well_motion.hpp>

#include "mirror.hpp"
#include "support/catch.hpp"
#include "support/chain_mode.hpp"

namespace {

using namespace skewfall;
using namespace std::chrono_literals;
using test::Mirror;

/// Draws a game with nothing behind it.
struct ReadableRig {
    static constexpr PixelSize size{760, 720};
    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    Offscreen target{size};
    game::ViewStyle style{test::shipped_theme()};
    game::Layout layout;

    Image picture_of(game::GameView& view, const rules::Mode& mode) {
        painter.begin(size);
        painter.canvas().background({.inner = {0, 0, 0}, .outer = {0, 0, 0}});
        layout = game::lay_out(painter.area(), mode, style);
        view.draw(painter, layout);
        painter.finish();
        return read_pixels(size);
    }

    /// The pixel that is `inset` right of and below the top left corner of a cell.
    [[nodiscard]] Color at(const Image& picture, rules::Point cell, glm::ivec2 inset) const {
        const auto side = static_cast<int>(layout.cell);
        return picture.at(static_cast<int>(layout.board.x) + cell.x * side + inset.x,
                          static_cast<int>(layout.board.bottom()) - (cell.y + 1) * side + inset.y);
    }
};

int lightness_of(Color color) { return color.r + color.g + color.b; }

TEST_CASE("no effect but the flash of a lock is ever in front of the stack, the piece or the ghost", "[readable]") {
    int lines = 0;
    for (rules::Seed seed = 0; seed < 6; ++seed) {
        rules::Mode mode = seed == 0 ? test::bar_mode() : rules::random_chain_mode(seed);
        if (seed % 2 == 0) mode.clear_pause = 0ms;
        Mirror mirror{test::file_of(mode), seed};
        const Scene& scene = mirror.field.scene();
        const ClipId flash = mirror.view_style.art().effects().flash;
        const auto covers = [&](Entity entity) {
            const Block block = scene.describe(entity);
            const bool turned = block.rotation.x != 0 || block.rotation.y != 0;
            const float nearest = block.position.z + (turned ? 0.37f * block.size.z : 0);
            return nearest > 0 && (block.clip != flash || block.glow > 0);
        };
        rules::Random random{seed};
        for (int frame = 0; frame < 120; ++frame) {
            test::tap(mirror.game, rules::actions[random.below(rules::actions.size())]);
            if (frame % 3 == 0) test::tap(mirror.game, rules::Action::hard_drop);
            mirror.frame(40ms);
            REQUIRE(std::ranges::none_of(scene.blocks(), covers));
        }
        lines += mirror.game.tally().lines;
    }
    CHECK(lines > 20);
}

TEST_CASE_METHOD(ReadableRig, "a hole is dark from corner to corner, at any angle", "[readable]") {
    style.projection.angle_degrees = GENERATE(45.0f, 225.0f);
    const game::GameFile file = test::file_of({.garbage_rows = 4});
    const rules::Game game{file.mode, {}, 1};
    game::GameView view{style, file, game};
    const Image picture = picture_of(view, file.mode);
    const int last = static_cast<int>(layout.cell) - 3;
    int holes = 0;
    for (int x = 0; x < file.mode.columns; ++x) {
        if (game.board().at({x, 1}).filled()) continue;
        ++holes;
        for (const glm::ivec2 inset : {glm::ivec2{2, 9}, {9, 2}, {last, 9}, {9, last}})
            CHECK(lightness_of(at(picture, {x, 1}, inset)) < 140);
    }
    CHECK(holes == 1);
}

TEST_CASE("a narrow gap is shaded only if it has a floor", "[readable]") {
    const rules::Mode mode;
    Scene scene;
    game::CellMarks marks{scene, mode, {}};
    rules::Board board{mode};
    for (const rules::Point cell : {rules::Point{2, 0}, {2, 1}, {1, 1}}) board.set(cell, {rules::Cell::garbage});
    marks.shade_holes(board);
    CHECK(marks.shades().size() == 1);  // Under the overhang, and not between it and the wall.
    board.set({1, 0}, {rules::Cell::garbage});
    marks.shade_holes(board);
    REQUIRE(marks.shades().size() == 1);
    CHECK(scene.describe(marks.shades().front()).size.y == 2);
}

TEST_CASE_METHOD(ReadableRig, "the grid meets the corners of the fronts, over the sides", "[readable]") {
    const game::GameFile file = test::file_of({.figures = {{.name = "Dot", .blocks = {{0, 0}}}}});
    rules::Game game{file.mode, {}, 1};
    const int x = game.piece().value().position.x;
    test::tap(game, rules::Action::hard_drop);
    game::GameView view{style, file, game};
    const Image with = picture_of(view, file.mode);
    style.grid_strength = 0;
    const Image without = picture_of(view, file.mode);
    const auto is_line = [&](rules::Point cell, glm::ivec2 inset) {
        return at(with, cell, inset) != at(without, cell, inset);
    };
    CHECK(is_line({x + 1, 0}, {3, 0}));
    CHECK(is_line({x + 1, 5}, {0, 9}));
    CHECK_FALSE(is_line({x + 1, 5}, {1, 9}));
    CHECK_FALSE(is_line({x, 0}, {9, 0}));
}

TEST_CASE("every ghost is light, and the player can fade it or turn it off", "[readable]") {
    Mirror mirror{test::file_of({})};
    for (rules::FigureIndex figure = 0; figure < 7; ++figure) {
        const Color tint = mirror.field.clip_table().of({figure}).ghost.tint;
        CHECK(2 * tint.r + 7 * tint.g + tint.b > 1550);
    }
    mirror.view_style.ghost_strength = 0.5f;
    mirror.frame(0ms);
    CHECK(mirror.field.scene().describe(mirror.field.ghost().blocks()[0]).color.a / 2 == Approx(64).margin(1));
    mirror.view_style.ghost_strength = 0;
    mirror.frame(0ms);
    CHECK(mirror.field.ghost().blocks().empty());
}

TEST_CASE("a lost stack stays within the well's room", "[readable]") {
    rules::Mode mode;
    mode.incoming.cap = 20;
    Mirror mirror{test::file_of(mode)};
    for (int piece = 0; piece < 6; ++piece) mirror.drop();
    mirror.game.receive_garbage(20);
    for (int piece = 0; piece < 20 && !mirror.game.ending(); ++piece) mirror.drop(1s);
    mirror.frame(2s);
    const int rows = game::well_rows(mirror.file.mode);
    REQUIRE(mirror.game.board().stack_height() > rows);
    const Scene& scene = mirror.field.scene();
    for (int y = rows; y < mirror.game.board().stack_height(); ++y)
        for (int x = 0; x < mirror.file.mode.columns; ++x)
            if (const Entity block = mirror.field.board().block_at({x, y})) CHECK(scene.describe(block).size.y == 0);
}

TEST_CASE("the well recoils from a hard drop, leans against a wall, and comes to rest", "[feel]") {
    rules::Game game{{}, {}, 1};
    game::WellMotion motion;
    const auto offset_at = [&](Milliseconds time) {
        game.advance_to(time);
        motion.follow(game, game.events(), time);
        game.clear_events();
        return motion.offset();
    };
    test::tap(game, rules::Action::hard_drop);
    CHECK(offset_at(30ms).y > 0.1f);
    CHECK(offset_at(400ms) == glm::vec2{0});
    game.apply({rules::Action::left, true});
    CHECK(offset_at(410ms).x == 0);
    CHECK(offset_at(1000ms).x < -0.1f);
    game.apply({rules::Action::left, false});
    CHECK(offset_at(1400ms).x > -0.01f);
}

TEST_CASE_METHOD(ReadableRig, "a perfect clear lights the empty well, unless effects are off", "[feel]") {
    style.effects = GENERATE(0.0f, 1.0f);
    const game::GameFile file = test::file_of(test::bar_mode());
    rules::Game game{file.mode, {}, 1};
    game::GameView view{style, file, game};
    test::tap(game, rules::Action::hard_drop);
    const auto middle_at = [&](Milliseconds time) {
        game.advance_to(time);
        view.follow(time);
        game.clear_events();
        const Image picture = picture_of(view, file.mode);
        int sum = 0;
        for (int x = 0; x < static_cast<int>(layout.board.width); ++x)
            sum += lightness_of(at(picture, {0, 2}, {x, 20}));
        return sum;
    };
    const int lit = middle_at(1400ms);
    CHECK((lit > middle_at(3s)) == (style.effects > 0));
}

}  // namespace
