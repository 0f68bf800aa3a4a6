#pragma once

#include <string_view>

#include <game/fumen/fumen.hpp>

// What reading and writing a fumen share.

namespace skewfall::game::fumen_format {

/// A number is written in base 64, the lowest digit first.
inline constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int run_digits = 2;
inline constexpr int action_digits = 3;
inline constexpr int length_digits = 2;

/// By their numbers. A run of cells stores the change from the page before, plus `no_change`.
inline constexpr std::string_view cell_letters = "_ILOZTJSX";
inline constexpr int no_change = 8;

/// A comment is escaped as by JavaScript's `escape`, and stored in groups of printable ASCII characters.
inline constexpr int group_digits = 5;
inline constexpr int group_characters = 4;
inline constexpr int character_base = 96;

/// An action is a piece, then its rotation, its cell and these flags, the lowest part first.
inline constexpr int pieces = 8;
inline constexpr int rotations = 4;
inline constexpr unsigned rise_flag = 1;
inline constexpr unsigned mirror_flag = 2;
inline constexpr unsigned colour_flag = 4;
inline constexpr unsigned comment_flag = 8;
inline constexpr unsigned no_lock_flag = 16;

/// Cells are numbered from the top left, and end with the row under the floor.
[[nodiscard]] constexpr int cell_count(int rows) { return (rows + 1) * fumen_columns; }
[[nodiscard]] constexpr rules::Point cell_at(int index, int rows) {
    return {index % fumen_columns, rows - 1 - index / fumen_columns};
}

}  // namespace skewfall::game::fumen_format
