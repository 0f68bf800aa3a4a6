#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <game/protocol/bot_name.hpp>
#include <game/replay/live_match.hpp>

namespace skewfall::game {

struct LocalPlayer {
    std::string name;
    rules::Entrant entrant;
    std::optional<protocol::BotName> bot;  ///< With none, a person plays.
};

/// Which match to play on this machine, and to play again.
struct LocalMatchChoice {
    rules::Mode mode;
    std::vector<LocalPlayer> players;
    std::optional<rules::Seed> seed;  ///< With none, each match has a new one.
    std::uint64_t mode_file_id = 0;
};

/// A match between people and bots on one machine. It starts paused, at the beginning of the first countdown. If a
/// frame's work is too much, the remaining time is dropped, so the match slows down.
class LocalMatch final : public LiveMatch {
public:
    /// Throws Error if an outside bot cannot be started, and std::invalid_argument if the choice has a fault.
    explicit LocalMatch(LocalMatchChoice choice);

    void advance(Milliseconds now) override;
    void apply(std::size_t board, rules::Input input, Milliseconds now) override;
    void clear_events() override;
    [[nodiscard]] const MatchRecorder& recorder() const override { return *recorder_; }
    [[nodiscard]] Milliseconds round_time(Milliseconds now) const override {
        return paused_at_.value_or(now) - origin_;
    }
    [[nodiscard]] bool over() const override { return left_ || recorder_->replay().standing.over; }
    bool set_paused(bool paused, Milliseconds now) override;
    void leave(Milliseconds now) override;
    void ask_for_rematch(Milliseconds now) override;
    [[nodiscard]] std::string status() const override { return {}; }
    [[nodiscard]] std::vector<std::string> take_news() override { return std::exchange(news_, {}); }

private:
    void begin_match();
    void play_to(Milliseconds time);
    void let_bot_act(std::size_t board);
    [[nodiscard]] bool overworked() const { return recorder_->round().work() > work_limit_; }

    LocalMatchChoice choice_;
    std::unique_ptr<MatchRecorder> recorder_;
    std::vector<std::unique_ptr<rules::Opponent>> bots_;  ///< By board; null for a person.
    std::vector<std::string> news_;
    std::int64_t work_limit_ = 0;
    Milliseconds origin_ = countdown;  ///< The wall time at which the round's time is 0.
    std::optional<Milliseconds> paused_at_ = Milliseconds{0};
    bool left_ = false;
};

}  // namespace skewfall::game
