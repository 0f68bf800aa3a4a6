#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/color.hpp>

// Words and values as people type them, in UTF-8. Nothing here depends on the locale.
namespace skewfall {

[[nodiscard]] constexpr char lower_ascii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

[[nodiscard]] std::string lower_case(std::string_view text);

/// The same string for all spellings that differ only in case, or in how their accents are encoded.
[[nodiscard]] std::string folded_text(std::string_view text);

/// The same string for all the spellings that Windows or macOS take for one file name.
[[nodiscard]] std::string folded_name(const std::filesystem::path& name);

/// Text that sorts as `natural_less` does: each number loses its leading zeros and gains its length in front.
[[nodiscard]] std::string natural_key(std::string_view name);

/// The order in which people count: "run 2" comes before "run 10". Case only breaks ties.
[[nodiscard]] bool natural_less(std::string_view first, std::string_view second);

/// Whether two words of our vocabulary, which is ASCII, are the same but for case.
[[nodiscard]] bool same_word(std::string_view first, std::string_view second);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators. Blank text has none.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The finite number that is all of `text`, but for spaces round it.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

/// Reads `r,g,b`, `r,g,b,a`, `#rrggbb`, `#rrggbbaa`, `#rgb` or `#rgba`.
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// The one of `known` that `word` is most likely a typo for, if any is close.
[[nodiscard]] std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known);

/// `a, b or c`.
[[nodiscard]] std::string alternatives(std::span<const std::string> words);

/// `1 frame`, `2 frames`.
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);

}  // namespace skewfall
