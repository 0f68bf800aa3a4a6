#pragma once

#include <string>
#include <vector>

#include <game/replay/match_recorder.hpp>

namespace skewfall::game {

/// A match in real time, on one machine or several, as its screen needs it. It times the rounds and the waits between
/// them. Every `now` is wall time, and never runs backwards.
class LiveMatch {
public:
    static constexpr Milliseconds countdown{2400};       ///< Before each round.
    static constexpr Milliseconds knock_out_time{2500};  ///< From the end of a round to the next one's countdown.

    LiveMatch() = default;
    LiveMatch(const LiveMatch&) = delete;
    LiveMatch& operator=(const LiveMatch&) = delete;
    virtual ~LiveMatch() = default;

    /// Plays on until `now`, ending and beginning rounds as they fall due. Call it in every frame, even under a dialog.
    virtual void advance(Milliseconds now) = 0;
    /// Plays on until `now`, and acts then. Does nothing outside a round, or on a board that is not played here.
    virtual void apply(std::size_t board, rules::Input input, Milliseconds now) = 0;
    /// Call it once a frame, when the round's events have been read.
    virtual void clear_events() = 0;

    /// A rematch makes a new recorder, with another `MatchReplay::file_name`.
    [[nodiscard]] virtual const MatchRecorder& recorder() const = 0;
    /// The time in the present round. It is negative in the countdown, and goes on after the verdict.
    [[nodiscard]] virtual Milliseconds round_time(Milliseconds now) const = 0;
    /// Whether no more rounds will be played: the match was won, or broken off.
    [[nodiscard]] virtual bool over() const = 0;

    /// Stops or restarts the clock. Returns false if other machines share it, and so it cannot stop.
    virtual bool set_paused(bool paused, Milliseconds now) = 0;
    /// The people at this machine resign. The match is then over.
    virtual void leave(Milliseconds now) = 0;
    /// Once it is over, asks for the same match with new pieces. It begins when every machine has asked.
    virtual void ask_for_rematch(Milliseconds now) = 0;

    /// A line to show for as long as it holds, such as who is being waited for. Usually empty.
    [[nodiscard]] virtual std::string status() const = 0;
    /// What the players should be told once, such as why someone forfeited.
    [[nodiscard]] virtual std::vector<std::string> take_news() = 0;
};

}  // namespace skewfall::game
