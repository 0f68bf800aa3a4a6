#pragma once

#include <cstddef>
#include <cstdint>

#include <game/rules/game.hpp>

namespace skewfall::game {

/// Counts the work that the rules do, in cells looked at. A stranger's mode can make every millisecond costly, so
/// whatever plays a game on does it through this, a stride at a time, and stops when the allowance is spent.
class WorkMeter {
public:
    WorkMeter(const rules::Mode& mode, std::int64_t allowance);

    /// Takes `game` one stride toward `time`, which must be later than its own.
    void stride(rules::Game& game, rules::Milliseconds time);
    void apply(rules::Game& game, rules::Input input);

    [[nodiscard]] bool spent() const { return left_ < 0; }
    [[nodiscard]] std::int64_t left() const { return left_; }
    void allow(std::int64_t allowance) { left_ = allowance; }

private:
    void charge(const rules::Game& game, rules::Milliseconds passed, std::size_t old_events);

    std::int64_t blocks_ = 1;  ///< Of the largest figure.
    std::int64_t left_;
};

}  // namespace skewfall::game
