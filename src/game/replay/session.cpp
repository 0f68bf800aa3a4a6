#include <algorithm>
#include <utility>

#include <game/replay/rerun.hpp>
#include <game/replay/session.hpp>

namespace skewfall::game {
namespace {

/// Room for some minutes of fast play, so that recording seldom allocates.
constexpr std::size_t spare_inputs = 8192;

}  // namespace

Session::Session(Replay replay)
    : replay_{std::move(replay)}, game_{recompute(replay_, &drought_)}, paused_at_{game_.time()} {
    replay_.inputs.reserve(replay_.inputs.size() + spare_inputs);
    replay_.outcome = outcome_of(game_);
    clear_events();
    release_all();
}

void Session::advance(Milliseconds now) {
    if (paused() || game_.ending()) return;
    const Milliseconds end = std::min<Milliseconds>(time(now), longest_game);
    while (game_.time() < end && !game_.ending() && !overworked()) game_.step_toward(end);
    if (overworked()) origin_ = now - game_.time();
    replay_.outcome = outcome_of(game_);
    replay_.date = date_now();
}

void Session::apply(rules::Input input, Milliseconds now) {
    if (paused()) return;
    advance(now);
    act(input);
}

void Session::pause(Milliseconds now) {
    if (paused()) return;
    advance(now);
    release_all();
    paused_at_ = now;
}

void Session::resume(Milliseconds now) {
    origin_ = now - time(now);
    paused_at_.reset();
}

void Session::clear_events() {
    drought_.follow(game_.mode(), game_.events());
    game_.clear_events();
    work_limit_ = game_.work() + frame_work;
}

void Session::act(rules::Input input) {
    if (game_.ending() || game_.is_down(input.action) == input.pressed) return;
    replay_.inputs.push_back({game_.time(), input});
    game_.apply(input);
    replay_.outcome = outcome_of(game_);
}

void Session::release_all() {
    for (const rules::Action action : game_.release_order()) act({action, false});
}

}  // namespace skewfall::game
