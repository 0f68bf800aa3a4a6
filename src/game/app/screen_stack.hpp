#pragma once

#include <memory>
#include <span>
#include <vector>

#include <game/app/screen.hpp>

namespace skewfall::game {

/// The open screens, latest on top. A change waits until the screen that asked for it has returned, so a screen
/// may close itself, and the next event goes to the new top.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { changes_.push_back(std::move(screen)); }
    void pop() { changes_.push_back(nullptr); }
    /// Pops them all. Changes that were waiting are dropped.
    void clear() { changes_ = std::vector<std::unique_ptr<Screen>>(screens_.size()); }

    /// Pops those above `screen`, which must be open. Changes that were waiting are dropped.
    void pop_to(const Screen& screen);

    /// Applies the pending changes.
    void settle(Milliseconds now);
    [[nodiscard]] bool empty() const { return screens_.empty(); }

    /// Whether any screen `runs_when_covered`.
    [[nodiscard]] bool runs_when_covered() const;
    /// The stack must not be empty.
    [[nodiscard]] const Screen& top() const { return *screens_.back(); }
    [[nodiscard]] const Screen& bottom() const { return *screens_.front(); }

    void relabel();
    void handle(const TimedEvent& event);
    void update(Milliseconds now);
    void draw(Painter& painter, Milliseconds now);

private:
    [[nodiscard]] std::span<const std::unique_ptr<Screen>> visible() const;

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> changes_;  ///< Null stands for a pop.
};

}  // namespace skewfall::game
