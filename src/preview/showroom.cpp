#include <algorithm>
#include <map>
#include <utility>

#include <game/theme/derived_clips.hpp>
#include <game/theme/tiles.hpp>
#include <preview/cast.hpp>
#include <preview/contact_sheet.hpp>
#include <preview/loop.hpp>
#include <preview/showroom.hpp>
#include <rules/tetrominoes.hpp>

namespace skewfall::preview {
namespace {

using game::Look;
using game::SceneLook;

/// Gives clips textures with another filter, copying each texture once.
class Refilter {
public:
    explicit Refilter(std::optional<Filter> filter) : filter_{filter} {}

    game::ThemeClip operator()(game::ThemeClip clip) {
        apply(clip.front);
        if (clip.sides) apply(*clip.sides);
        return clip;
    }

    Look operator()(const Look& look) {
        return {(*this)(look.idle), (*this)(look.shine), (*this)(look.clear), look.tint, look.accent};
    }

private:
    void apply(game::LooseClip& clip) {
        for (auto& frame : clip.frames) {
            std::shared_ptr<const Texture>& texture = frame.payload.texture;
            if (!filter_ || !texture || texture->filter == *filter_) continue;
            std::shared_ptr<const Texture>& copy = copies_[texture];
            if (!copy) copy = std::make_shared<const Texture>(Texture{texture->image, *filter_});
            texture = copy;
        }
    }

    std::optional<Filter> filter_;
    std::map<std::shared_ptr<const Texture>, std::shared_ptr<const Texture>> copies_;
};

ClipId SceneLook::* scene_role(game::ThemeClip Look::* role) {
    if (role == &Look::shine) return &SceneLook::shine;
    return role == &Look::clear ? &SceneLook::clear : &SceneLook::idle;
}

}  // namespace

struct Showroom::Art {
    struct Entry {
        game::ThemeClip loose;
        ClipId SceneLook::* role = nullptr;  ///< In the theme, if it has one.
        std::optional<Cast> wearers;         ///< Pieces whose idle it is, once those have been asked for.
    };

    [[nodiscard]] Exhibit empty_exhibit() const { return {.scene = detail::scene_with_art_of(scene)}; }
    [[nodiscard]] bool is_foreign(std::optional<std::size_t> clip) const {
        return clip && entries.at(*clip).role == nullptr;
    }

    const Cast& cast_for(std::optional<std::size_t> clip) {
        if (!clip || !is_foreign(clip)) return themed;
        Entry& entry = entries[*clip];
        if (entry.wearers) return *entry.wearers;
        const SceneLook worn = game::add_look(scene, textures, game::look_from_idle(entry.loose));
        const detail::LooseSprite& first = entry.loose.front.frames.front().payload;
        const bool grey = game::is_grey(game::pixels_of(first)) && !game::accent_of(first);
        Cast& cast = entry.wearers.emplace(themed);
        for (Cast::Piece& piece : cast.pieces) {
            const Color accent = piece.look.accent;
            piece.look = worn;
            piece.look.accent = accent;
            piece.look.tint = grey ? accent : Color{};
        }
        return cast;
    }

    std::string title;
    Scene scene;  ///< Has no blocks.
    detail::SceneArt textures;
    Cast themed;
    std::vector<Specimen> specimens;  ///< One for each of the subject's clips.
    std::vector<Entry> entries;       ///< And so are these.
};

Showroom::Showroom(const Subject& subject, std::optional<Filter> filter) : art_{std::make_shared<Art>()} {
    if (!subject.theme) detail::fail_expectation("Showroom: expected a subject with a theme");
    const game::Theme& theme = *subject.theme;
    Refilter refilter{filter};
    const auto add = [&](const Look& look) { return game::add_look(art_->scene, art_->textures, refilter(look)); };

    art_->title = theme.name;
    art_->themed = {.ghost = add(theme.ghost), .garbage = add(theme.garbage), .colors = theme.colors};
    std::vector<Cast::Piece>& pieces = art_->themed.pieces;
    for (const rules::Figure& figure : rules::tetrominoes())
        pieces.push_back({figure, add(game::look_of(theme, figure.name, pieces.size()))});

    for (const SubjectClip& clip : subject.clips) {
        game::ThemeClip loose{.front = clip.front.clip};
        if (clip.sides) loose.sides = clip.sides->clip;
        loose = refilter(std::move(loose));
        art_->specimens.push_back({clip.name, game::add_theme_clip(art_->scene, art_->textures, loose), clip.tint});
        art_->entries.push_back({.loose = std::move(loose), .role = clip.role ? scene_role(*clip.role) : nullptr});
    }
}

const Scene& Showroom::art() const { return art_->scene; }

Exhibit Showroom::cube(std::optional<std::size_t> clip) const {
    const SceneLook& first = art_->themed.pieces.front().look;
    const Specimen specimen = clip ? art_->specimens.at(*clip) : Specimen{.clip = first.idle, .tint = first.tint};
    Exhibit exhibit = art_->empty_exhibit();
    exhibit.scene.spawn({.color = specimen.tint, .clip = specimen.clip, .playback = {.loops = forever}});
    exhibit.bounds = exhibit.scene.bounds();
    if (has_motion(exhibit.scene)) exhibit.period = exhibit.scene.clip(specimen.clip).duration();
    return exhibit;
}

Exhibit Showroom::pieces(std::optional<std::size_t> clip) const {
    const Cast& cast = art_->cast_for(clip);
    LineUp line_up{.with_extras = !art_->is_foreign(clip)};
    if (clip && !art_->is_foreign(clip)) line_up.role = art_->entries[*clip].role;
    Exhibit exhibit = art_->empty_exhibit();
    add_line_up(exhibit, cast, line_up);
    std::set<Milliseconds> passes;
    for (const Cast::Piece& piece : cast.pieces) passes.insert(exhibit.scene.clip(piece.look.*line_up.role).duration());
    if (has_motion(exhibit.scene)) exhibit.period = common_period(passes);
    return exhibit;
}

Exhibit Showroom::board(std::optional<std::size_t> clip) const {
    const Cast& cast = art_->cast_for(clip);
    Exhibit exhibit = art_->empty_exhibit();
    exhibit.period = board_period(exhibit.scene, cast);
    add_board(exhibit, cast);
    return exhibit;
}

Exhibit Showroom::contact_sheet(double aspect) const {
    Exhibit exhibit = art_->empty_exhibit();
    add_contact_sheet(exhibit, art_->specimens, aspect, art_->themed.colors);
    return exhibit;
}

Exhibit Showroom::poster(std::optional<std::size_t> clip) const {
    constexpr float middle = -7.2f;
    constexpr float width = 10.4f;
    const Cast& cast = art_->cast_for(clip);
    Exhibit exhibit = art_->empty_exhibit();
    exhibit.period = board_period(exhibit.scene, cast);

    // Art that is all one clip is also shown as it was drawn, under its name.
    const bool with_original = art_->specimens.size() == 1;
    if (with_original) {
        Block original = flat_block(exhibit.scene, art_->specimens.front(), {width, 2.3f});
        original.position = {middle, 8.85f, 0};
        original.playback = looping(exhibit.scene.clip(original.clip), exhibit.period);
        exhibit.scene.spawn(original);
    }
    exhibit.captions.push_back({.anchor = {middle, with_original ? 10.7 : 10.1},
                                .size = with_original ? 0.9 : 1.3,
                                .room = width,
                                .text = art_->title,
                                .color = cast.colors.text});
    const Placing placing = with_original ? Placing{{middle, 3.4f}, 0.72f} : Placing{{middle, 4}, 0.82f};
    add_line_up(exhibit, cast, {.placing = placing, .with_extras = !art_->is_foreign(clip)});
    add_board(exhibit, cast);
    return exhibit;
}

}  // namespace skewfall::preview
