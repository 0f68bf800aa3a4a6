#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/app/context.hpp>
#include <game/app/screens/settings/typed_number.hpp>

namespace skewfall::game {

/// One row of a page: a setting, seen as a whole number.
struct Option {
    enum class Kind : std::uint8_t {
        slider,
        choice,  ///< Its values wrap round.
        toggle,  ///< 0 or 1.
        button,  ///< It has no value: pressing it calls `set`.
    };

    Kind kind = Kind::slider;
    std::string_view title;
    std::string_view help;
    std::vector<int> stops;  ///< The values on offer, rising. An edited file may give one between or beyond them.
    std::function<int()> get;
    std::function<void(int)> set;
    std::function<std::string(int)> text;
    std::function<void()> reset;
    std::function<std::string()> note;  ///< If set: about the present value, to go before `help`.
    std::function<void()> open;         ///< If set, pressing the row calls it, and does not change the value.
    std::optional<NumberRange> typed;   ///< If set, the value can be typed.
};

[[nodiscard]] std::vector<int> stops_to(int last, int step = 1, int first = 0);

/// The rows for one player's handling. They refer to the arguments.
[[nodiscard]] std::vector<Option> handling_options(rules::Handling& handling, bool& srs_plus, bool& half_turns);
/// Likewise for a handicap, on a board with so many `rows`.
[[nodiscard]] std::vector<Option> handicap_options(rules::Handicap& handicap, int rows);

// The rows of each page. They refer to `context`.
[[nodiscard]] std::vector<Option> handling_options(Context& context, std::function<void()> try_out);
[[nodiscard]] std::vector<Option> look_options(Context& context);
[[nodiscard]] std::vector<Option> sound_options(Context& context);
[[nodiscard]] std::vector<Option> display_options(Context& context);

}  // namespace skewfall::game
