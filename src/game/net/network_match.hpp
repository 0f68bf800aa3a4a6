#pragma once

#include <optional>
#include <string>
#include <vector>

#include <game/net/connections.hpp>
#include <game/net/round_log.hpp>
#include <game/replay/live_match.hpp>

namespace skewfall::game::net {

/// How far a board's clock may be from the host's.
inline constexpr Milliseconds clock_tolerance{12'000};

/// What a host and a guest both do in a match. The board of this machine is played at once, and its steps are sent.
/// The others are played again from their steps, a little behind.
///
/// A player who is gone resigns, if two others remain. Otherwise the match ends: with a win if the player forfeited,
/// and else broken off, without its unfinished round. Two machines that lose each other so end with the same replay.
class NetworkMatch : public LiveMatch {
public:
    void advance(Milliseconds now) final;
    void apply(std::size_t board, rules::Input input, Milliseconds now) final;
    void clear_events() final { shown_.clear_events(); }

    [[nodiscard]] const MatchRecorder& recorder() const final { return shown_; }
    [[nodiscard]] Milliseconds round_time(Milliseconds now) const final { return now - round_start_; }
    [[nodiscard]] bool over() const final { return stage_ == Stage::over; }

    bool set_paused(bool /*paused*/, Milliseconds /*now*/) final { return false; }
    void leave(Milliseconds now) final;
    void ask_for_rematch(Milliseconds now) final;

    [[nodiscard]] std::string status() const final;
    [[nodiscard]] std::vector<std::string> take_news() final;

    [[nodiscard]] std::size_t own_board() const { return own_board_; }

protected:
    enum class Stage : std::uint8_t { round, between_rounds, over };

    /// `peers` has the connection to each board that this machine speaks to.
    NetworkMatch(Connections connections, std::vector<std::optional<PeerId>> peers, const Start& start,
                 Milliseconds now, std::uint64_t mode_file_id);

    /// Called in each `advance`, before any message is taken, with the time since the last.
    virtual void before_messages(Milliseconds /*gap*/) {}
    /// `message` is nothing if the bytes were not valid.
    virtual void take(std::size_t from, const std::optional<Message>& message) = 0;
    /// Called at the end of each `advance`.
    virtual void supervise() = 0;

    /// To every connected board but `except`.
    void send(const Message& message, std::optional<std::size_t> except = {});
    void send_progress(std::size_t board) { send(log_.take_progress(board, round_number_), board); }
    /// Tells the others that `board` is gone, and removes it.
    void announce_gone(std::size_t board, Cause cause, Milliseconds time);
    /// If that wins the match for another, the board resigns at `time`. With no time, nobody wins by it.
    void remove_player(std::size_t board, Cause cause, std::optional<Milliseconds> time);

    /// The log must have a verdict.
    void end_round();
    /// Begins the next round, or a rematch.
    void begin_round();
    /// Returns false if the board had already asked.
    bool note_wish(std::size_t board);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] Milliseconds now() const { return now_; }
    /// Since the round ended.
    [[nodiscard]] Milliseconds time_between_rounds() const { return now_ - round_end_; }
    [[nodiscard]] std::uint64_t round_number() const { return round_number_; }
    [[nodiscard]] RoundLog& log() { return log_; }
    [[nodiscard]] std::size_t size() const { return peers_.size(); }
    [[nodiscard]] bool is_gone(std::size_t board) const { return gone_[board]; }
    [[nodiscard]] bool is_responding(std::size_t board) const;
    /// How far the board's known steps are behind the clock; 0 if it is out.
    [[nodiscard]] Milliseconds lag(std::size_t board) const;
    /// Whether this machine can play another round.
    [[nodiscard]] bool can_go_on() const;
    [[nodiscard]] bool all_want_rematch() const;

private:
    void take_arrivals();
    void lose(std::size_t board);
    void play_own_board();
    void report_own_board();
    void show_other_boards(Milliseconds elapsed);
    void show_until(std::size_t board, Milliseconds time);
    void show_everything();
    void end_by_resignation(Milliseconds time);
    void add_round(RecordedRound record);
    [[nodiscard]] int leniency() const { return own_board_ == 0 ? 1 : 2; }
    [[nodiscard]] std::string names_of(Boards boards) const;

    Connections connections_;
    std::vector<std::optional<PeerId>> peers_;
    std::size_t own_board_;
    MatchRecorder shown_;
    RoundLog log_;  ///< Between rounds, that of the next.

    Stage stage_ = Stage::round;
    std::uint64_t round_number_ = 0;
    Milliseconds now_;
    Milliseconds last_advance_;
    Milliseconds round_start_;
    Milliseconds round_end_{0};
    std::int64_t own_inputs_ = 0;  ///< In this round.
    Boards gone_;
    Boards wishes_;       ///< For a rematch.
    std::string ending_;  ///< Why no more can be played.
    std::vector<std::string> news_;
};

}  // namespace skewfall::game::net
