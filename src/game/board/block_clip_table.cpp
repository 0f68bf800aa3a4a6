#include <utility>

#include <game/board/block_clip_table.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

float luma_of(Color color) { return (0.2126f * color.r + 0.7152f * color.g + 0.0722f * color.b) / 255; }

/// A ghost is thin, so in a dark well a dark tint, such as blue, is lightened until it shows as well as the others.
TintedClip visible_ghost(TintedClip ghost, const ThemeArt& art) {
    constexpr float least_luma = 0.64f;
    const float luma = luma_of(ghost.tint);
    if (luma < least_luma && luma_of(art.colors().well) < 0.4f)
        ghost.tint = mix(ghost.tint, {255, 255, 255, ghost.tint.a}, (least_luma - luma) / (1 - luma));
    return ghost;
}

BlockClips theme_clips(ThemeArt& art, const LookClips& look, rules::Joins joins) {
    const LookClips& garbage = art.garbage(joins);
    return {{.idle = {look.idle, look.tint},
             .shine = {look.shine, look.locked_tint},
             .clear = {look.clear, look.locked_tint}},
            {look.locked, look.locked_tint},
            visible_ghost(ghost_of(look, art.ghost(joins)), art),
            {garbage.locked, garbage.locked_tint},
            look.accent};
}

ClipId with_faces(Art& art, ClipId clip, const BlockArt& block) {
    const FaceLook sides{block.sides ? art.add(*block.sides) : ClipId{}};
    return art.add_faces(clip, {block.top ? FaceLook{art.add(*block.top)} : sides, sides, sides, {clip}});
}

/// The theme's `clips`, overridden by the art that a mode gives one block.
BlockClips with_own_art(ThemeArt& art, BlockClips clips, const FigureArt& figure, const BlockArt& block) {
    for (std::size_t role = 0; role < roles.size(); ++role)
        if (const auto& own = block[role]) clips[role] = {art.art().add(*own), figure.color.value_or(Color{})};
    if (block.idle) {
        clips.locked = clips.idle;
        clips.accent = figure.color.value_or(accent_of(block.idle->frames.front().payload).value_or(Color{}));
        clips.ghost = visible_ghost({art.ghost().idle, art.ghost().tint * clips.accent}, art);
    }
    if (block.sides || block.top)
        for (TintedClip* const own : {&clips.idle, &clips.locked, &clips.shine})
            own->clip = with_faces(art.art(), own->clip, block);
    return clips;
}

/// What a special has no art for comes from the theme's grey block, in the special's colour.
BlockClips special_clips(ThemeArt& art, const SpecialArt& special) {
    BlockClips clips = with_own_art(art, theme_clips(art, art.figure({}, 0, special.color), 0), {}, special.block);
    if (special.block.idle && !special.block.shine) clips.shine = clips.idle;
    clips.accent = special.color;
    clips.ghost = {clips.idle.clip, faded(clips.idle.tint, 0.5f)};
    clips.fire =
        special.fire ? TintedClip{art.art().add(*special.fire)} : TintedClip{art.effects().flash, special.color};
    return clips;
}

}  // namespace

BlockClipTable::BlockClipTable(ThemeArt& art, const GameFile& file) : connected_{art.is_connected()} {
    ByJoins garbage;
    for (const rules::Joins joins : {rules::Joins{0}, rules::join::left, rules::join::right, rules::join::horizontal})
        if (connected_ || joins == 0) garbage[joins] = theme_clips(art, art.garbage(joins), joins);
    garbage_.clips = std::make_shared<const ByJoins>(std::move(garbage));
    for (std::size_t index = 0; index < file.figures.size(); ++index) add_figure(art, file, index);
    for (std::size_t index = 0; index < file.mode.specials.size(); ++index)
        specials_.push_back(special_clips(art, index < file.specials.size() ? file.specials[index] : SpecialArt{}));
}

void BlockClipTable::add_figure(ThemeArt& art, const GameFile& file, std::size_t index) {
    const rules::Figure& shape = file.mode.figures[index];
    const FigureArt& figure = file.figures[index];
    const auto themed = std::make_shared<ByJoins>();
    for (const rules::Joins joins : connected_ ? rules::possible_joins(shape) : std::vector<rules::Joins>{0})
        (*themed)[joins] = theme_clips(art, art.figure(shape.name, index, figure.color, joins), joins);

    std::vector<Entry>& entries = figures_.emplace_back(figure.blocks.size(), Entry{themed});
    for (std::size_t block = 0; block < entries.size(); ++block) {
        const BlockArt& own = figure.blocks[block];
        const bool stands_alone = own.idle || own.sides || own.top;
        if (!stands_alone && !own.shine && !own.clear) continue;
        ByJoins clips = stands_alone ? ByJoins{*themed->begin()} : *themed;
        for (auto& [joins, each] : clips) each = with_own_art(art, each, figure, own);
        entries[block].clips = std::make_shared<const ByJoins>(std::move(clips));
    }
    for (std::size_t turn = 0; connected_ && turn < rules::orientations.size(); ++turn) {
        const std::vector<rules::Joins> joins = rules::joins_of(shape, rules::orientations[turn]);
        for (std::size_t block = 0; block < entries.size(); ++block) entries[block].whole[turn] = joins[block];
    }
}

const BlockClips& BlockClipTable::Entry::with(rules::Joins joins) const {
    const auto found = clips->find(joins);
    return (found != clips->end() ? found : clips->begin())->second;
}

const BlockClips& BlockClipTable::of(rules::Cell cell) const {
    if (cell.special != 0) return of_special(cell.special);
    return (cell.figure == rules::Cell::garbage ? garbage_ : figures_[cell.figure][cell.block]).with(cell.joins);
}

const BlockClips& BlockClipTable::of(rules::FigureIndex figure, std::size_t block, rules::Orientation turned) const {
    const Entry& entry = figures_[figure][block];
    return entry.with(entry.whole[static_cast<std::size_t>(turned)]);
}

Playback BlockClipTable::idling(const Scene& scene, ClipId clip) const {
    const SpriteClip& idle = scene.clip(clip);
    return connected_ && idle.loops == forever ? Playback{.delay = -(scene.time() % idle.duration())} : Playback{};
}

void play_tinted(Scene& scene, Entity block, const TintedClip& clip, const Playback& playback) {
    scene.play(block, clip.clip, playback);
    scene.set_color(block, clip.tint);
}

}  // namespace skewfall::game
