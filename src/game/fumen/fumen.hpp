#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/rules/figure.hpp>

// Fumen: the text in which players share boards, as a series of pages.

namespace skewfall::game {

inline constexpr int fumen_columns = 10;
inline constexpr int fumen_rows = 23;
inline constexpr std::size_t most_fumen_pages = 10'000;

/// A cell is a piece's letter, or one of these.
inline constexpr char fumen_empty = '_';
inline constexpr char fumen_garbage = 'X';

using FumenRow = std::array<char, fumen_columns>;

struct FumenField {
    FumenField();

    /// y is from -1, the row under the floor that a page can raise, to `fumen_rows` - 1.
    [[nodiscard]] FumenRow& row(int y) { return rows_[static_cast<std::size_t>(y) + 1]; }
    [[nodiscard]] const FumenRow& row(int y) const { return rows_[static_cast<std::size_t>(y) + 1]; }
    [[nodiscard]] char& at(rules::Point cell) { return row(cell.y)[static_cast<std::size_t>(cell.x)]; }
    [[nodiscard]] char at(rules::Point cell) const { return row(cell.y)[static_cast<std::size_t>(cell.x)]; }

    bool operator==(const FumenField&) const = default;

private:
    std::array<FumenRow, fumen_rows + 1> rows_{};
};

struct FumenPiece {
    char letter = 'T';
    rules::Orientation orientation = rules::Orientation::spawn;
    std::array<rules::Point, 4> cells;
};

struct FumenPage {
    FumenField field;  ///< Before the piece locks.
    std::optional<FumenPiece> piece;
    std::string comment;  ///< UTF-8 from a stranger. That of the page before if it has none, with a quiz moved on.
};

/// Reads version 115 or 110, alone or in a link. There is at least one page.
Result<std::vector<FumenPage>> read_fumen(std::string_view text);

/// As `read_fumen`, but words and punctuation may follow, as when it is copied from a message.
Result<std::vector<FumenPage>> read_pasted_fumen(std::string_view text);

/// One page of version 115, with no piece. `comment` is cut to the format's limit.
[[nodiscard]] std::string write_fumen(const FumenField& field, std::string_view comment = {});

}  // namespace skewfall::game
