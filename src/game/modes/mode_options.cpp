#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include <support/number_in.hpp>
#include <support/words.hpp>

#include <game/modes/mode_options.hpp>

namespace skewfall::game {
namespace {

/// The first of `items` with that name, in any case.
auto find_by_name(const auto& items, std::string_view name) {
    return std::ranges::find_if(items, [name](const auto& item) { return same_word(item.name, name); });
}

std::vector<std::string> lower_names_of(const auto& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.push_back(lower_case(item.name));
    return names;
}

std::optional<std::string> find_pick_fault(const std::string& name, const std::string& value,
                                           std::span<const ModeOption> options) {
    if (name == seed_option) {
        if (same_word(value, daily_seed) || parse_seed(value)) return std::nullopt;
        return fmt::format("the seed is a whole number or {}, not {}", daily_seed, value);
    }
    const auto option = find_by_name(options, name);
    if (option == options.end()) {
        std::vector<std::string> names = lower_names_of(options);
        names.emplace_back(seed_option);
        return fmt::format("the mode has no option called {}, only {}", name, alternatives(names));
    }
    if (find_by_name(option->choices, value) != option->choices.end()) return std::nullopt;
    return fmt::format("the option {} is {}, not {}", name, alternatives(lower_names_of(option->choices)), value);
}

}  // namespace

void copy_parts(rules::Mode& mode, const rules::Mode& from, ModeParts parts) {
    using rules::Mode;
    const auto copy = [&](auto... members) { ((mode.*members = from.*members), ...); };
    if (parts.goal) copy(&Mode::goal, &Mode::ranking, &Mode::garbage_rows);
    if (parts.levels)
        copy(&Mode::start_level, &Mode::lines_per_level, &Mode::first_level_lines, &Mode::gravity,
             &Mode::first_level_number);
    if (parts.lock)
        copy(&Mode::locking, &Mode::lock_delay, &Mode::lock_resets, &Mode::hard_drop_locks, &Mode::soft_drop_locks);
    if (parts.scoring) copy(&Mode::scoring);
    if (parts.invisibility) copy(&Mode::invisibility);
}

std::string picks_text(const Picks& picks) {
    std::string text;
    for (const auto& [name, value] : picks) text += fmt::format("{}{}={}", text.empty() ? "" : ",", name, value);
    return text;
}

std::optional<Picks> parse_picks(std::string_view text) {
    constexpr std::size_t longest_text = 1000;
    if (text.size() > longest_text) return std::nullopt;
    Picks picks;
    if (trimmed(text).empty()) return picks;
    for (const std::string_view pair : split(text, ',')) {
        const std::vector<std::string_view> sides = split(pair, '=');
        if (sides.size() != 2 || trimmed(sides[0]).empty() || trimmed(sides[1]).empty()) return std::nullopt;
        picks[lower_case(trimmed(sides[0]))] = lower_case(trimmed(sides[1]));
    }
    return picks;
}

std::optional<rules::Seed> parse_seed(std::string_view text) {
    return number_in<rules::Seed>(text, {0, std::numeric_limits<rules::Seed>::max()});
}

std::string picked_seed(const Picks& picks) {
    const auto pick = picks.find(seed_option);
    return pick == picks.end() ? std::string{} : pick->second;
}

std::size_t picked_choice(const ModeOption& option, const Picks& picks) {
    const auto pick = picks.find(lower_case(option.name));
    const auto choice = pick == picks.end() ? option.choices.end() : find_by_name(option.choices, pick->second);
    return choice == option.choices.end() ? option.usual : static_cast<std::size_t>(choice - option.choices.begin());
}

std::optional<std::string> find_fault(const Picks& picks, std::span<const ModeOption> options) {
    for (const auto& [name, value] : picks)
        if (auto fault = find_pick_fault(name, value, options)) return fault;
    return std::nullopt;
}

rules::Mode with_choices(rules::Mode mode, std::span<const ModeOption> options, const Picks& picks) {
    if (!options.empty()) mode.choices_title.clear();
    for (const ModeOption& option : options) {
        const std::size_t index = picked_choice(option, picks);
        copy_parts(mode, option.choices[index].mode, option.parts);
        if (index == option.usual) continue;
        if (!mode.choices_title.empty()) mode.choices_title += rules::title_separator;
        mode.choices_title += option.choices[index].title;
    }
    return mode;
}

}  // namespace skewfall::game
