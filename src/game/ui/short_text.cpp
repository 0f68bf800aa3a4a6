#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

template <class... Values> ShortText formatted(fmt::format_string<Values...> pattern, Values&&... values) {
    std::array<char, 32> letters{};
    const auto end = fmt::format_to_n(letters.data(), letters.size(), pattern, std::forward<Values>(values)...).out;
    return ShortText{{letters.data(), end}};
}

/// As `strftime` writes it in the user's time zone. Empty for a date that the system cannot express.
ShortText local_text(std::chrono::sys_time<Milliseconds> date, const char* pattern) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count();
    const std::tm* const local = std::localtime(&seconds);
    std::array<char, 32> letters{};
    if (local != nullptr) std::strftime(letters.data(), letters.size(), pattern, local);
    return ShortText{letters.front() == '0' ? &letters[1] : letters.data()};
}

}  // namespace

ShortText& ShortText::operator<<(std::string_view text) {
    length_ += text.copy(letters_.data() + length_, letters_.size() - length_);
    return *this;
}

ShortText& ShortText::operator<<(std::int64_t number) {
    if (number / 1000 == 0) return *this << formatted("{}", number);
    return *this << number / 1000 << formatted(",{:03}", std::abs(number % 1000));
}

ShortText count_text(std::int64_t count) { return ShortText{} << count; }

ShortText clock_text(Milliseconds time) {
    const std::int64_t seconds = time.count() / 1000;
    if (seconds >= 3600) return formatted("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return formatted("{}:{:02}.{:02}", seconds / 60, seconds % 60, time.count() / 10 % 100);
}

ShortText day_text(std::chrono::sys_time<Milliseconds> date) { return local_text(date, "%d %b %Y"); }

ShortText date_text(std::chrono::sys_time<Milliseconds> date) { return local_text(date, "%d %b %Y, %H:%M"); }

ShortText ratio_text(std::int64_t count, std::int64_t whole) {
    return formatted("{:.2f}", static_cast<double>(count) / static_cast<double>(whole));
}

ShortText factor_text(int permille) { return formatted("×{}.{:02}", permille / 1000, permille % 1000 / 10); }

ShortText minute_rate_text(std::int64_t count, Milliseconds time) {
    return formatted("{:.1f}", 60 * static_cast<float>(count) / std::max(Seconds{time}.count(), 1.0f));
}

ShortText rate_text(std::int64_t count, Milliseconds time) {
    // The first second counts whole, or a quick first piece would show an absurd rate.
    return formatted("{:.2f}", static_cast<float>(count) / std::max(Seconds{time}.count(), 1.0f));
}

}  // namespace skewfall::game
