#include <algorithm>
#include <set>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <game/board/game_view.hpp>

#include "mirror.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
using test::Mirror;

namespace {

/// Single blocks, which fall only when they are dropped.
rules::Mode dot_mode() {
    return {.rows = 8, .figures = {{.name = "Dot", .blocks = {{0, 0}}}}, .gravity = {rules::Microseconds{0}}};
}

std::vector<Block> playing(const Mirror& mirror, ClipId clip) {
    std::vector<Block> found;
    for (const Entity entity : mirror.field.scene().blocks())
        if (const Block block = mirror.field.scene().describe(entity); block.clip == clip) found.push_back(block);
    return found;
}

std::ptrdiff_t cubes_in_flight(const Mirror& mirror) {
    const Scene& scene = mirror.field.scene();
    return std::ranges::count_if(scene.blocks(), [&](Entity block) { return scene.position(block).z < -0.1f; });
}

struct ViewBench {
    static constexpr PixelSize size{480, 360};

    HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    Offscreen target{size};
    game::Theme theme = test::shipped_theme();
    game::ViewStyle view_style{theme};
    DrawStats cost;

    Image picture_of(game::GameView& view, const rules::Mode& mode) {
        painter.begin(size);
        painter.canvas().background({.inner = {0, 0, 0}, .outer = {0, 0, 0}});
        view.draw(painter, game::lay_out(painter.area(), mode, view_style));
        cost = painter.finish();
        return read_pixels(size);
    }
};

game::Theme contrast_theme() {
    Result<game::Theme> theme = game::load_theme(test::source_path("assets/themes/contrast/theme.xml"));
    REQUIRE(theme.diagnostics().empty());
    return std::move(theme).value();
}

}  // namespace

TEST_CASE("a hard drop leaves a trail over a flash, and both are soon gone", "[feel]") {
    Mirror mirror{test::file_of(dot_mode())};
    const game::EffectClips& clips = mirror.view_style.art().effects();
    const auto column = static_cast<float>(mirror.game.piece().value().position.x);
    mirror.drop(16ms);

    const std::vector<Block> flashes = playing(mirror, clips.flash);
    const std::vector<Block> trails = playing(mirror, clips.streak);
    REQUIRE(flashes.size() == 1);
    REQUIRE(trails.size() == 1);
    CHECK(glm::vec2{flashes[0].position} == glm::vec2{column, 0});
    CHECK(trails[0].position.x == column);
    CHECK(trails[0].position.y - trails[0].size.y / 2 == 0.5f);

    mirror.frame(400ms);
    CHECK(playing(mirror, clips.flash).empty());
    CHECK(playing(mirror, clips.streak).empty());
}

TEST_CASE("the walls warn of a high stack, and go dark when it tops out", "[feel]") {
    Mirror mirror{test::file_of(dot_mode())};
    const game::EffectClips& clips = mirror.view_style.art().effects();
    const std::size_t stones = playing(mirror, clips.wall).size();
    for (int piece = 0; piece < 6; ++piece) mirror.drop();
    CHECK(playing(mirror, clips.wall_alarm).empty());
    mirror.drop();
    CHECK(playing(mirror, clips.wall_alarm).size() == stones);
    CHECK(playing(mirror, clips.glow).at(0).size.y > 0);

    for (int piece = 0; piece < 2; ++piece) mirror.drop();
    REQUIRE(mirror.game.ending());
    mirror.frame(2s);
    CHECK(playing(mirror, clips.wall_lost).size() == stones);
    CHECK(playing(mirror, clips.glow).at(0).size.y == 0);
    CHECK(playing(mirror, mirror.field.clip_table().of({0}).greyed.clip).size() == 9);
}

TEST_CASE("a new level lights the walls for a while, and with reduced motion nothing flies", "[feel]") {
    rules::Mode mode = test::bar_mode();
    mode.lines_per_level = 1;
    Mirror mirror{test::file_of(mode)};
    mirror.view_style.reduced_motion = GENERATE(false, true);
    const game::EffectClips& clips = mirror.view_style.art().effects();
    mirror.drop(350ms);
    CHECK_FALSE(playing(mirror, clips.wall_flash).empty());
    CHECK((cubes_in_flight(mirror) == 0) == mirror.view_style.reduced_motion);
    mirror.frame(3s);
    CHECK(playing(mirror, clips.wall_flash).empty());
    CHECK(cubes_in_flight(mirror) == 0);
}

TEST_CASE("a gliding piece falls at an even pace, and stops on the floor", "[feel]") {
    rules::Mode mode = dot_mode();
    mode.gravity = {500ms};
    mode.glide = true;
    Mirror mirror{test::file_of(mode)};
    const auto start = static_cast<float>(mirror.game.piece().value().position.y);
    for (int step = 1; static_cast<float>(step) < start * 10 + 5; ++step) {
        mirror.frame(50ms);
        const float height = mirror.field.scene().position(mirror.field.piece().blocks()[0]).y;
        REQUIRE(height == Approx(std::max(start - static_cast<float>(step) / 10, 0.0f)).margin(0.01));
    }
}

TEST_CASE("a second view, of any mode, sends no art to the GPU", "[feel]") {
    ViewBench bench;
    const auto upload_for = [&](const rules::Mode& mode) {
        const game::GameFile file = test::file_of(mode);
        const rules::Game game{mode, {}, 1};
        game::GameView view{bench.view_style, file, game};
        bench.picture_of(view, mode);
        return bench.cost.upload_bytes;
    };
    CHECK(upload_for({}) > 10'000'000);
    CHECK(upload_for({}) < 100'000);
    CHECK(upload_for(test::bar_mode()) < 100'000);
}

TEST_CASE("after an undo or a change of theme, a view looks like a new one", "[feel]") {
    ViewBench bench;
    const game::GameFile file = test::file_of({.undo = 5});
    rules::Game game{file.mode, {}, 3};
    game::GameView view{bench.view_style, file, game};
    const auto follow = [&] {
        view.follow(game.time());
        game.clear_events();
    };
    for (int piece = 0; piece < 3; ++piece) test::tap(game, rules::Action::hard_drop);
    follow();
    const Image before = bench.picture_of(view, file.mode);

    if (GENERATE(false, true)) {
        test::tap(game, rules::Action::undo);
    } else {
        bench.theme = contrast_theme();
        bench.view_style.theme_changed();
    }
    follow();
    game::GameView fresh{bench.view_style, file, game};
    const Image after = bench.picture_of(view, file.mode);
    CHECK((after != before));
    CHECK((after == bench.picture_of(fresh, file.mode)));
}

TEST_CASE("the contrast theme's pieces differ with their colours taken away", "[theme]") {
    const game::Theme theme = contrast_theme();
    const auto dark_spots = [&](const game::Look& look) {
        const TexelRect rect = look.idle.front.frames[0].payload.rect.value();
        std::vector<bool> spots;
        for (int y = 2; y < rect.height; y += 4) {
            for (int x = 2; x < rect.width; x += 4) {
                const Color texel = look.idle.front.frames[0].payload.texture->image.at(rect.x + x, rect.y + y);
                spots.push_back(texel.r + texel.g + texel.b < 150);
            }
        }
        return spots;
    };
    for (const std::size_t name_length : {1U, 2U}) {
        std::set<std::vector<bool>> patterns{dark_spots(theme.garbage)};
        for (const game::PieceLook& piece : theme.pieces)
            if (piece.name.size() == name_length) patterns.insert(dark_spots(piece.look));
        CHECK(patterns.size() == (name_length == 1 ? 8 : 19));
    }
}
