#include <algorithm>
#include <utility>

#include <game/app/screen_stack.hpp>

namespace skewfall::game {

void ScreenStack::pop_to(const Screen& screen) {
    const auto found = std::ranges::find(screens_, &screen, &std::unique_ptr<Screen>::get);
    changes_ = std::vector<std::unique_ptr<Screen>>(static_cast<std::size_t>(screens_.end() - found) - 1);
}

bool ScreenStack::runs_when_covered() const { return std::ranges::any_of(screens_, &Screen::runs_when_covered); }

void ScreenStack::settle(Milliseconds now) {
    while (!changes_.empty()) {
        Screen* active = empty() ? nullptr : screens_.back().get();
        for (std::unique_ptr<Screen>& pushed : std::exchange(changes_, {})) {
            if (pushed && active != nullptr) active->deactivate(now);
            active = nullptr;
            if (pushed) screens_.emplace_back(std::move(pushed))->relabel();
            else if (!empty()) screens_.pop_back();
        }
        if (!empty()) screens_.back()->activate(now);
    }
}

void ScreenStack::relabel() {
    for (const auto& screen : screens_) screen->relabel();
}

void ScreenStack::handle(const TimedEvent& event) {
    if (!empty()) screens_.back()->handle(event);
    settle(event.time);
}

void ScreenStack::update(Milliseconds now) {
    for (const auto& screen : std::span{screens_}.first(screens_.size() - visible().size()))
        if (screen->runs_when_covered()) screen->update(now);
    for (const auto& screen : visible()) screen->update(now);
    settle(now);
}

void ScreenStack::draw(Painter& painter, Milliseconds now) {
    for (const auto& screen : visible()) screen->draw(painter, now);
}

std::span<const std::unique_ptr<Screen>> ScreenStack::visible() const {
    if (empty()) return {};
    std::size_t lowest = screens_.size() - 1;
    while (lowest > 0 && screens_[lowest]->is_overlay()) --lowest;
    return std::span{screens_}.subspan(lowest);
}

}  // namespace skewfall::game
