#include <support/messages.hpp>
#include <support/words.hpp>

#include <game/theme/theme.hpp>

namespace skewfall::game {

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
