#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <skewfall/core/time.hpp>

namespace skewfall::game {

/// A short string, built without allocating. Text that does not fit is dropped.
class ShortText {
public:
    ShortText() = default;
    explicit ShortText(std::string_view text) { *this << text; }

    ShortText& operator<<(std::string_view text);
    /// With its thousands marked: 48,260.
    ShortText& operator<<(std::int64_t number);

    operator std::string_view() const { return {letters_.data(), length_}; }

private:
    std::array<char, 64> letters_{};
    std::size_t length_ = 0;
};

[[nodiscard]] ShortText count_text(std::int64_t count);

/// 2:41.08, or from an hour on, 1:02:41.
[[nodiscard]] ShortText clock_text(Milliseconds time);

/// In the user's time zone: 25 Dec 2026.
[[nodiscard]] ShortText day_text(std::chrono::sys_time<Milliseconds> date);

/// The same with the time: 25 Dec 2026, 13:52.
[[nodiscard]] ShortText date_text(std::chrono::sys_time<Milliseconds> date);

/// `count` per second, to two decimal places.
[[nodiscard]] ShortText rate_text(std::int64_t count, Milliseconds time);
/// `count` per minute, to one decimal place.
[[nodiscard]] ShortText minute_rate_text(std::int64_t count, Milliseconds time);
/// `count` divided by `whole`, which must not be 0, to two decimal places.
[[nodiscard]] ShortText ratio_text(std::int64_t count, std::int64_t whole);
/// A multiplier that is given in thousandths: ×1.25.
[[nodiscard]] ShortText factor_text(int permille);

}  // namespace skewfall::game
