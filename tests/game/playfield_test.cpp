#include <algorithm>

#include <game/board/sweep.hpp>

#include "mirror.hpp"
#include "support/catch.hpp"
#include "support/chain_mode.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
using test::Mirror;

TEST_CASE("the blocks mirror the rules through random play, at any frame rate") {
    const Milliseconds pause = GENERATE(0ms, 300ms);
    // Small figures in a narrow well clear rows by luck.
    rules::Mode mode{.columns = 3,
                     .rows = 12,
                     .hidden_rows = 4,
                     .figures = {{.name = "T", .blocks = {{0, 0}}},
                                 {.name = "Pair", .blocks = {{0, 0}, {0, 1}}},
                                 {.name = "Corner", .blocks = {{0, 0}, {0, 1}, {1, 0}}}},
                     .clear_pause = pause};
    const std::string_view well = GENERATE("plain", "garbage", "shaped");
    if (well != "plain") mode.top_out = rules::TopOut::wipe;
    if (well == "garbage") mode.garbage_rows = 3;
    if (well == "shaped") mode.walls = {{0, 2}, {0}, {}, {}, {2}};
    int lines = 0;
    for (rules::Seed seed = 0; seed < 8; ++seed) {
        Mirror mirror{test::file_of(mode), seed};
        rules::Random random{seed};
        for (int frame = 0; frame < 400 && !mirror.game.ending(); ++frame) {
            test::tap(mirror.game, frame % 6 < 3 ? rules::Action::left : rules::Action::right);
            for (auto presses = random.below(4); presses > 0; --presses)
                test::tap(mirror.game, rules::actions[random.below(rules::actions.size())]);
            mirror.frame(Milliseconds{random.below(10) == 0 ? 900 : random.below(60)});

            INFO("seed " << seed << ", frame " << frame);
            REQUIRE(mirror.shows_board());
            REQUIRE(mirror.shows(mirror.field.piece(), mirror.game.piece()));
            const auto ghost = mirror.game.ghost();
            REQUIRE(mirror.shows(mirror.field.ghost(), ghost == mirror.game.piece() ? std::nullopt : ghost));
        }
        lines += mirror.game.tally().lines;
    }
    CHECK(lines > 10);
}

TEST_CASE("the blocks mirror the rules through blasts and cascades, and no fire outlasts a pause") {
    const game::Theme connected = game::load_theme(test::source_path("assets/themes/enamel/theme.xml")).value();
    int specials = 0;
    for (rules::Seed seed = 0; seed < 12; ++seed) {
        Mirror mirror{test::file_of(rules::random_chain_mode(seed)), seed,
                      seed < 3 ? connected : test::shipped_theme()};
        mirror.view_style.reduced_motion = seed % 5 == 0;
        const auto is_fire = [&mirror](Entity block) { return mirror.field.scene().describe(block).glow == 1; };
        rules::Random random{seed};
        for (int frame = 0; frame < 300; ++frame) {
            test::tap(mirror.game, frame % 6 < 3 ? rules::Action::left : rules::Action::right);
            for (auto presses = random.below(4); presses > 0; --presses)
                test::tap(mirror.game, rules::actions[random.below(rules::actions.size())]);
            mirror.frame(Milliseconds{random.below(10) == 0 ? 900 : random.below(60)});

            INFO("seed " << seed << ", frame " << frame);
            REQUIRE(mirror.shows_board());
            if (mirror.game.piece() && mirror.file.mode.clear_pause > 0ms)
                REQUIRE(std::ranges::none_of(mirror.field.scene().blocks(), is_fire));
        }
        specials += mirror.game.tally().specials;
    }
    CHECK(specials > 50);
}

TEST_CASE("a special shows in the piece in play") {
    rules::Mode mode = test::bar_mode();
    mode.specials = {{.one_block_every = 1}};
    Mirror mirror{test::file_of(mode)};
    mirror.frame(0ms);
    const Entity block = mirror.field.piece().blocks()[mirror.game.piece_specials().block];
    CHECK(mirror.field.scene().describe(block).color == mirror.field.clip_table().of_special(1).idle.tint);
    CHECK(mirror.field.clip_table().of_special(1).idle.tint != mirror.field.clip_table().of({0}).idle.tint);
}

TEST_CASE("a full row dissolves from left to right within the pause, and leaves nothing behind") {
    Mirror mirror{test::file_of(test::bar_mode())};
    mirror.frame(0ms);
    const Scene& scene = mirror.field.scene();
    const std::size_t at_rest = scene.block_count();
    const auto dissolving = [&] {
        std::vector<int> columns;
        for (const Entity block : scene.blocks())
            if (scene.describe(block).clip == mirror.field.clip_table().of({0}).clear.clip)
                columns.push_back(static_cast<int>(scene.position(block).x));
        std::ranges::sort(columns);
        return columns;
    };

    test::tap(mirror.game, rules::Action::hard_drop);
    std::vector<std::vector<int>> stages;
    for (int step = 0; step < 300; ++step) {
        mirror.frame(1ms);
        if (stages.empty() || stages.back() != dissolving()) stages.push_back(dissolving());
    }
    CHECK(stages == std::vector<std::vector<int>>{{0, 1, 2, 3, 4}, {1, 2, 3, 4}, {2, 3, 4}, {3, 4}, {4}, {}});

    mirror.frame(2s);
    CHECK(scene.block_count() == at_rest);
}

TEST_CASE("a block shines as it locks and when the wave passes, and idles between") {
    Mirror mirror{test::file_of({.gravity = {rules::Microseconds{0}}})};
    const rules::Piece piece = mirror.game.ghost().value();
    const rules::Point cell = rules::cell_of(mirror.file.mode.figures[piece.figure], piece, 0);
    test::tap(mirror.game, rules::Action::hard_drop);

    const game::BlockClips& block_clips = mirror.field.clip_table().of({piece.figure});
    std::vector<ClipId> clips;
    while (mirror.time < 12s) {
        mirror.frame(50ms);
        const ClipId clip = mirror.field.scene().describe(mirror.field.board().block_at(cell)).clip;
        if (clips.empty() || clips.back() != clip) clips.push_back(clip);
    }
    CHECK(clips ==
          std::vector{block_clips.shine.clip, block_clips.idle.clip, block_clips.shine.clip, block_clips.idle.clip});
}

TEST_CASE("a mode's own art wins over the theme's, role by role") {
    game::GameFile file = test::file_of(test::bar_mode());
    const Color red{255, 0, 0};
    file.figures[0].blocks[1].idle = SharedClip{.frames = {{{.tint = red}}}};
    game::ThemeArt art{test::shipped_theme()};
    const game::BlockClipTable clip_table{art, file};
    const Scene scene = art.new_scene();

    CHECK(scene.clip(clip_table.of({0, 1}).idle.clip).frames[0].payload == Sprite{.tint = red});
    CHECK(clip_table.of({0, 1}).accent == red);
    CHECK(clip_table.of({0, 1}).clear.clip == clip_table.of({0, 0}).clear.clip);
    CHECK(scene.clip(clip_table.of({0, 0}).idle.clip).frames[0].payload.texture);
}

TEST_CASE("a sweep fits any pause and any width") {
    const int columns = GENERATE(1, 4, 10, 200, 512);
    const Milliseconds pause = GENERATE(1ms, 40ms, 300ms, 5000ms);
    const game::Sweep sweep = game::fit_sweep({.mode = {.columns = columns, .clear_pause = pause}}, 280ms);
    CHECK(sweep.each > 0ms);
    CHECK(sweep.step * (columns - 1) + sweep.each <= pause);
    CHECK(sweep.speed >= 1);
    CHECK((sweep.step > 0ms || pause.count() <= columns));
}

TEST_CASE("gaps between blocks are whole pixels and never close") {
    for (int cell = 3; cell < 130; ++cell) {
        const auto pixels = static_cast<float>(cell);
        const game::BlockFit fit = game::fit_on_pixels(20.0f / 21, pixels);
        const float left = (0.5f + fit.nudge - fit.edge / 2) * pixels;
        const float width = fit.edge * pixels;
        CHECK(std::abs(left - std::round(left)) < 0.001f);
        CHECK(std::abs(width - std::round(width)) < 0.001f);
        CHECK(std::round(width) < pixels);
    }
}
