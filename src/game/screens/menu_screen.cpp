#include <game/screens/menu_screen.hpp>

namespace skewfall::game {

void MenuScreen::handle(const TimedEvent& timed) {
    menu_.handle(timed);
    if (menu_move(timed.event) != MenuMove::back) return;
    context_.sounds.play(Cue::menu_back);
    go_back();
}

std::string MenuScreen::back_label() const { return context_.back_label(); }

std::vector<Hint> MenuScreen::menu_hints(std::string verb) const {
    return {{{"↑", "↓"}, "Choose"}, {{context_.accept_label()}, std::move(verb)}};
}

ShortText ranked_text(const Record& record) {
    return record.ranked_by_time ? clock_text(record.outcome.time) : count_text(record.outcome.score);
}

}  // namespace skewfall::game
