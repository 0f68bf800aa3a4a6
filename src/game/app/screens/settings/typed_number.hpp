#pragma once

#include <string>
#include <string_view>
#include <variant>

namespace skewfall::game {

/// The numbers that may be typed for a setting.
struct NumberRange {
    int low = 0;
    int high = 0;
    std::string_view unit;  ///< As it is shown after a number. With `time_unit`, frames are taken too.
    std::string_view word;  ///< If any, it may be typed in place of a number.
    int word_value = 0;     ///< What `word` stands for.
};

inline constexpr std::string_view time_unit = " ms";

/// The number, rounded, or else a sentence that says what is wrong with `text`. A frame is 1/60 s.
[[nodiscard]] std::variant<int, std::string> read_typed_number(std::string_view text, const NumberRange& range);

/// A sentence that says what may be typed.
[[nodiscard]] std::string typing_help(const NumberRange& range);

/// "1 frame", "5.5 frames".
[[nodiscard]] std::string frames_text(int milliseconds);

}  // namespace skewfall::game
