#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

std::string credit_of(const Theme& theme) {
    std::string credit;
    const auto add = [&credit](const char* label, const std::string& words) {
        if (words.empty()) return;
        credit.append(credit.empty() ? "" : " ").append(label).append(words).append(words.ends_with('.') ? "" : ".");
    };
    add("By ", theme.author);
    add("Licence: ", theme.licence);
    return credit;
}

Look look_of(const Theme& theme, std::string_view name, std::size_t index, std::optional<Color> color) {
    const std::string wanted = lower_case(name);
    for (const PieceLook& piece : theme.pieces)
        if (lower_case(piece.name) == wanted) return piece.look;

    if (theme.palette.empty()) abort_with("look_of: expected a theme with a palette");
    Look look = theme.generic;
    look.tint = look.accent = color.value_or(theme.palette[index % theme.palette.size()]);
    return look;
}

}  // namespace skewfall::game
