#include <game/play/session.hpp>

namespace skewfall::game {

void Session::advance(Milliseconds now) { game_.advance_to(time(now)); }

void Session::apply(rules::Input input, Milliseconds now) {
    if (paused()) return;
    advance(now);
    game_.apply(input);
}

void Session::pause(Milliseconds now) {
    if (paused()) return;
    advance(now);
    game_.release_all();
    paused_at_ = now;
}

void Session::resume(Milliseconds now) {
    origin_ = now - time(now);
    paused_at_.reset();
}

}  // namespace skewfall::game
