#include <algorithm>
#include <array>
#include <string_view>

#include <game/board/debris.hpp>
#include <game/board/sweep.hpp>
#include <tools/preview/loop.hpp>
#include <tools/preview/sample_pieces.hpp>

namespace skewfall::preview {
namespace {

/// From the top. Digits are pieces, in the order that they drop, and # is garbage. They fill their four rows, so once
/// those have cleared the board is as it began.
constexpr std::array<std::string_view, 6> full_board{
    "7755888669",  //
    "7553844669",  //
    "7033114429",  //
    "0003112229",  //
    "######.###",  //
    "##.#######",
};
constexpr std::string_view drop_order = "TOLTZSOJLI";
constexpr int last_drop = static_cast<int>(drop_order.size()) - 1;
constexpr int well_columns = 10;
constexpr int well_rows = 12;
constexpr float wall_thickness = 0.4f;

constexpr Milliseconds fall_time{140};
constexpr Milliseconds last_drop_time{800};  ///< From when the last piece appears until it locks.
/// From that lock until the first piece appears again. No debris is left by then.
constexpr Milliseconds clear_time{1000};
constexpr Milliseconds start_offset{500};  ///< Time zero is this far into `last_drop_time`, when the board looks best.
constexpr Milliseconds least_board_period{4000};
constexpr Milliseconds longest_fitted_idle{12'000};

/// Marks the blocks that stay as they are.
struct StaticBlock {};

struct SampleBlock {
    glm::vec2 cell;
    game::LookClips look;
    game::LookClips row_look;  ///< With the joins that are left once its row is cut out. Garbage always has those.
    game::TintedClip ghost;
};

/// The highest are last.
std::vector<SampleBlock> blocks_marked(char mark, const SampleLook& look, const SampleLook& ghost) {
    std::vector<SampleBlock> blocks;
    for (std::size_t y = 0; y < full_board.size(); ++y) {
        for (std::size_t x = 0; x < well_columns; ++x) {
            if (full_board[full_board.size() - 1 - y][x] != mark) continue;
            const rules::Joins joins = rules::joins_in_text(full_board, {static_cast<int>(x), static_cast<int>(y)});
            blocks.push_back({{x, y},
                              look.with(joins),
                              look.with(joins & rules::join::horizontal),
                              game::ghost_of(look.with(joins), ghost.with(joins))});
        }
    }
    return blocks;
}

/// Spawns the pieces again for each time. It keeps no state, so time can run in either direction.
class BoardScript {
public:
    BoardScript(const SamplePieces& samples, Milliseconds period)
        : period_{period}, drop_interval_{(period - last_drop_time - clear_time) / last_drop} {
        for (int index = 0; index <= last_drop; ++index) {
            const auto piece = std::ranges::find_if(samples.pieces, [index](const SamplePieces::Piece& each) {
                return each.figure.name.front() == drop_order[static_cast<std::size_t>(index)];
            });
            drops_.push_back(
                {.blocks = blocks_marked(static_cast<char>('0' + index), piece->look, samples.ghost),
                 .debris = {piece->look.locked, piece->look.locked_tint},
                 .appears = drop_interval_ * index,
                 .locks = drop_interval_ * index + (index == last_drop ? last_drop_time : drop_interval_)});
        }
    }

    void operator()(Scene& scene) const {
        for (const Entity block : scene.blocks())
            if (scene.find<StaticBlock>(block) == nullptr) scene.destroy(block);
        const Milliseconds now = into_period(scene.time() + drops_.back().appears + start_offset);
        const Milliseconds since_full = now - drops_.back().locks;
        rules::Random random{1};
        for (const Drop& drop : drops_) {
            if (since_full.count() >= 0) dissolve(scene, drop, since_full, random);
            else if (now >= drop.locks) rest(scene, drop, now - drop.locks);
            else if (now >= drop.appears) fall(scene, drop, drop.locks - now);
        }
        game::move_debris(scene);
    }

private:
    struct Drop {
        std::vector<SampleBlock> blocks;  ///< Where it lands.
        game::TintedClip debris;
        Milliseconds appears;
        Milliseconds locks;
    };

    [[nodiscard]] Milliseconds into_period(Milliseconds time) const { return (time % period_ + period_) % period_; }

    [[nodiscard]] Block idling(const Scene& scene, game::TintedClip idle, glm::vec2 cell) const {
        Playback playback = looping(scene.clip(idle.clip), period_);
        playback.delay = -into_period(scene.time());
        return {.position = {cell, 0}, .color = idle.tint, .clip = idle.clip, .playback = playback};
    }

    /// As in the game, a clip that would never end plays once.
    static Loops finite_loops(const SpriteClip& clip) { return clip.loops == forever ? 1 : clip.loops; }

    void fall(Scene& scene, const Drop& drop, Milliseconds left) const {
        const float fallen = std::max(1 - Seconds{left} / Seconds{fall_time}, 0.0f);
        const float lift = (well_rows - 1 - drop.blocks.back().cell.y) * (1 - fallen * fallen);
        for (const SampleBlock& each : drop.blocks) {
            scene.spawn(idling(scene, {each.look.idle, each.look.tint}, each.cell + glm::vec2{0, lift}));
            Block ghost = idling(scene, each.ghost, each.cell);
            ghost.position.z = -0.01f;
            ghost.size.z = 0;
            scene.spawn(ghost);
        }
    }

    void rest(Scene& scene, const Drop& drop, Milliseconds since_lock) const {
        for (const SampleBlock& each : drop.blocks) {
            const SpriteClip& shine = scene.clip(each.look.shine);
            Block block = idling(scene, {each.look.locked, each.look.locked_tint}, each.cell);
            if (since_lock < shine.duration() * finite_loops(shine)) {
                block.clip = each.look.shine;
                block.playback = {.delay = -since_lock};
            }
            scene.spawn(block);
        }
    }

    void dissolve(Scene& scene, const Drop& drop, Milliseconds since_full, rules::Random& random) const {
        for (const SampleBlock& each : drop.blocks) {
            const SpriteClip& clear = scene.clip(each.row_look.clear);
            const game::Sweep sweep = game::fit_sweep(usual_mode_, clear.duration() * finite_loops(clear));
            const Milliseconds delay = sweep.step * static_cast<int>(each.cell.x) - since_full;
            if ((delay + sweep.each).count() > 0)
                scene.spawn({.position = {each.cell, 0},
                             .color = each.row_look.locked_tint,
                             .clip = each.row_look.clear,
                             .playback = {delay, finite_loops(clear), sweep.speed}});
            game::throw_debris(scene, random,
                               {.from = each.cell,
                                .clip = drop.debris,
                                .start = scene.time() + delay + sweep.each / 4,
                                .velocity = {0, 7},
                                .scatter = {3, 4}});
        }
    }

    game::GameFile usual_mode_;
    Milliseconds period_;
    Milliseconds drop_interval_;  ///< From one piece to the next.
    std::vector<Drop> drops_;
};

void add_well(PreviewScene& preview_scene, const game::ThemeColors& colors) {
    constexpr UserRect inside{-0.5, well_columns - 0.5, well_rows - 0.5, -0.5};
    preview_scene.backings.push_back({inside, colors.well});
    for (int x = 1; x < well_columns; ++x)
        preview_scene.backings.push_back({{x - 0.5, x - 0.5, inside.top, inside.bottom}, colors.grid});
    for (int y = 1; y < well_rows; ++y)
        preview_scene.backings.push_back({{inside.left, inside.right, y - 0.5, y - 0.5}, colors.grid});

    const glm::vec2 size{well_columns, well_rows};
    const glm::vec2 middle = (size - 1.0f) / 2.0f;
    const glm::vec2 reach = (size + wall_thickness) / 2.0f;
    const auto add_wall = [&](glm::vec2 offset, glm::vec2 extent) {
        preview_scene.scene.spawn({.position = {middle + offset, 0}, .size = {extent, 1}, .color = colors.wall});
    };
    add_wall({-reach.x, 0}, {wall_thickness, size.y});
    add_wall({reach.x, 0}, {wall_thickness, size.y});
    add_wall({0, -reach.y}, {size.x + 2 * wall_thickness, wall_thickness});
}

}  // namespace

Milliseconds board_period(const Scene& scene, const SamplePieces& samples) {
    Milliseconds longest{1};
    for (const SamplePieces::Piece& piece : samples.pieces) {
        for (const ClipId clip : {piece.look.idle, piece.look.locked}) {
            const SpriteClip& idle = scene.clip(clip);
            if (idle.frames.size() > 1 && idle.duration() <= longest_fitted_idle)
                longest = std::max(longest, idle.duration());
        }
    }
    return rounded_up(least_board_period, longest);
}

void add_board(PreviewScene& preview_scene, const SamplePieces& samples) {
    Scene& scene = preview_scene.scene;
    add_well(preview_scene, samples.colors);
    for (const SampleBlock& each : blocks_marked('#', samples.garbage, samples.ghost))
        scene.spawn({.position = {each.cell, 0},
                     .color = each.row_look.locked_tint,
                     .clip = each.row_look.locked,
                     .playback = looping(scene.clip(each.row_look.locked), preview_scene.period)});
    for (const Entity block : scene.blocks()) scene.add<StaticBlock>(block);
    preview_scene.bounds = preview_scene.bounds | scene.bounds();
    preview_scene.arrange = BoardScript{samples, preview_scene.period};
    preview_scene.arrange(scene);
}

}  // namespace skewfall::preview
