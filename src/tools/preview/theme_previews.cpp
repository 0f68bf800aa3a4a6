#include <algorithm>
#include <map>
#include <utility>

#include <support/messages.hpp>

#include <game/rules/tetrominoes.hpp>
#include <game/theme/derived_clips.hpp>
#include <game/theme/tiles.hpp>
#include <tools/preview/contact_sheet.hpp>
#include <tools/preview/loop.hpp>
#include <tools/preview/sample_pieces.hpp>
#include <tools/preview/theme_previews.hpp>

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

struct ThemePreviews::Art {
    struct Entry {
        game::ThemeClip loose;
        ClipId SceneLook::* role = nullptr;   ///< In the theme, if it has one.
        std::optional<SamplePieces> wearers;  ///< Pieces whose idle it is, once those have been asked for.
    };

    [[nodiscard]] PreviewScene empty_preview_scene() const { return {.scene = detail::scene_with_art_of(scene)}; }
    [[nodiscard]] bool is_foreign(std::optional<std::size_t> clip) const {
        return clip && entries.at(*clip).role == nullptr;
    }

    const SamplePieces& sample_pieces_of(std::optional<std::size_t> clip) {
        if (!clip || !is_foreign(clip)) return themed;
        Entry& entry = entries[*clip];
        if (entry.wearers) return *entry.wearers;
        const SceneLook worn = game::add_look(scene, textures, game::look_from_idle(entry.loose));
        const detail::LooseSprite& first = entry.loose.front.frames.front().payload;
        const bool grey = game::is_grey(game::pixels_of(first)) && !game::accent_of(first);
        SamplePieces& samples = entry.wearers.emplace(themed);
        for (SamplePieces::Piece& piece : samples.pieces) {
            const Color accent = piece.look.accent;
            piece.look = worn;
            piece.look.accent = accent;
            piece.look.tint = grey ? accent : Color{};
        }
        return samples;
    }

    std::string title;
    Scene scene;  ///< Has no blocks.
    detail::SceneArt textures;
    SamplePieces themed;
    std::vector<ContactClip> contact_clips;  ///< One for each of the subject's clips.
    std::vector<Entry> entries;              ///< And so are these.
};

ThemePreviews::ThemePreviews(const OpenedFile& opened_file, std::optional<Filter> filter)
    : art_{std::make_shared<Art>()} {
    if (!opened_file.theme) abort_with("Showroom: expected a subject with a theme");
    const game::Theme& theme = *opened_file.theme;
    Refilter refilter{filter};
    const auto add = [&](const Look& look) { return game::add_look(art_->scene, art_->textures, refilter(look)); };

    art_->title = theme.name;
    art_->themed = {.ghost = add(theme.ghost), .garbage = add(theme.garbage), .colors = theme.colors};
    std::vector<SamplePieces::Piece>& pieces = art_->themed.pieces;
    for (const rules::Figure& figure : rules::tetrominoes())
        pieces.push_back({figure, add(game::look_of(theme, figure.name, pieces.size()))});

    for (const OpenedClip& clip : opened_file.clips) {
        game::ThemeClip loose{.front = clip.front.clip};
        if (clip.sides) loose.sides = clip.sides->clip;
        loose = refilter(std::move(loose));
        art_->contact_clips.push_back({clip.name, game::add_theme_clip(art_->scene, art_->textures, loose), clip.tint});
        art_->entries.push_back({.loose = std::move(loose), .role = clip.role ? scene_role(*clip.role) : nullptr});
    }
}

const Scene& ThemePreviews::art() const { return art_->scene; }

PreviewScene ThemePreviews::cube(std::optional<std::size_t> clip) const {
    const SceneLook& first = art_->themed.pieces.front().look;
    const ContactClip contact_clip =
        clip ? art_->contact_clips.at(*clip) : ContactClip{.clip = first.idle, .tint = first.tint};
    PreviewScene preview_scene = art_->empty_preview_scene();
    preview_scene.scene.spawn({.color = contact_clip.tint, .clip = contact_clip.clip, .playback = {.loops = forever}});
    preview_scene.bounds = preview_scene.scene.bounds();
    if (has_motion(preview_scene.scene)) preview_scene.period = preview_scene.scene.clip(contact_clip.clip).duration();
    return preview_scene;
}

PreviewScene ThemePreviews::pieces(std::optional<std::size_t> clip) const {
    const SamplePieces& samples = art_->sample_pieces_of(clip);
    LineUp line_up{.with_extras = !art_->is_foreign(clip)};
    if (clip && !art_->is_foreign(clip)) line_up.role = art_->entries[*clip].role;
    PreviewScene preview_scene = art_->empty_preview_scene();
    add_line_up(preview_scene, samples, line_up);
    std::set<Milliseconds> passes;
    for (const SamplePieces::Piece& piece : samples.pieces)
        passes.insert(preview_scene.scene.clip(piece.look.*line_up.role).duration());
    if (has_motion(preview_scene.scene)) preview_scene.period = common_period(passes);
    return preview_scene;
}

PreviewScene ThemePreviews::board(std::optional<std::size_t> clip) const {
    const SamplePieces& samples = art_->sample_pieces_of(clip);
    PreviewScene preview_scene = art_->empty_preview_scene();
    preview_scene.period = board_period(preview_scene.scene, samples);
    add_board(preview_scene, samples);
    return preview_scene;
}

PreviewScene ThemePreviews::contact_sheet(double aspect) const {
    PreviewScene preview_scene = art_->empty_preview_scene();
    add_contact_sheet(preview_scene, art_->contact_clips, aspect, art_->themed.colors);
    return preview_scene;
}

PreviewScene ThemePreviews::poster(std::optional<std::size_t> clip) const {
    constexpr float middle = -7.2f;
    constexpr float width = 10.4f;
    const SamplePieces& samples = art_->sample_pieces_of(clip);
    PreviewScene preview_scene = art_->empty_preview_scene();
    preview_scene.period = board_period(preview_scene.scene, samples);

    // Art that is all one clip is also shown as it was drawn, under its name.
    const bool with_original = art_->contact_clips.size() == 1;
    if (with_original) {
        Block original = flat_block(preview_scene.scene, art_->contact_clips.front(), {width, 2.3f});
        original.position = {middle, 8.85f, 0};
        original.playback = looping(preview_scene.scene.clip(original.clip), preview_scene.period);
        preview_scene.scene.spawn(original);
    }
    preview_scene.captions.push_back({.anchor = {middle, with_original ? 10.7 : 10.1},
                                      .size = with_original ? 0.9 : 1.3,
                                      .room = width,
                                      .text = art_->title,
                                      .color = samples.colors.text});
    const Placing placing = with_original ? Placing{{middle, 3.4f}, 0.72f} : Placing{{middle, 4}, 0.82f};
    add_line_up(preview_scene, samples, {.placing = placing, .with_extras = !art_->is_foreign(clip)});
    add_board(preview_scene, samples);
    return preview_scene;
}

}  // namespace skewfall::preview
