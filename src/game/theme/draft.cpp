#include <algorithm>
#include <utility>

#include <skewfall/core/detail/load_scope.hpp>
#include <skewfall/formats/detail/text.hpp>

#include <game/theme/derived_clips.hpp>
#include <game/theme/draft.hpp>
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
Costume with_shared(Costume own, const Costume& shared, Color tint) {
    // The shine and clear of a block with an idle are pictures of that block, so they suit no other.
    const bool differs = own.has_idle() && shared.has_idle();
    const bool has_sides = own.sides.front().has_value();
    for (std::size_t role = 0; role < roles.size(); ++role) {
        const bool takes_front = !own.fronts[role] && !differs;
        const bool takes_side = !own.sides[role] && (role == 0 || (takes_front && !has_sides));
        if (const auto& front = shared.fronts[role]; front && takes_front) own.fronts[role] = tinted(*front, tint);
        if (const auto& side = shared.sides[role]; side && takes_side) own.sides[role] = tinted(*side, tint);
    }
    return own;
}

Costume costume_of(const Look& look) {
    Costume costume;
    for (std::size_t role = 0; role < roles.size(); ++role) {
        costume.fronts[role] = (look.*roles[role].clip).front;
        costume.sides[role] = (look.*roles[role].clip).sides;
    }
    return costume;
}

class Tailor {
public:
    Tailor(Draft draft, Fallback fallback) : draft_{std::move(draft)}, fallback_{fallback} {}

    Theme theme() && {
        Theme result{.palette = draft_.palette.empty() ? usual_palette() : draft_.palette};
        if (!draft_.block.has_idle()) borrow_block();
        // A palette is for the theme's own block. Without one, the tetrominoes keep the colours that players know.
        if (draft_.palette.empty())
            for (const Tetromino& each : tetrominoes) draft_.piece(each.name);

        for (const auto& [name, costume] : draft_.pieces) {
            const auto* const known = std::ranges::find_if(
                tetrominoes, [&wanted = name](const Tetromino& each) { return detail::same_word(each.name, wanted); });
            const Color usual = known != tetrominoes.end() && draft_.palette.empty()
                                    ? known->color
                                    : result.palette[result.pieces.size() % result.palette.size()];
            result.pieces.push_back({name, look(name, costume, usual)});
        }
        result.garbage = look("garbage", draft_.garbage, garbage_grey);
        result.generic = sew(with_shared(draft_.block, stand_in_block(), {}));
        result.ghost = ghost();
        result.notes = std::move(*this).notes();
        return result;
    }

private:
    /// Figures that a theme does not name need a grey block. In one that has all seven, it is made from a piece.
    void borrow_block() {
        const auto has_idle = [](const PieceCostume& piece) { return piece.costume.has_idle(); };
        if (std::cmp_less(std::ranges::count_if(draft_.pieces, has_idle), tetrominoes.size())) return;
        auto model = std::ranges::find(draft_.pieces, "T", &PieceCostume::name);
        if (model == draft_.pieces.end() || !has_idle(*model)) model = std::ranges::find_if(draft_.pieces, has_idle);
        Costume grey = model->costume;
        if (const auto& idle = grey.fronts.front(); idle && grey.painted) {
            const Bleach bleach{pixels_of(idle->frames.front().payload)};
            grey.for_each_clip([&](LooseClip& clip) { clip = redrawn(std::move(clip), bleach); });
        }
        borrowed_ = std::move(grey);
    }

    /// What stands in for a block with no idle.
    Costume stand_in_block() {
        if (draft_.block.has_idle()) return {};
        return borrowed_ ? *borrowed_ : costume_of(fallback_().generic);
    }

    Look look(const std::string& name, const Costume& own, Color usual) {
        const auto& idle = own.fronts.front();
        const std::optional<Color> measured =
            own.painted && idle ? accent_of(idle->frames.front().payload) : std::nullopt;
        Color color = own.color.value_or(measured.value_or(usual));
        const bool stands_in = !own.has_idle() && !draft_.block.has_idle();
        // The tint goes on the frames and not the look, so that painted clips are spared and a derived shine is white.
        const auto tint_unless = [&](bool painted) { return painted ? Color{} : color; };

        Costume costume = with_shared({}, own, tint_unless(own.painted));
        costume = with_shared(std::move(costume), draft_.block, tint_unless(draft_.block.painted));
        if (stands_in && borrowed_) {
            costume = with_shared(std::move(costume), *borrowed_, color);
        } else if (stands_in) {
            const Look base = fallback_look(name, own.color, color);
            costume = with_shared(std::move(costume), costume_of(base), base.tint);
            color = base.accent;
        }
        Look result = sew(costume);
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
        if (draft_.ghost.has_idle()) return sew_ghost(draft_.ghost);
        fallen_back_.emplace_back("ghost");
        Costume costume = costume_of(fallback_().ghost);
        // Cut out, since a scene would otherwise copy the whole of the fallback's atlas for this one frame.
        costume.for_each_clip([](LooseClip& clip) { clip = redrawn(std::move(clip), std::identity{}); });
        return sew_ghost(with_shared(draft_.ghost, costume, {}));
    }

    /// A ghost neither shines nor clears.
    static Look sew_ghost(const Costume& costume) {
        const ThemeClip idle{costume.fronts.front().value_or(LooseClip{}), costume.sides.front()};
        return {.idle = idle, .shine = idle, .clear = idle};
    }

    /// `costume` must have an idle.
    Look sew(const Costume& costume) {
        const auto& [idle, shine, clear] = costume.fronts;
        Look result{.idle = {idle.value_or(LooseClip{}), costume.sides.front()}};
        result.shine = shine ? ThemeClip{*shine, result.idle.sides} : shine_of(result.idle);
        if (shine && result.idle.sides) result.shine.sides = still_of(*result.idle.sides);
        result.clear = clear ? ThemeClip{*clear} : clear_of(result.idle);
        for (std::size_t role = 1; role < roles.size(); ++role) {
            if (costume.sides[role]) (result.*roles[role].clip).sides = costume.sides[role];
            derived_[role] = derived_[role] || !costume.fronts[role];
        }
        return result;
    }

    std::vector<std::string> notes() && {
        std::vector<std::string> lines = std::move(draft_.notes);
        if (lines.empty()) return lines;
        std::vector<std::string> derived;
        for (std::size_t role = 0; role < roles.size(); ++role)
            if (derived_[role]) derived.emplace_back(roles[role].name);
        if (!derived.empty()) lines.push_back("Made from the first frame, where missing: " + comma_list(derived));
        if (!fallen_back_.empty()) lines.push_back("From the default theme: " + comma_list(fallen_back_));
        return lines;
    }

    Draft draft_;
    Fallback fallback_;
    std::optional<Costume> borrowed_;
    std::vector<std::string> fallen_back_;
    std::array<bool, roles.size()> derived_{};
};

}  // namespace

bool Costume::has_art() const {
    const auto given = [](const std::optional<LooseClip>& clip) { return clip.has_value(); };
    return std::ranges::any_of(fronts, given) || std::ranges::any_of(sides, given);
}

Costume& Draft::piece(std::string_view name) {
    detail::charge(detail::Cost::steps, pieces.size() * (4 + name.size() / 8));
    for (PieceCostume& each : pieces)
        if (detail::lower_case(each.name) == detail::lower_case(name)) return each.costume;
    return pieces.emplace_back(PieceCostume{std::string{name}}).costume;
}

Theme complete(Draft draft, Fallback fallback) { return Tailor{std::move(draft), fallback}.theme(); }

const Theme& plain_theme() {
    static const Theme theme = [] {
        const auto plain = [](Color color) { return Costume{.fronts = {LooseClip{{{{.tint = color}}}, forever}}}; };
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
