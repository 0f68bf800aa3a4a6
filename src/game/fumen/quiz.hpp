#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skewfall::game {

/// The pieces of a puzzle, which a fumen gives in a comment: `#Q=[hold](current)next;more`.
struct Quiz {
    std::optional<char> held;
    std::string queue;  ///< Capital letters, from the piece in play.
    std::string rest;   ///< The comment that takes its place once every piece is played.

    bool operator==(const Quiz&) const = default;
};

/// Nothing if `comment` is no quiz. White space is ignored.
[[nodiscard]] std::optional<Quiz> quiz_in(std::string_view comment);

[[nodiscard]] std::string comment_of(const Quiz& quiz);

/// The comment of the next page, after a page that locks the piece `locked`, or none.
[[nodiscard]] std::string comment_after(std::string comment, std::optional<char> locked);

}  // namespace skewfall::game
