#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/time.hpp>
#include <skewfall/gui/style.hpp>

namespace skewfall::gui {

/// A short formatted string, made without allocating. Text that does not fit is dropped.
class ShortText {
public:
    template <class... Values> explicit ShortText(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to_n(letters_.data(), letters_.size() - 1, format, std::forward<Values>(values)...);
    }

    [[nodiscard]] const char* c_str() const { return letters_.data(); }

private:
    std::array<char, 64> letters_{};
};

/// In milliseconds with no unit, to fewer places as it grows: 0.25, 16.7, 1250. A dash if there is none.
[[nodiscard]] ShortText time_text(std::optional<Nanoseconds> time);
[[nodiscard]] ShortText count_text(std::size_t count);
[[nodiscard]] ShortText bytes_text(std::size_t bytes);

void put(const ShortText& text, ImU32 color = ink::text);

/// Aligns text with the right edge of the window or the table's cell.
void put_right(const ShortText& text, ImU32 color = ink::text);

/// A line with a dim label on the left and a value on the right.
void put_pair(const char* label, const ShortText& value, ImU32 color = ink::text);

/// Starts a section.
void put_heading(const char* title);

}  // namespace skewfall::gui
