#include <algorithm>

#include <game/view/playfield.hpp>
#include <game/view/sweep.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// A game and its blocks, kept in step.
struct Mirror {
    game::GameFile file;
    rules::Game game;
    game::Playfield field{test::shipped_theme(), file, game};
    game::Layout layout = game::lay_out({0, 0, 1280, 720}, file.mode, {});
    Milliseconds time{0};

    explicit Mirror(game::GameFile given, rules::Seed seed = 1) : file{std::move(given)}, game{file.mode, {}, seed} {}

    void frame(Milliseconds step) {
        time += step;
        game.advance_to(time);
        field.follow(game, time);
        field.arrange(game, layout);
        game.clear_events();
    }

    [[nodiscard]] bool shows_board() const {
        const rules::RowSet full = game.board().full_rows();
        for (int y = 0; y < game.board().height(); ++y) {
            for (int x = 0; x < game.board().width(); ++x) {
                const rules::Cell cell = game.board().at({x, y});
                const Entity block = field.board().block_at({x, y});
                if (static_cast<bool>(block) != (cell.filled() && !full[static_cast<std::size_t>(y)])) return false;
                if (block && !wears(block, {x, y}, field.wardrobe().of(cell))) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool wears(Entity block, glm::vec2 cell, const game::Outfit& outfit) const {
        const Block seen = field.scene().describe(block);
        return seen.position == glm::vec3{cell, 0} &&
               (game.ending() || seen.clip == outfit.idle.clip || seen.clip == outfit.shine.clip);
    }

    [[nodiscard]] bool shows(const game::FigureView& view, std::optional<rules::Piece> piece) const {
        if (!piece) return view.blocks().empty();
        const rules::Figure& figure = file.mode.figures[piece->figure];
        if (view.blocks().size() != figure.blocks.size()) return false;
        for (std::size_t index = 0; index < figure.blocks.size(); ++index) {
            const rules::Point cell = rules::cell_of(figure, *piece, index);
            if (glm::vec2{field.scene().position(view.blocks()[index])} != glm::vec2{cell.x, cell.y}) return false;
        }
        return true;
    }
};

}  // namespace

TEST_CASE("the blocks mirror the rules through random play, at any frame rate") {
    const Milliseconds pause = GENERATE(0ms, 300ms);
    // Small figures in a narrow well clear rows by luck.
    const rules::Mode mode{.columns = 3,
                           .rows = 12,
                           .hidden_rows = 4,
                           .figures = {{.name = "T", .blocks = {{0, 0}}},
                                       {.name = "Pair", .blocks = {{0, 0}, {0, 1}}},
                                       {.name = "Corner", .blocks = {{0, 0}, {0, 1}, {1, 0}}}},
                           .clear_pause = pause};
    int lines = 0;
    for (rules::Seed seed = 0; seed < 16; ++seed) {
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
    CHECK(lines > 20);
}

TEST_CASE("a full row dissolves from left to right within the pause, and leaves nothing behind") {
    Mirror mirror{test::file_of(test::bar_mode())};
    mirror.frame(0ms);
    const Scene& scene = mirror.field.scene();
    const std::size_t at_rest = scene.block_count();
    const auto dissolving = [&] {
        std::vector<int> columns;
        for (const Entity block : scene.blocks())
            if (scene.describe(block).clip == mirror.field.wardrobe().of({0}).clear.clip)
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

    const game::Outfit& outfit = mirror.field.wardrobe().of({piece.figure});
    std::vector<ClipId> clips;
    while (mirror.time < 12s) {
        mirror.frame(50ms);
        const ClipId clip = mirror.field.scene().describe(mirror.field.board().block_at(cell)).clip;
        if (clips.empty() || clips.back() != clip) clips.push_back(clip);
    }
    CHECK(clips == std::vector{outfit.shine.clip, outfit.idle.clip, outfit.shine.clip, outfit.idle.clip});
}

TEST_CASE("a mode's own art wins over the theme's, role by role") {
    game::GameFile file = test::file_of(test::bar_mode());
    const Color red{255, 0, 0};
    file.figures[0].blocks[1].idle = detail::Animation{.clip = {.frames = {{{.tint = red}}}}};
    Scene scene;
    const game::Wardrobe wardrobe{scene, test::shipped_theme(), file};

    CHECK(scene.clip(wardrobe.of({0, 1}).idle.clip).frames[0].payload == Sprite{.tint = red});
    CHECK(wardrobe.of({0, 1}).accent == red);
    CHECK(wardrobe.of({0, 1}).clear.clip == wardrobe.of({0, 0}).clear.clip);
    CHECK(scene.clip(wardrobe.of({0, 0}).idle.clip).frames[0].payload.texture);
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
