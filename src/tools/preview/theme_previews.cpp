#include <span>

#include <support/messages.hpp>

#include <game/rules/tetrominoes.hpp>
#include <game/theme/derived_clips.hpp>
#include <game/theme/tiles.hpp>
#include <tools/preview/contact_sheet.hpp>
#include <tools/preview/loop.hpp>
#include <tools/preview/sample_pieces.hpp>
#include <tools/preview/theme_previews.hpp>

namespace skewfall::preview {
using game::Look;
using game::LookClips;

namespace {

/// Adds `look` as it shows on the blocks of `figures`.
SampleLook add_sample_look(Art& art, const Look& look, std::span<const rules::Figure> figures) {
    SampleLook sample{game::add_look(art, look)};
    if (!look.is_connected()) return sample;
    for (const rules::Figure& figure : figures)
        for (const rules::Joins joins : rules::possible_joins(figure))
            if (!sample.joined.contains(joins)) sample.joined[joins] = game::add_look(art, look, joins);
    return sample;
}

}  // namespace

struct ThemePreviews::Parts {
    struct Entry {
        game::ThemeClip clip;
        std::optional<std::size_t> role;     ///< In the theme, if it has one.
        std::optional<SamplePieces> pieces;  ///< Pieces that use the clip as their idle. Made on first use.
    };

    [[nodiscard]] bool lacks_role(std::optional<std::size_t> clip) const { return clip && !entries.at(*clip).role; }

    const SamplePieces& sample_pieces_of(std::optional<std::size_t> clip) {
        if (!clip || !lacks_role(clip)) return themed;
        Entry& entry = entries[*clip];
        if (entry.pieces) return *entry.pieces;
        Look look = game::look_from_idle(entry.clip);
        const SharedSprite& first = entry.clip.front.frames.front().payload;
        const bool grey = game::is_grey(game::pixels_of(first)) && !game::accent_of(first);
        SamplePieces& samples = entry.pieces.emplace(themed);
        for (SamplePieces::Piece& piece : samples.pieces) {
            look.accent = piece.look.accent;
            look.tint = grey ? look.accent : Color{};
            piece.look = add_sample_look(art, look, {&piece.figure, 1});
        }
        return samples;
    }

    std::string title;
    Art art;
    SamplePieces themed;
    std::vector<ContactCard> cards;  ///< One for each of the file's clips.
    std::vector<Entry> entries;      ///< Parallel to `cards`.
};

ThemePreviews::ThemePreviews(const OpenedFile& opened, std::optional<Filter> filter)
    : parts_{std::make_shared<Parts>()} {
    if (!opened.theme) abort_with("ThemePreviews: expected a file with a theme");
    const game::Theme& theme = *opened.theme;
    parts_->art.override_filter(filter);
    const std::vector<rules::Figure> figures = rules::tetrominoes();
    const auto add = [&](const Look& look) { return add_sample_look(parts_->art, look, figures); };

    parts_->title = theme.name;
    parts_->themed = {.ghost = add(theme.ghost), .garbage = add(theme.garbage), .colors = theme.colors};
    std::vector<SamplePieces::Piece>& pieces = parts_->themed.pieces;
    for (const rules::Figure& figure : figures)
        pieces.push_back(
            {figure, add_sample_look(parts_->art, game::look_of(theme, figure.name, pieces.size()), {&figure, 1})});

    for (const OpenedClip& clip : opened.clips) {
        parts_->cards.push_back({clip.name, game::add_theme_clip(parts_->art, clip.clip), clip.tint});
        parts_->entries.push_back({.clip = clip.clip, .role = clip.role});
    }
}

const Art& ThemePreviews::art() const { return parts_->art; }

PreviewScene ThemePreviews::cube(std::optional<std::size_t> clip) const {
    const LookClips& first = parts_->themed.pieces.front().look;
    const ContactCard card = clip ? parts_->cards.at(*clip) : ContactCard{.clip = first.idle, .tint = first.tint};
    PreviewScene preview_scene{.scene = Scene{art()}};
    preview_scene.scene.spawn({.color = card.tint, .clip = card.clip, .playback = {.loops = forever}});
    preview_scene.bounds = preview_scene.scene.bounds();
    if (has_motion(preview_scene.scene)) preview_scene.period = preview_scene.scene.clip(card.clip).duration();
    return preview_scene;
}

PreviewScene ThemePreviews::pieces(std::optional<std::size_t> clip) const {
    const SamplePieces& samples = parts_->sample_pieces_of(clip);
    LineUp line_up{.with_extras = !parts_->lacks_role(clip)};
    if (clip) line_up.role = parts_->entries.at(*clip).role.value_or(0);
    PreviewScene preview_scene{.scene = Scene{art()}};
    add_line_up(preview_scene, samples, line_up);
    std::set<Milliseconds> passes;
    for (const SamplePieces::Piece& piece : samples.pieces)
        passes.insert(preview_scene.scene.clip(piece.look[line_up.role]).duration());
    if (has_motion(preview_scene.scene)) preview_scene.period = common_period(passes);
    return preview_scene;
}

PreviewScene ThemePreviews::board(std::optional<std::size_t> clip) const {
    const SamplePieces& samples = parts_->sample_pieces_of(clip);
    PreviewScene preview_scene{.scene = Scene{art()}};
    preview_scene.period = board_period(preview_scene.scene, samples);
    add_board(preview_scene, samples);
    return preview_scene;
}

PreviewScene ThemePreviews::contact_sheet(double aspect) const {
    PreviewScene preview_scene{.scene = Scene{art()}};
    add_contact_sheet(preview_scene, parts_->cards, aspect, parts_->themed.colors);
    return preview_scene;
}

PreviewScene ThemePreviews::poster(std::optional<std::size_t> clip) const {
    constexpr float middle = -7.2f;
    constexpr float width = 10.4f;
    const SamplePieces& samples = parts_->sample_pieces_of(clip);
    PreviewScene preview_scene{.scene = Scene{art()}};
    preview_scene.period = board_period(preview_scene.scene, samples);

    // Art that is all one clip is also shown as it was drawn, under its name.
    const bool with_original = parts_->cards.size() == 1;
    if (with_original) {
        Block original = flat_block(preview_scene.scene, parts_->cards.front(), {width, 2.3f});
        original.position = {middle, 8.85f, 0};
        original.playback = looping(preview_scene.scene.clip(original.clip), preview_scene.period);
        preview_scene.scene.spawn(original);
    }
    preview_scene.captions.push_back({.anchor = {middle, with_original ? 10.7 : 10.1},
                                      .size = with_original ? 0.9 : 1.3,
                                      .room = width,
                                      .text = parts_->title,
                                      .color = samples.colors.text});
    const Placing placing = with_original ? Placing{{middle, 3.4f}, 0.72f} : Placing{{middle, 4}, 0.82f};
    add_line_up(preview_scene, samples, {.placing = placing, .with_extras = !parts_->lacks_role(clip)});
    add_board(preview_scene, samples);
    return preview_scene;
}

}  // namespace skewfall::preview
