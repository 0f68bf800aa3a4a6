#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

void MenuScreen::handle(const TimedEvent& timed) {
    menu_.handle(timed);
    if (menu_move(timed.event) != MenuMove::back) return;
    context_.sounds.play(Cue::menu_back);
    go_back();
}

std::vector<Hint> MenuScreen::menu_hints(std::string verb) const {
    return {{{"↑", "↓"}, "Choose"}, {{accept_label(context_.device)}, std::move(verb)}};
}

ShortText ranked_text(const Record& record) {
    return record.ranked_by_time() ? clock_text(record.outcome.time) : count_text(record.outcome.score);
}

}  // namespace skewfall::game
