#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <game/rules/mode.hpp>
#include <game/rules/random.hpp>

namespace skewfall::game {

inline constexpr std::size_t most_options = 4;
inline constexpr std::size_t most_choices = 64;

/// The parts of a mode that an option changes. No two options change the same part, so any choices go together.
struct ModeParts {
    bool goal = false;  ///< With the ranking and the rows of garbage.
    bool levels = false;
    bool lock = false;
    bool scoring = false;
    bool invisibility = false;
};

struct ModeChoice {
    std::string name;
    std::string title;  ///< Shown after the mode's name: "20 lines".
    rules::Mode mode;   ///< Only its option's parts count.
};

struct ModeOption {
    std::string name;
    std::vector<ModeChoice> choices;
    std::size_t usual = 0;  ///< The choice that changes nothing.
    ModeParts parts;
};

/// Sets the `parts` of `mode` to those of `from`.
void copy_parts(rules::Mode& mode, const rules::Mode& from, ModeParts parts);

/// What a player chose: for the name of an option in lower case, the name of a choice. Under `seed_option` is a number,
/// or `daily_seed`.
using Picks = std::map<std::string, std::string>;

inline constexpr const char* seed_option = "seed";
inline constexpr const char* daily_seed = "daily";

/// As the command line takes them: "lines=20,seed=daily".
[[nodiscard]] std::string picks_text(const Picks& picks);

/// Nothing if the text is not of that form.
[[nodiscard]] std::optional<Picks> parse_picks(std::string_view text);

/// Nothing unless the text is a whole number that fits.
[[nodiscard]] std::optional<rules::Seed> parse_seed(std::string_view text);

/// What `picks` has under `seed_option`. Empty if each game has a new seed.
[[nodiscard]] std::string picked_seed(const Picks& picks);

/// The index of the choice that was picked. The usual one, if none of the option's was.
[[nodiscard]] std::size_t picked_choice(const ModeOption& option, const Picks& picks);

/// Why `picks` cannot all be followed, with what can be chosen instead; nothing if they can.
[[nodiscard]] std::optional<std::string> find_fault(const Picks& picks, std::span<const ModeOption> options);

/// `mode` with the picked choice of each option. The seed is left to the caller.
[[nodiscard]] rules::Mode with_choices(rules::Mode mode, std::span<const ModeOption> options, const Picks& picks);

}  // namespace skewfall::game
