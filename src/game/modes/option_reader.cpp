#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/modes/option_reader.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t longest_option_words = 60;  ///< In bytes.

constexpr auto part_elements = std::to_array<std::pair<std::string_view, bool ModeParts::*>>({
    {"Goal", &ModeParts::goal},
    {"Garbage", &ModeParts::goal},
    {"Levels", &ModeParts::levels},
    {"Lock", &ModeParts::lock},
    {"Scoring", &ModeParts::scoring},
    {"Invisible", &ModeParts::invisibility},
});

/// A name that the command line can give, and that none of `earlier` has.
std::string read_pick_name(const XmlElement& element, const auto& earlier) {
    const std::optional<std::string> name = element.require("Name") ? element.text("Name") : std::nullopt;
    if (!name) return {};
    if (name->empty() || name->size() > longest_option_words || name->find_first_of(",=\t\n") != std::string::npos)
        element.reject("Name", "cannot be given on the command line",
                       fmt::format("use 1 to {} bytes, with no comma or =", longest_option_words));
    else if (std::ranges::any_of(earlier, [&name](const auto& other) { return same_word(other.name, *name); }))
        element.reject("Name", "is used twice", "give each a name of its own");
    return *name;
}

std::string read_choice_title(const XmlElement& choice, std::string usual) {
    const std::optional<std::string> title = choice.text("Title");
    if (title && (title->empty() || title->size() > longest_option_words))
        choice.reject("Title", "is empty or too long", fmt::format("use 1 to {} bytes", longest_option_words));
    return title.value_or(std::move(usual));
}

/// Adds the parts that `choice` changes to its option's, and returns whether there are any.
bool note_parts(const XmlElement& choice, ModeOption& option, std::span<const ModeOption> earlier) {
    bool changes = false;
    for (const auto& [name, part] : part_elements) {
        const std::optional<XmlElement> element = choice.child(name);
        if (!element) continue;
        changes = true;
        if (std::exchange(option.parts.*part, true)) continue;
        for (const ModeOption& other : earlier)
            if (other.parts.*part)
                element->error(fmt::format("the option \"{}\" changes this part of the mode too", other.name),
                               "make one option of the two");
    }
    return changes;
}

ModeOption read_mode_option(const XmlElement& element, const rules::Mode& mode, std::span<const ModeOption> earlier,
                            const ChoiceReader& read_changes) {
    ModeOption option{.name = read_pick_name(element, earlier)};
    if (same_word(option.name, seed_option))
        element.reject("Name", "is an option of every mode already", "choose another name");
    std::optional<std::size_t> usual;
    for (const XmlElement& written : element.children("Choice")) {
        if (option.choices.size() == most_choices) {
            written.error(fmt::format("an option can have {} choices", most_choices), "remove some");
            break;
        }
        charge(Cost::parts, mode.figures.size() + mode.gravity.size());
        ModeChoice choice{.name = read_pick_name(written, option.choices)};
        choice.title = read_choice_title(written, option.name + ' ' + choice.name);
        if (!note_parts(written, option, earlier) && std::exchange(usual, option.choices.size()))
            written.error("this is the second choice that changes nothing",
                          "give it a <Goal> or <Levels>, for example");
        choice.mode = mode;
        read_changes(written, choice.mode);
        if (const auto fault = written.load_failed() ? std::nullopt : rules::find_fault(choice.mode))
            written.error("with this choice, " + *fault, "keep within the limits that docs/modes.md gives");
        option.choices.push_back(std::move(choice));
    }
    if (!usual && !element.load_failed())
        element.error("the option has no default",
                      "add an empty <Choice Name=\"...\"/>, for the mode as it is written");
    option.usual = usual.value_or(0);
    return option;
}

}  // namespace

std::vector<ModeOption> read_mode_options(const XmlElement& game, const rules::Mode& mode,
                                          const ChoiceReader& read_changes) {
    // Each choice holds a copy of the mode. No choice changes the figures or the well, so one block stands for them.
    rules::Mode light = mode;
    light.figures = {{.blocks = {rules::Point{}}}};
    light.specials.resize(std::min<std::size_t>(light.specials.size(), 1));
    light.walls.assign(mode.walls.empty() ? 0 : 1, {});
    light.hidden_rows = std::max(light.hidden_rows, 1);

    std::vector<ModeOption> options;
    for (const XmlElement& element : game.nearest_with({}).children("Option")) {
        if (options.size() == most_options) {
            element.error(fmt::format("a mode can have {} options", most_options), "remove some");
            break;
        }
        options.push_back(read_mode_option(element, light, options, read_changes));
        if (mode.match) element.error("a match cannot have options", "remove <Option>, or <Match>");
    }
    return options;
}

}  // namespace skewfall::game
