#pragma once

// The messages of the Tetris Bot Protocol, as lines of JSON. Every `mode` must satisfy `suits_protocol`.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <game/protocol/position.hpp>

namespace skewfall::protocol {

/// A longer line is not a message.
inline constexpr std::size_t longest_message = std::size_t{1} << 20U;
/// Later moves of a suggestion are ignored.
inline constexpr std::size_t most_suggested = 256;

/// Whether the mode has what the protocol takes for granted: the seven tetrominoes, the usual board, and hold.
[[nodiscard]] bool suits_protocol(const rules::Mode& mode);

enum class Kind : std::uint8_t {
    // To a bot.
    rules,
    start,
    suggest,
    play,
    new_piece,
    stop,
    quit,
    // From a bot.
    info,
    ready,
    error,
    suggestion,

    unknown,    ///< Of a type that we do not know.
    malformed,  ///< Not a JSON object with a type.
};

/// A part is empty if the message lacks it, or has it wrong.
struct Message {
    Kind kind = Kind::malformed;
    std::optional<Position> position;         ///< Of `start`.
    std::optional<rules::FigureIndex> piece;  ///< Of `new_piece`.
    std::vector<Placement> moves;             ///< Those of `suggestion` that can be read, or the one of `play`.
    bool moves_listed = false;                ///< Whether a `suggestion` had any moves, readable or not.
    std::string reason;                       ///< Of `error`.
};

[[nodiscard]] Message read_message(const rules::Mode& mode, std::string_view line);

// These end in a line break.

/// A message that has only its type.
[[nodiscard]] std::string bare_line(Kind kind);
[[nodiscard]] std::string info_line();
[[nodiscard]] std::string rules_line(const rules::Mode& mode);
/// `locked` is the number of pieces that have been placed, from which a player can count what is left in the bag.
[[nodiscard]] std::string start_line(const rules::Mode& mode, const Position& position, int locked);
[[nodiscard]] std::string play_line(const rules::Mode& mode, const Placement& move);
[[nodiscard]] std::string new_piece_line(const rules::Mode& mode, rules::FigureIndex figure);
/// `remark` is shown by frontends that know the `move_info` extension.
[[nodiscard]] std::string suggestion_line(const rules::Mode& mode, std::span<const Placement> moves,
                                          std::string_view remark);

/// For a person: `T facing east at 4, 1, with a full spin`.
[[nodiscard]] std::string describe(const rules::Mode& mode, const Placement& move);

}  // namespace skewfall::protocol
