#include <algorithm>
#include <utility>

#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/theme/derived_clips.hpp>
#include <game/theme/partial_theme.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// The tetrominoes' own colours, and then some more.
std::vector<Color> usual_palette() {
    std::vector<Color> palette(tetrominoes.size());
    std::ranges::transform(tetrominoes, palette.begin(), &Tetromino::color);
    palette.insert(palette.end(), {{255, 132, 208}, {56, 240, 196}, {196, 244, 72}, {168, 160, 255}, {255, 200, 164}});
    return palette;
}

/// `own`, with its gaps filled from `shared` in the colour `tint`.
PartialLook with_shared(PartialLook own, const PartialLook& shared, Color tint) {
    // A block's shine and clear show its own idle picture, so they do not suit a block with another.
    const bool differs = own.has_idle() && shared.has_idle();
    for (RoleClips PartialLook::* const face : {&PartialLook::sides, &PartialLook::tops}) {
        RoleClips& clips = own.*face;
        const bool has_idle = clips.front().has_value();
        for (std::size_t role = 0; role < roles.size(); ++role) {
            const bool takes = !clips[role] && (role == 0 || (!own.fronts[role] && !differs && !has_idle));
            if (const auto& clip = (shared.*face)[role]; clip && takes) clips[role] = tinted(*clip, tint);
        }
    }
    for (std::size_t role = 0; role < roles.size(); ++role)
        if (const auto& front = shared.fronts[role]; front && !own.fronts[role] && !differs)
            own.fronts[role] = tinted(*front, tint);
    return own;
}

PartialLook partial_look_of(const Look& look) {
    PartialLook partial;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        partial.fronts[role] = look[role].front;
        partial.sides[role] = look[role].sides;
        partial.tops[role] = look[role].top;
    }
    return partial;
}

class GapFiller {
public:
    GapFiller(PartialTheme given, Fallback fallback) : theme_{std::move(given)}, fallback_{fallback} {}

    Theme theme() && {
        Theme result{.palette = theme_.palette.empty() ? usual_palette() : theme_.palette};
        if (!theme_.block.has_idle()) borrow_block();
        // A palette is for the theme's own block. Without one, the tetrominoes keep the colours that players know.
        if (theme_.palette.empty())
            for (const Tetromino& each : tetrominoes) theme_.piece(each.name);

        for (const auto& [name, partial] : theme_.pieces) {
            const auto* const known = std::ranges::find_if(
                tetrominoes, [&wanted = name](const Tetromino& each) { return same_word(each.name, wanted); });
            const Color usual = known != tetrominoes.end() && theme_.palette.empty()
                                    ? known->color
                                    : result.palette[result.pieces.size() % result.palette.size()];
            result.pieces.push_back({name, look(name, partial, usual)});
        }
        result.garbage = look("garbage", theme_.garbage, garbage_grey);
        result.generic = completed(with_shared(theme_.block, substitute_block(), {}));
        result.ghost = ghost();
        result.notes = std::move(*this).notes();
        return result;
    }

private:
    /// Figures that a theme does not name need a grey block. In one that has all seven, it is made from a piece.
    void borrow_block() {
        const auto has_idle = [](const PartialPiece& piece) { return piece.partial.has_idle(); };
        if (std::cmp_less(std::ranges::count_if(theme_.pieces, has_idle), tetrominoes.size())) return;
        auto model = std::ranges::find(theme_.pieces, "T", &PartialPiece::name);
        if (model == theme_.pieces.end() || !has_idle(*model)) model = std::ranges::find_if(theme_.pieces, has_idle);
        PartialLook grey = model->partial;
        if (const auto& idle = grey.fronts.front(); idle && grey.painted) {
            const Desaturator desaturator{first_picture(*idle)};
            grey.for_each_clip([&](SharedClip& clip) { clip = redrawn(std::move(clip), desaturator); });
        }
        borrowed_ = std::move(grey);
    }

    /// The substitute for a block with no idle clip.
    PartialLook substitute_block() {
        if (theme_.block.has_idle()) return {};
        return borrowed_ ? *borrowed_ : partial_look_of(fallback_().generic);
    }

    Look look(const std::string& name, const PartialLook& own, Color usual) {
        const auto& idle = own.fronts.front();
        const std::optional<Color> measured =
            own.painted && idle ? accent_of(idle->frames.front().payload) : std::nullopt;
        Color color = own.color.value_or(measured.value_or(usual));
        const bool substituted = !own.has_idle() && !theme_.block.has_idle();
        // The frames are tinted, not the look, so that painted clips keep their colours and a derived shine is white.
        const auto tint_unless = [&](bool painted) { return painted ? Color{} : color; };

        PartialLook partial = with_shared({}, own, tint_unless(own.painted));
        partial = with_shared(std::move(partial), theme_.block, tint_unless(theme_.block.painted));
        if (substituted && borrowed_) {
            partial = with_shared(std::move(partial), *borrowed_, color);
        } else if (substituted) {
            const Look base = fallback_look(name, own.color, color);
            partial = with_shared(std::move(partial), partial_look_of(base), base.tint);
            color = base.accent;
        }
        Look result = completed(partial);
        result.accent = color;
        return result;
    }

    Look fallback_look(const std::string& name, std::optional<Color> chosen, Color usual) {
        fallen_back_.push_back(name);
        const Theme& theme = fallback_();
        if (!chosen && name == "garbage") return theme.garbage;
        return look_of(theme, chosen ? "" : name, 0, usual);
    }

    Look ghost() {
        if (theme_.ghost.has_idle()) return completed_ghost(theme_.ghost);
        fallen_back_.emplace_back("ghost");
        PartialLook partial = partial_look_of(fallback_().ghost);
        // Cut out, since a scene would otherwise copy the whole of the fallback's atlas for this one frame.
        partial.for_each_clip([](SharedClip& clip) { clip = redrawn(std::move(clip), std::identity{}); });
        return completed_ghost(with_shared(theme_.ghost, partial, {}));
    }

    /// A ghost has no shine or clear animation.
    static Look completed_ghost(const PartialLook& partial) {
        const ThemeClip idle{partial.fronts.front().value_or(SharedClip{}), partial.sides.front(),
                             partial.tops.front()};
        return {{idle, idle, idle}};
    }

    /// `partial` must have an idle clip.
    Look completed(const PartialLook& partial) {
        const auto& [idle, shine, clear] = partial.fronts;
        Look result;
        result.idle = {idle.value_or(SharedClip{}), partial.sides.front(), partial.tops.front()};
        result.shine = shine ? ThemeClip{*shine, result.idle.sides} : shine_of(result.idle);
        if (shine && result.idle.sides) result.shine.sides = still_of(*result.idle.sides);
        if (result.idle.top) result.shine.top = still_of(*result.idle.top);
        result.clear = clear ? ThemeClip{*clear} : clear_of(result.idle);
        for (std::size_t role = 1; role < roles.size(); ++role) {
            if (partial.sides[role]) result[role].sides = partial.sides[role];
            if (partial.tops[role]) result[role].top = partial.tops[role];
            derived_[role] = derived_[role] || !partial.fronts[role];
        }
        return result;
    }

    std::vector<std::string> notes() && {
        std::vector<std::string> lines = std::move(theme_.notes);
        if (lines.empty()) return lines;
        std::vector<std::string> derived;
        for (std::size_t role = 0; role < roles.size(); ++role)
            if (derived_[role]) derived.emplace_back(roles[role].name);
        if (!derived.empty()) lines.push_back("Made from the first frame, where missing: " + comma_list(derived));
        if (!fallen_back_.empty()) lines.push_back("From the default theme: " + comma_list(fallen_back_));
        return lines;
    }

    PartialTheme theme_;
    Fallback fallback_;
    std::optional<PartialLook> borrowed_;
    std::vector<std::string> fallen_back_;
    std::array<bool, roles.size()> derived_{};
};

}  // namespace

bool PartialLook::has_art() const {
    const auto given = [](const std::optional<SharedClip>& clip) { return clip.has_value(); };
    return std::ranges::any_of(fronts, given) || std::ranges::any_of(sides, given) || std::ranges::any_of(tops, given);
}

PartialLook& PartialTheme::piece(std::string_view name) {
    charge(Cost::steps, pieces.size() * (4 + name.size() / 8));
    for (PartialPiece& each : pieces)
        if (lower_case(each.name) == lower_case(name)) return each.partial;
    return pieces.emplace_back(PartialPiece{std::string{name}}).partial;
}

Theme complete(PartialTheme given, Fallback fallback) { return GapFiller{std::move(given), fallback}.theme(); }

const Theme& plain_theme() {
    static const Theme theme = [] {
        const auto plain = [](Color color) {
            return PartialLook{.fronts = {SharedClip{{{{.tint = color}}}, forever}}};
        };
        return complete({.block = plain({}), .ghost = plain({255, 255, 255, 72})}, plain_theme);
    }();
    return theme;
}

std::string comma_list(std::span<const std::string> words) {
    std::string list;
    for (const std::string& word : words) list += (list.empty() ? "" : ", ") + word;
    return list;
}

}  // namespace skewfall::game
