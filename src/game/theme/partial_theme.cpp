#include <algorithm>
#include <cstdint>
#include <utility>

#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/theme/backing.hpp>
#include <game/theme/connected_sheet.hpp>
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
    for (std::size_t role = 0; role < roles.size(); ++role) {
        if (!shared.fronts[role] || own.fronts[role] || differs) continue;
        own.fronts[role] = tinted(*shared.fronts[role], tint);
        if (const auto& sheets = shared.connected[role]) own.connected[role] = tinted(*sheets, tint);
    }
    return own;
}

std::optional<ThemeClip> clip_in_color(const std::optional<StandIn>& stand_in, Color color) {
    if (!stand_in) return std::nullopt;
    ThemeClip clip = stand_in->clip;
    if (!stand_in->painted) clip.for_each_face([color](SharedClip& face) { face = tinted(std::move(face), color); });
    return clip;
}

PartialLook partial_look_of(const Look& look) {
    PartialLook partial;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        partial.fronts[role] = look[role].front;
        partial.sides[role] = look[role].sides;
        partial.tops[role] = look[role].top;
        partial.connected[role] = look[role].connected;
    }
    return partial;
}

/// A mode's figure may need cells that are assembled after the load has ended: at most a copy of each sheet.
void charge_for_assembling(const Look& look) {
    const auto charge_sheets = [](const ThemeClip& clip) {
        if (!clip.connected) return;
        for (const auto& [sprite, duration] : clip.connected->frames) {
            const TexelRect sheet = sprite.rect.value_or(sprite.texture->image.rect());
            charge(Cost::copies, sizeof(Color) * static_cast<std::uint64_t>(std::int64_t{sheet.width} * sheet.height));
        }
    };
    for (std::size_t role = 0; role < roles.size(); ++role) charge_sheets(look[role]);
    if (look.locked) charge_sheets(*look.locked);
    if (look.ghost) charge_sheets(*look.ghost);
}

class GapFiller {
public:
    GapFiller(PartialTheme given, Fallback fallback) : theme_{std::move(given)}, fallback_{fallback} {}

    Theme theme() && {
        Theme result{.palette = theme_.palette.empty() ? usual_palette() : theme_.palette};
        add_backings();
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
            // Seven are few, but a theme can name thousands of others.
            if (known == tetrominoes.end()) charge_for_assembling(result.pieces.back().look);
        }
        result.garbage = look("garbage", theme_.garbage, garbage_grey);
        result.generic =
            completed(with_shared(theme_.block, substitute_block(), {}), clip_in_color(theme_.block.locked, {}));
        result.generic.tints_locked = !theme_.block.locked || !theme_.block.locked->painted;
        result.ghost = ghost(std::ranges::any_of(result.pieces, &Look::is_connected, &PieceLook::look) ||
                             result.generic.is_connected());
        result.notes = std::move(*this).notes();
        return result;
    }

private:
    void add_backings() {
        const bool has_shared_sides = theme_.block.sides.front().has_value();
        for (PartialPiece& piece : theme_.pieces) add_backing(piece.partial, has_shared_sides);
        add_backing(theme_.garbage, has_shared_sides);
        add_backing(theme_.block, false);
    }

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
        const bool takes_shared = !own.locked && (&own != &theme_.garbage || !own.has_idle());
        Look result = completed(partial, clip_in_color(takes_shared ? theme_.block.locked : own.locked, color));
        result.ghost = clip_in_color(own.ghost, color);
        result.accent = color;
        return result;
    }

    Look fallback_look(const std::string& name, std::optional<Color> chosen, Color usual) {
        fallen_back_.push_back(name);
        const Theme& theme = fallback_();
        if (!chosen && name == "garbage") return theme.garbage;
        return look_of(theme, chosen ? "" : name, 0, usual);
    }

    Look ghost(bool pieces_join) {
        if (pieces_join && !theme_.ghost.has_idle()) theme_.ghost.set_connected(0, outline_sheet());
        if (theme_.ghost.has_idle()) return completed_ghost(theme_.ghost);
        fallen_back_.emplace_back("ghost");
        PartialLook partial = partial_look_of(fallback_().ghost);
        // Cut out, since a scene would otherwise copy the whole of the fallback's atlas for this one frame.
        partial.for_each_clip([](SharedClip& clip) { clip = redrawn(std::move(clip), std::identity{}); });
        return completed_ghost(with_shared(theme_.ghost, partial, {}));
    }

    /// A ghost has no shine or clear animation.
    static Look completed_ghost(const PartialLook& partial) {
        const ThemeClip idle = partial.idle();
        return {{idle, idle, idle}};
    }

    /// `partial` must have an idle clip. Only locked blocks shine and clear, so those clips are made from `locked`.
    Look completed(const PartialLook& partial, std::optional<ThemeClip> locked) {
        const auto& [idle, shine, clear] = partial.fronts;
        Look result;
        result.idle = partial.idle();
        result.locked = std::move(locked);
        const ThemeClip& resting = result.locked ? *result.locked : result.idle;
        result.shine = shine ? ThemeClip{*shine} : shine_of(resting);
        if (shine && resting.sides) result.shine.sides = still_of(*resting.sides);
        if (resting.top) result.shine.top = still_of(*resting.top);
        result.clear = clear ? ThemeClip{*clear} : clear_of(resting);
        for (std::size_t role = 1; role < roles.size(); ++role) {
            if (partial.sides[role]) result[role].sides = partial.sides[role];
            if (partial.tops[role]) result[role].top = partial.tops[role];
            if (partial.connected[role]) result[role].connected = partial.connected[role];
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

StandIn stand_in_of(ThemeClip clip) {
    const bool painted = !is_grey(first_picture(clip.front));
    return {std::move(clip), painted};
}

ThemeClip PartialLook::idle() const {
    return {fronts.front().value_or(SharedClip{}), sides.front(), tops.front(), connected.front()};
}

void PartialLook::set_connected(std::size_t role, SharedClip sheets) {
    if (!fronts[role]) fronts[role] = joined_clip(sheets, 0);
    connected[role] = std::move(sheets);
}

bool PartialLook::has_art() const {
    const auto given = [](const std::optional<SharedClip>& clip) { return clip.has_value(); };
    return std::ranges::any_of(fronts, given) || std::ranges::any_of(sides, given) ||
           std::ranges::any_of(tops, given) || std::ranges::any_of(connected, given);
}

PartialLook& PartialTheme::piece(std::string_view name) {
    charge(Cost::steps, pieces.size() * (4 + name.size() / 8));
    for (PartialPiece& each : pieces)
        if (lower_case(each.name) == lower_case(name)) return each.partial;
    return pieces.emplace_back(PartialPiece{std::string{name}}).partial;
}

void PartialTheme::share_block_untinted() {
    const auto share = [this](PartialLook& look) {
        if (look.tint.value_or(true) || look.has_idle()) return;
        look = with_shared(std::move(look), block, {});
        look.painted = true;
    };
    for (PartialPiece& each : pieces) share(each.partial);
    share(garbage);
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
