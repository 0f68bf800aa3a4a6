#pragma once

#include <algorithm>
#include <optional>

#include <game/rules/game.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {

/// How much of each locked block shows, in a mode whose stack turns invisible. All of it shows once the game is over.
class StackFade {
public:
    /// The lock time of a block that was there before the view. It is already hidden in a game that has begun.
    static constexpr Milliseconds long_ago = -2 * rules::max_delay;

    explicit StackFade(const rules::Game& game) : rule_{game.mode().invisibility}, over_{game.ending().has_value()} {
        reach_level(game.tally().level, game.time().count() > 0 ? long_ago : game.time());
    }

    void apply(const rules::Event& event) {
        if (const auto* up = event.as<rules::LevelUp>()) reach_level(up->level, event.time);
        over_ = over_ || event.is<rules::GameOver>();
    }

    /// Whether any block may have faded.
    [[nodiscard]] bool begun() const { return since_.has_value(); }

    /// From 0 to 1.
    [[nodiscard]] float opacity(Milliseconds locked, Milliseconds now) const {
        constexpr Milliseconds fade_time{700};
        if (!rule_ || !since_ || over_) return 1;
        return 1 - share_of(now - std::max(locked, *since_) - rule_->after, fade_time);
    }

private:
    void reach_level(int level, Milliseconds time) {
        if (rule_ && !since_ && level >= rule_->from_level) since_ = time;
    }

    std::optional<rules::Invisibility> rule_;
    std::optional<Milliseconds> since_;
    bool over_;
};

}  // namespace skewfall::game
