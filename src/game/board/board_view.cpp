#include <algorithm>
#include <cmath>
#include <utility>

#include <game/board/board_view.hpp>
#include <game/board/debris.hpp>
#include <game/board/depths.hpp>
#include <game/board/layout.hpp>
#include <game/board/sweep.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

/// A block that returns to `idle` when its shine has finished.
struct Shining {
    TintedClip idle;
};

/// A block of a full row, or in a blast. It has left the board, and lasts until `end`.
struct Dissolving {
    Milliseconds end{0};
    bool thinned = false;
};

constexpr Milliseconds wave_period{9000};
constexpr Milliseconds wave_step{40};
constexpr Milliseconds grey_out_time{600};

}  // namespace

BoardView::BoardView(Scene& scene, const BlockClipTable& clip_table, const GameFile& file, const rules::Game& game,
                     float show)
    : scene_{scene},
      clip_table_{clip_table},
      file_{file},
      board_{game.board()},
      columns_{game.board().width()},
      rows_{game.board().height()},
      slots_(static_cast<std::size_t>(columns_ * rows_)),
      show_{show},
      cascade_{file.mode},
      wave_start_{scene.time() + wave_period},
      fade_{game} {
    for (int y = 0; y < rows_; ++y)
        for (int x = 0; x < columns_; ++x)
            if (board_.at({x, y}).filled()) place({x, y});
    if (!game.ending()) dissolve(game.clearing_rows(), scene.time());
    if (game.ending() && game.ending() != rules::Ending::goal_reached) lost_at_ = scene.time() - grey_out_time;
}

void BoardView::apply(const rules::Event& event) {
    fade_.apply(event);
    if (!event.is<rules::GarbageArrived>()) show_fall(1);
    if (const auto* locked = event.as<rules::Locked>()) lock(*locked, event.time);
    if (const auto* cleared = event.as<rules::RowsCleared>()) dissolve(cleared->rows, event.time);
    if (const auto* collapsed = event.as<rules::RowsCollapsed>()) collapse(collapsed->rows);
    if (const auto* fired = event.as<rules::SpecialFired>()) set_off(*fired, event.time);
    if (const auto* emptied = event.as<rules::RowsEmptied>()) {
        board_.erase(emptied->rows);
        thin_dissolving();
    }
    if (const auto* fell = event.as<rules::BlocksFell>()) start_fall(event.time, fell->time);
    if (const auto* rose = event.as<rules::GarbageRose>()) raise_garbage(*rose, event.time);
    if (event.is<rules::Wiped>()) {
        dissolve(rules::RowSet{}.set(), event.time);
        collapse(rules::RowSet{}.set());
    }
    if (const auto* over = event.as<rules::GameOver>(); over != nullptr && over->ending != rules::Ending::goal_reached)
        lost_at_ = event.time;
}

void BoardView::animate() {
    for (const auto& [block, shining] : scene_.with<Shining>()) {
        if (scene_.progress(block).state != AnimationState::finished) continue;
        idle(block, shining.idle);
        scene_.remove<Shining>(block);
    }
    for (const auto& [block, dissolving] : scene_.with<Dissolving>())
        if (scene_.time() >= dissolving.end) scene_.destroy(block);
    if (!falling_.empty()) show_fall(share_of(scene_.time() - fall_start_, fall_time_));
    move_debris(scene_);
    if (lost_at_) grey_out();
    else run_wave();
    if (fade_.begun()) fade_stack();
}

void BoardView::fade_stack() {
    for (const Slot& slot : slots_) {
        if (!slot.block) continue;
        const float opacity = std::max(fade_.opacity(slot.locked, scene_.time()), least_opacity_);
        Color color = scene_.describe(slot.block).color;
        const auto alpha = faded(slot.block_clips->locked.tint, opacity).a;
        if (std::exchange(color.a, alpha) != alpha) scene_.set_color(slot.block, color);
    }
}

void BoardView::set_fit(BlockFit fit) {
    if (std::exchange(fit_, fit) == fit) return;
    for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x) {
            const Entity block = block_at({x, y});
            if (!block) continue;
            scene_.move_to(block, position({x, y}));
            scene_.set_size(block, glm::vec3{fit.edge});
        }
    }
    if (lost_at_) hide_overflow();
}

const TintedClip& BoardView::debris_of(rules::Point cell) const {
    rules::Cell alone = board_.at(cell);
    alone.joins = 0;
    return clip_table_.of(alone).locked;
}

void BoardView::place(rules::Point cell) {
    const BlockClips& block_clips = clip_table_.of(board_.at(cell));
    const Block block{.position = position(cell),
                      .size = glm::vec3{fit_.edge},
                      .color = block_clips.locked.tint,
                      .clip = block_clips.locked.clip,
                      .playback = clip_table_.idling(scene_, block_clips.locked.clip)};
    scene_.destroy(slots_[index(cell)].block);
    slots_[index(cell)] = {scene_.spawn(block), &block_clips};
}

void BoardView::idle(Entity block, const TintedClip& clip) {
    play_tinted(scene_, block, clip, clip_table_.idling(scene_, clip.clip));
}

/// Changes the art of the blocks whose joins have been cut.
void BoardView::rejoin() {
    for (int y = 0; y < board_.stack_height(); ++y) {
        for (int x = 0; x < columns_; ++x) {
            Slot& slot = slots_[index({x, y})];
            if (!slot.block) continue;
            const BlockClips& now = clip_table_.of(board_.at({x, y}));
            if (std::exchange(slot.block_clips, &now) == &now) continue;
            if (scene_.find<Shining>(slot.block) == nullptr) idle(slot.block, now.locked);
            else shine(slot, scene_.time() + scene_.describe(slot.block).playback.delay);
        }
    }
}

void BoardView::shine(const Slot& slot, Milliseconds start) {
    play_tinted(scene_, slot.block, slot.block_clips->shine, {.delay = start - scene_.time()});
    scene_.add(slot.block, Shining{slot.block_clips->locked});
}

void BoardView::lock(const rules::Locked& locked, Milliseconds time) {
    const rules::Piece& piece = locked.piece;
    const rules::Figure& figure = file_.mode.figures[piece.figure];
    board_.put(figure, piece, locked.specials);
    for (std::size_t block = 0; block < figure.blocks.size(); ++block) {
        const rules::Point cell = rules::cell_of(figure, piece, block);
        place(cell);
        slots_[index(cell)].locked = time;
        shine(slots_[index(cell)], time);
    }
}

void BoardView::dissolve(const rules::RowSet& rows, Milliseconds time) {
    full_ = rows;
    board_.cut(rows);
    rejoin();
    for (int y = 0; y < rows_; ++y) {
        if (!rows[static_cast<std::size_t>(y)]) continue;
        for (int x = 0; x < columns_; ++x) {
            const auto [block, block_clips, locked] = std::exchange(slots_[index({x, y})], {});
            if (!block) continue;
            const SpriteClip& clip = scene_.clip(block_clips->clear.clip);
            const Loops loops = clip.loops == forever ? 1 : clip.loops;
            const Sweep sweep = fit_sweep(file_, clip.duration() * loops);
            const Milliseconds start = time + sweep.step * x;
            play_tinted(scene_, block, block_clips->clear,
                        {.delay = start - scene_.time(), .loops = loops, .speed = sweep.speed});
            scene_.remove<Shining>(block);
            scene_.add(block, Dissolving{start + sweep.each});
            tumble({x, y}, file_.mode.clear_pause.count() > 0 ? start + sweep.each / 4 : time);
        }
    }
}

/// A cleared block leaps away from the middle of its row. Where play goes straight on it is small and dim, so that it
/// is not taken for the stack, and the ghost shows over it.
void BoardView::tumble(rules::Point cell, Milliseconds start) {
    const float outwards = (2 * static_cast<float>(cell.x) + 1) / static_cast<float>(columns_) - 1;
    const TintedClip& clip = debris_of(cell);
    const bool pauses = file_.mode.clear_pause.count() > 0;
    throw_debris(scene_, random_,
                 {.from = {cell.x, cell.y},
                  .clip = {clip.clip, clip.tint * (pauses ? Color{225, 225, 225} : Color{140, 140, 140})},
                  .start = start,
                  .velocity = {3.5f * outwards, 11 + std::min(static_cast<float>(full_.count()), 4.0f) * 1.5f},
                  .scatter = {1.5f, 3},
                  .life = Milliseconds{680},
                  .edge = pauses ? 0.6f : 0.42f,
                  .tumble = 480},
                 show_);
}

void BoardView::collapse(const rules::RowSet& rows) {
    board_.for_each_fall(rows, rows_, [this](rules::Point from, rules::Point to) {
        const Slot& slot = slots_[index(to)] = std::exchange(slots_[index(from)], {});
        if (slot.block) scene_.move_to(slot.block, position(to));
    });
    board_.remove(rows);
    rejoin();
    thin_dissolving();
}

/// Blocks that are still dissolving become flat and faint, and go behind the blocks that take their place.
void BoardView::thin_dissolving() {
    full_.reset();
    for (const auto& [block, dissolving] : scene_.with<Dissolving>()) {
        if (std::exchange(dissolving.thinned, true)) continue;
        scene_.move_by(block, {0, 0, depths::fading_row});
        scene_.set_size(block, {fit_.edge, fit_.edge, 0});
        scene_.set_color(block, faded(scene_.describe(block).color, 0.16f));
    }
}

void BoardView::set_off(const rules::SpecialFired& fired, Milliseconds time) {
    rules::set_off(board_, file_.mode, fired, full_, [&](rules::Point point, rules::Cell cell) {
        const Milliseconds start = time + blast_delay(file_.mode, fired.blast, point - fired.cell);
        if (cell.special != 0) shine(slots_[index(point)], start);
        else shatter(point, point - fired.cell, start);
    });
    rejoin();
}

/// Breaks a block at `start`. Its debris flies away from a blast that is at `offset` from it.
void BoardView::shatter(rules::Point cell, rules::Point offset, Milliseconds start) {
    const Entity block = std::exchange(slots_[index(cell)], {}).block;
    scene_.remove<Shining>(block);
    scene_.add(block, Dissolving{start});
    const glm::vec2 away =
        glm::vec2{offset.x, offset.y} / std::max(static_cast<float>(std::hypot(offset.x, offset.y)), 1.0f);
    throw_debris(scene_, random_,
                 {.from = {cell.x, cell.y},
                  .clip = debris_of(cell),
                  .start = start,
                  .count = 2,
                  .velocity = away * 9.0f + glm::vec2{0, 11},
                  .scatter = {4, 6},
                  .life = Milliseconds{700},
                  .edge = 0.52f,
                  .tumble = 620},
                 show_);
}

void BoardView::start_fall(Milliseconds start, Milliseconds time) {
    falling_ = cascade_.fall(board_);
    for (const rules::Point to : falling_) slots_[index(to)] = std::exchange(slots_[index({to.x, to.y + 1})], {});
    fall_start_ = start;
    fall_time_ = time;
}

/// Moves the falling blocks `share` of the way into their cells. At 1 they have landed.
void BoardView::show_fall(float share) {
    for (const rules::Point cell : falling_)
        scene_.move_to(block_at(cell), position(cell) + glm::vec3{0, 1 - share, 0});
    if (share == 1) falling_ = {};
}

void BoardView::raise_garbage(const rules::GarbageRose& rose, Milliseconds time) {
    board_.raise_garbage(rose.hole, rose.special);
    for (int x = 0; x < columns_; ++x) {
        scene_.destroy(block_at({x, rows_ - 1}));
        for (int y = rows_ - 1; y > 0; --y) {
            const Slot& slot = slots_[index({x, y})] = slots_[index({x, y - 1})];
            if (slot.block) scene_.move_to(slot.block, position({x, y}));
        }
        slots_[index({x, 0})] = {};
        if (!board_.at({x, 0}).filled()) continue;
        place({x, 0});
        shine(slots_[index({x, 0})], time);
    }
}

void BoardView::run_wave() {
    for (Milliseconds due = wave_start_ + wave_step * wave_front_; due <= scene_.time(); due += wave_step) {
        for (int x = std::max(wave_front_ - rows_ + 1, 0); x <= std::min(wave_front_, columns_ - 1); ++x)
            if (const Slot& slot = slots_[index({x, wave_front_ - x})]; slot.block && show_ > 0) shine(slot, due);
        if (++wave_front_ < columns_ + rows_) continue;
        wave_front_ = 0;
        wave_start_ = std::max(wave_start_ + wave_period, scene_.time() + wave_step);
        return;
    }
}

/// Turns the stack grey from the floor up, and throws coloured debris.
void BoardView::grey_out() {
    if (grey_rows_ == 0) hide_overflow();
    const float share = show_ == 0 ? 1 : share_of(scene_.time() - *lost_at_, grey_out_time);
    const int reached = share < 1 ? static_cast<int>(share * static_cast<float>(file_.mode.rows)) : rows_;
    for (; grey_rows_ < reached; ++grey_rows_) {
        for (int x = 0; x < columns_; ++x) {
            const auto [block, block_clips, locked] = slots_[index({x, grey_rows_})];
            if (!block) continue;
            idle(block, block_clips->greyed);
            scene_.remove<Shining>(block);
            if (share == 1) continue;
            throw_debris(scene_, random_,
                         {.from = {x, grey_rows_},
                          .clip = debris_of({x, grey_rows_}),
                          .start = scene_.time(),
                          .velocity = {0, 2},
                          .scatter = {3, 2},
                          .life = Milliseconds{450}},
                         show_);
        }
    }
}

/// Hides the blocks that were pushed above the room that a layout gives the well.
void BoardView::hide_overflow() {
    for (int y = well_rows(file_.mode); y < rows_; ++y)
        for (int x = 0; x < columns_; ++x)
            if (const Entity block = block_at({x, y})) scene_.set_size(block, glm::vec3{0});
}

}  // namespace skewfall::game
