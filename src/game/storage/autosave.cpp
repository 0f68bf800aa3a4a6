#include <utility>

#include <game/storage/autosave.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds checkpoint_period{2000};

}  // namespace

Autosave::~Autosave() {
    const Replay& replay = session_.replay();
    if (replay.outcome.ending) finish();
    else if (!has_own_pieces(replay)) abandon();
    else if (!closed_ && !replay.bot) archive_.keep(replay);
}

void Autosave::update() {
    const Replay& replay = session_.replay();
    if (replay.outcome.ending) finish();
    if (closed_ || replay.bot || !has_own_pieces(replay)) return;
    const Milliseconds at_risk = replay.outcome.time - checkpoint_time_;
    if (at_risk < (session_.paused() ? Milliseconds{1} : checkpoint_period)) return;
    archive_.checkpoint(replay);
    checkpoint_time_ = replay.outcome.time;
}

void Autosave::finish() {
    if (std::exchange(closed_, true)) return;
    if (has_own_pieces(session_.replay())) archive_.save(session_.replay());
    else archive_.discard(session_.replay());
}

void Autosave::abandon() {
    if (session_.replay().outcome.ending) finish();
    else if (!std::exchange(closed_, true)) archive_.discard(session_.replay());
}

}  // namespace skewfall::game
