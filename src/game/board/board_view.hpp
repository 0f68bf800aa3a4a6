#pragma once

#include <span>
#include <vector>

#include <game/board/block_clip_table.hpp>
#include <game/board/block_fit.hpp>
#include <game/board/stack_fade.hpp>
#include <game/rules/game.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {

/// Mirrors the locked blocks of a game as entities: cell (x, y) is at (x, y, 0), unless it is falling there.
/// It never changes the game. The scene's
/// clock is the game's. The constructor's arguments must outlive it.
class BoardView {
public:
    BoardView(Scene& scene, const BlockClipTable& clip_table, const GameFile& file, const rules::Game& game,
              float show);

    /// The share of debris that is thrown, as in `ViewStyle::show`. At 0 there is no wave of shine either.
    void set_show(float show) { show_ = show; }

    /// Events must come in order, with none left out.
    void apply(const rules::Event& event);
    /// Brings the animations up to the scene's time. Call it after each `Scene::advance_to`.
    void animate();
    void set_fit(BlockFit fit);

    /// A stack that turns invisible fades only as far as this.
    void set_least_opacity(float opacity) { least_opacity_ = opacity; }

    /// Null for an empty cell, and for one in a full row, which has begun to dissolve.
    [[nodiscard]] Entity block_at(rules::Point cell) const { return slots_[index(cell)].block; }

private:
    struct Slot {
        Entity block;
        const BlockClips* block_clips = nullptr;
        Milliseconds locked = StackFade::long_ago;
    };

    [[nodiscard]] std::size_t index(rules::Point cell) const {
        return static_cast<std::size_t>(std::ptrdiff_t{cell.y} * columns_ + cell.x);
    }
    [[nodiscard]] glm::vec3 position(rules::Point cell) const { return fit_.position({cell.x, cell.y}); }
    /// The art of the block in `cell`, as it looks alone.
    [[nodiscard]] const TintedClip& debris_of(rules::Point cell) const;

    void place(rules::Point cell);
    void idle(Entity block, const TintedClip& clip);
    void rejoin();
    void shine(const Slot& slot, Milliseconds start);
    void lock(const rules::Locked& locked, Milliseconds time);
    void dissolve(const rules::RowSet& rows, Milliseconds time);
    void tumble(rules::Point cell, Milliseconds start);
    void collapse(const rules::RowSet& rows);
    void thin_dissolving();
    void set_off(const rules::SpecialFired& fired, Milliseconds time);
    void shatter(rules::Point cell, rules::Point offset, Milliseconds start);
    void start_fall(Milliseconds start, Milliseconds time);
    void show_fall(float share);
    void raise_garbage(const rules::GarbageRose& rose, Milliseconds time);
    void run_wave();
    void grey_out();
    void fade_stack();
    void hide_overflow();

    Scene& scene_;
    const BlockClipTable& clip_table_;
    const GameFile& file_;
    rules::Board board_;  ///< As the events so far have left it, but already cut where rows are dissolving.
    rules::RowSet full_;  ///< The rows that are dissolving.
    int columns_;
    int rows_;
    std::vector<Slot> slots_;
    BlockFit fit_;
    float show_;
    rules::Random random_{1};

    rules::Cascade cascade_;
    std::span<const rules::Point> falling_;  ///< The blocks that are on their way down from the row above.
    Milliseconds fall_start_{0};
    Milliseconds fall_time_{0};

    Milliseconds wave_start_;
    int wave_front_ = 0;  ///< The diagonal, x + y, that the wave of shine reaches next.
    std::optional<Milliseconds> lost_at_;
    int grey_rows_ = 0;

    StackFade fade_;
    float least_opacity_ = 0;
};

}  // namespace skewfall::game
