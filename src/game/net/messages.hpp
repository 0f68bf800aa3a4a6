#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <game/net/advert.hpp>
#include <game/replay/match_replay.hpp>

// What a host and its guests say to each other. Guests speak only to the host, whose board is 0.

namespace skewfall::game::net {

/// A guest's first message. Of another version's, only the version and the name are read.
struct Hello {
    std::string version = own_version();
    std::string name;
    rules::Entrant entrant;  ///< The host sets the handicap.
};

enum class Refusal : std::uint8_t { other_version, by_host, full, begun };

/// The host's last message to a guest that may not play. Its layout is the same in every version.
struct Refused {
    Refusal why = Refusal::other_version;
    std::string version = own_version();
};

struct Member {
    std::string name;
    rules::Entrant entrant;

    bool operator==(const Member&) const = default;
};

/// Who is in the lobby. Only a guest that has been admitted gets it.
struct Roster {
    std::string mode_name;
    std::vector<Member> members;  ///< By board.
    std::size_t board = 0;        ///< The receiver's.
};

/// Begins the first countdown.
struct Start {
    rules::MatchSetup setup;
    std::vector<std::string> names;
    std::size_t board = 0;  ///< The receiver's.
};

/// What happened on a board since its last Progress. The host passes each guest's on to the others.
struct Progress {
    std::uint64_t round = 0;  ///< Counted on through rematches.
    std::size_t board = 0;
    Milliseconds time{0};  ///< That the board has reached.
    std::vector<RecordedStep> steps;
    std::uint64_t hash = 0;  ///< Of the board at `time`.
};

/// From the host: the steps that it has sent decide the round.
struct RoundOver {};

/// From the host: begins the next round's countdown, or a rematch's.
struct NextRound {};

enum class Cause : std::uint8_t {
    // These forfeit the match.
    left,
    wrong_clock,
    ignored_garbage,
    bad_message,
    // With these nobody is known to be at fault.
    lost,
    out_of_step,
    overworked,
};

[[nodiscard]] constexpr bool forfeits(Cause cause) { return cause < Cause::lost; }

/// A player takes no further part. A guest can say it only of itself.
struct Gone {
    std::size_t board = 0;
    Cause cause = Cause::left;
    std::uint64_t round = 0;
    Milliseconds time{0};  ///< Up to which the sender has every board's steps.
};

struct RematchWish {
    std::size_t board = 0;
};

using Message = std::variant<Hello, Refused, Roster, Start, Progress, RoundOver, NextRound, Gone, RematchWish>;

[[nodiscard]] std::string encode(const Message& message);
/// Any bytes give either nothing, or a message whose text is safe to show, whose boards are below `most_boards`, and
/// whose match can be played.
[[nodiscard]] std::optional<Message> decode(std::string_view bytes);

/// `mode` with its text made safe to show, as a guest will have it.
[[nodiscard]] rules::Mode with_safe_text(rules::Mode mode);
/// Why a match cannot be played over a network; nothing if it can.
[[nodiscard]] std::optional<std::string> find_network_fault(const rules::MatchSetup& setup);

}  // namespace skewfall::game::net
