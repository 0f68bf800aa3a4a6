#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/atlas_blocks.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/connected_sheet.hpp>
#include <game/theme/grid_guess.hpp>
#include <game/theme/guess_piece_art.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/part_names.hpp>
#include <game/theme/skins.hpp>
#include <game/theme/tiles.hpp>
#include <game/theme/variants.hpp>

namespace skewfall::game {
namespace {

/// A cell is about 90 pixels wide on a 4K screen, and larger frames only take longer to reach the GPU.
constexpr int largest_tile = 192;

/// Makes every clip of `partial` grey if its idle clip has any colour, and returns whether it did.
bool make_tintable(PartialLook& partial) {
    const std::optional<SharedClip>& idle = partial.fronts.front();
    if (!idle || is_grey(first_picture(*idle))) return false;
    const Desaturator desaturator{first_picture(*idle)};
    partial.for_each_clip([&](SharedClip& clip) { clip = redrawn(std::move(clip), desaturator); });
    return true;
}

/// `clip` with at most `most` frames, and the same duration.
SharedClip thinned(const SharedClip& clip, std::size_t most) {
    const std::size_t stride = (clip.frames.size() + most - 1) / most;
    SharedClip result{.loops = clip.loops};
    for (std::size_t index = 0; index < clip.frames.size(); ++index) {
        if (index % stride == 0) result.frames.push_back(clip.frames[index]);
        else result.frames.back().duration += clip.frames[index].duration;
    }
    return result;
}

/// Other games draw a solid ghost faintly. An opaque one would look like a block.
Color ghost_fade(const SharedClip& ghost) {
    return color_summary_of(first_picture(ghost)).coverage > 0.8f ? faded({}, 0.4f) : Color{};
}

/// Only locked blocks shine and clear, so `T_locked_clear` is the T's own clear.
bool is_stand_in(const Part& part) {
    return part.state == PartState::ghost || (part.state == PartState::locked && part.role == 0);
}

bool is_of_blocks(const Part& part) {
    return !is_stand_in(part) && part.subject != "ghost" && part.subject != "garbage";
}

void set_part(PartialLook& look, const Part& part, SharedClip clip) {
    if (part.connected) look.set_connected(part.role, std::move(clip));
    else (part.top ? look.tops : part.side ? look.sides : look.fronts)[part.role] = std::move(clip);
}

/// Gives `look` the locked art or the ghost that was named for it.
void set_stand_in(PartialLook& look, PartState state, const PartialLook& named) {
    if (!named.has_idle()) return;
    StandIn stand_in = stand_in_of(named.idle());
    const Color fade = state == PartState::ghost ? ghost_fade(stand_in.clip.front) : Color{};
    stand_in.clip.for_each_face([fade](SharedClip& clip) { clip = tinted(std::move(clip), fade); });
    (state == PartState::ghost ? look.ghost : look.locked) = std::move(stand_in);
}

class Mapper {
public:
    Mapper(const Atlas& atlas, std::optional<Filter> filter, PartialTheme& given)
        : atlas_{atlas}, filter_{filter}, theme_{given} {}

    void map(std::string_view title, std::string_view heading) {
        used_ = superseded_frames(atlas_);
        note_frames("Left out for a later or sharper one", used_);
        std::vector<std::string> named;
        bool has_blocks = false;
        std::map<std::pair<std::string, PartState>, PartialLook> stand_ins;
        for (const auto& [part, clip] : named_parts(atlas_, title)) {
            used_.insert(clip.frames.begin(), clip.frames.end());
            if (part.role == 0 && !part.side && is_blank(clip)) continue;
            PartialLook& partial =
                is_stand_in(part) ? stand_ins[{part.subject, part.state}] : partial_look_of(part.subject);
            set_part(partial, part, tiles_of(clip, roles[part.role].loops, part.connected));
            has_blocks = has_blocks || (is_of_blocks(part) && partial.has_idle());
            if (named.empty() || to_string(part) != named.back() + " connected") named.push_back(to_string(part));
        }
        for (const auto& [key, faces] : stand_ins) set_stand_in(partial_look_of(key.first), key.second, faces);
        if (!named.empty()) theme_.notes.push_back(fmt::format("{}: {}", heading, some_of(named, 16)));
        tint_named();
        if (has_blocks) note_unused();
        else guess(guess_piece_art(atlas_, set_faces_aside()));
    }

private:
    static std::string some_of(std::span<const std::string> names, std::size_t most) {
        if (names.size() <= most) return comma_list(names);
        return fmt::format("{} and {} more", comma_list(names.first(most)), names.size() - most);
    }

    PartialLook& partial_look_of(std::string_view subject) {
        if (subject == "block") return theme_.block;
        if (subject == "ghost") return theme_.ghost;
        return subject == "garbage" ? theme_.garbage : theme_.piece(subject);
    }

    [[nodiscard]] bool is_blank(const AtlasClip& clip) const {
        return std::ranges::all_of(clip.frames, [this](std::size_t frame) {
            const Image image = restore_frame(atlas_, frame);
            return std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.a == 0; });
        });
    }

    SharedClip tiles_of(const AtlasClip& clip, Loops loops, bool are_sheets = false) {
        const Clip<std::size_t> timed = timeline_of(clip, loops);
        SharedClip result{.loops = timed.loops};
        for (const auto& [frame, duration] : timed.frames) {
            const auto [tiles, is_new] = tiles_.try_emplace({frame, are_sheets});
            if (is_new) tiles->second = are_sheets ? std::vector{whole_sheet(frame)} : cut_tiles(frame);
            charge(Cost::parts, tiles->second.size());
            for (const SharedSprite& tile : tiles->second) result.frames.push_back({tile, duration});
        }
        // Where the file gives no times, a shine or a clear is over about as soon as the default theme's.
        const Milliseconds default_duration =
            std::clamp(Milliseconds{280} / std::ssize(result.frames), Milliseconds{16}, Milliseconds{70});
        if (clip.durations.empty() && loops != forever)
            for (SharedClip::Frame& frame : result.frames) frame.duration = default_duration;
        return result;
    }

    [[nodiscard]] SharedSprite whole_sheet(std::size_t frame) const {
        return sheet_sprite_of(reduced_sheet(restore_frame(atlas_, frame), largest_tile), filter_,
                               source_of(atlas_, frame));
    }

    /// Whether a frame is one of several in its file. A still picture has a time too, if its `<Atlas>` gives one.
    [[nodiscard]] bool is_of_animation(const AtlasFrame& frame) const {
        const auto shares_file = [&](std::size_t page) {
            return page < atlas_.pages.size() && atlas_.pages[page].file == atlas_.pages[frame.page].file;
        };
        return frame.duration && (shares_file(frame.page + 1) || (frame.page > 0 && shares_file(frame.page - 1)));
    }

    /// One tile, or the squares of a still picture that is a strip of them.
    [[nodiscard]] std::vector<SharedSprite> cut_tiles(std::size_t frame) const {
        constexpr int smallest_square = 4;
        const AtlasFrame& stored = atlas_.frames[frame];
        if (stored.size.empty()) return {{.tint = clear_color}};
        const Image image = restore_frame(atlas_, frame);
        const int side = std::min(image.width(), image.height());
        const bool is_strip = !atlas_.cut && !is_of_animation(stored) &&
                              stored.size == atlas_.pages[stored.page].image.size() && side >= smallest_square &&
                              std::max(image.width(), image.height()) % side == 0;
        std::vector<SharedSprite> tiles;
        for (const TexelRect cell : cells_of(image.rect(), {is_strip ? PixelSize{side, side} : stored.size}))
            tiles.push_back(sprite_of(reduced(part_of(image, cell), largest_tile), filter_, source_of(atlas_, frame)));
        return tiles;
    }

    /// Finds the blocks of a texture pack, so that each is chosen as a whole, by its front. Returns the frames that are
    /// not to be chosen.
    std::set<std::size_t> set_faces_aside() {
        std::set<std::size_t> taken = used_;
        for (AtlasBlock& block : blocks_of(atlas_)) {
            const auto& [front, sides, top, bottom] = block.faces;
            const std::size_t first = front.frames.front();
            if (used_.contains(first)) continue;
            for (const AtlasClip* face : {&sides, &top, &bottom})
                if (face->frames != front.frames) taken.insert(face->frames.begin(), face->frames.end());
            blocks_.emplace(first, std::move(block));
        }
        return taken;
    }

    /// Null unless `front` is the front of a block whose faces differ.
    [[nodiscard]] const AtlasBlock* block_with(const AtlasClip& front) const {
        const auto block = blocks_.find(front.frames.front());
        return block == blocks_.end() ? nullptr : &block->second;
    }

    /// Art named for a piece keeps its colours. What all pieces share is tinted for each.
    void tint_named() {
        for (PartialPiece& piece : theme_.pieces) piece.partial.painted = piece.partial.has_art();
        theme_.garbage.painted = theme_.garbage.has_art();
        tint_block("The block");

        make_tintable(theme_.ghost);
        if (const std::optional<SharedClip>& ghost = theme_.ghost.fronts.front()) {
            theme_.ghost.for_each_clip([fade = ghost_fade(*ghost)](SharedClip& clip) { clip = tinted(clip, fade); });
            std::optional<SharedClip>& side = theme_.ghost.sides.front();
            if (!side) side = SharedClip{{{{.tint = clear_color}}}, forever};
        }
    }

    void tint_block(std::string_view what) {
        PartialLook& block = theme_.block;
        const std::optional<SharedClip> idle = std::exchange(block.fronts.front(), std::nullopt);
        block.painted = false;
        block.for_each_clip(
            [&](const SharedClip& clip) { block.painted = block.painted || !is_grey(first_picture(clip)); });
        if (!idle) return;
        if (is_cut_out(first_picture(*idle)) && !block.has_art()) {
            for (const auto& [name, color] : tetrominoes) make_block(theme_.piece(name), *idle, color, false);
            make_block(theme_.garbage, *idle, garbage_grey, false);
            theme_.notes.push_back(fmt::format("{} is set on a plate of each piece's colour", what));
            return;
        }
        block.fronts.front() = idle;
        block.painted = false;
        theme_.share_block_untinted();
        const bool made_grey = make_tintable(block);
        theme_.notes.push_back(fmt::format("{} is {}tinted for each piece", what, made_grey ? "made grey and " : ""));
    }

    void note_frames(std::string_view heading, const std::set<std::size_t>& frames) {
        std::vector<std::string> names;
        names.reserve(frames.size());
        for (const std::size_t frame : frames)
            names.push_back(brief_name(without_extension(atlas_.frames[frame].name)));
        if (!names.empty()) theme_.notes.push_back(fmt::format("{}: {}", heading, some_of(names, 4)));
    }

    void note_unused() {
        std::set<std::size_t> unused;
        for (std::size_t frame = 0; frame < atlas_.frames.size(); ++frame)
            if (!used_.contains(frame)) unused.insert(frame);
        note_frames("Frames named for no part, and not used", unused);
    }

    void guess(const PieceArtGuess& chosen) {
        if (chosen.clips.empty()) {
            if (used_.empty()) theme_.notes.emplace_back("Nothing is drawn in it yet");
            return;
        }
        if (chosen.clips.size() == 1) {
            guess_shared_art(chosen.clips.front());
        } else {
            std::vector<std::string> pairs;
            for (std::size_t index = 0; index < chosen.clips.size(); ++index) {
                const auto [subject, color] =
                    index < tetrominoes.size() ? tetrominoes[index] : Tetromino{"garbage", garbage_grey};
                if (partial_look_of(subject).has_idle()) continue;
                const std::string name = give(partial_look_of(subject), chosen.clips[index], color, chosen.own_colors);
                pairs.push_back(fmt::format("{}={}", subject, brief_name(name)));
            }
            theme_.notes.push_back(
                fmt::format("Chosen by {}: {}", chosen.own_colors ? "colour" : "shape", comma_list(pairs)));
        }
        if (chosen.clips.size() > 1)
            theme_.notes.emplace_back(
                "To choose for yourself, name frames or tags I, O, T, S, Z, J and L, or write a theme file");
    }

    /// Makes `partial` of `clip`, with the other faces of its block if it has one. Returns the name of what it used.
    std::string give(PartialLook& partial, const AtlasClip& clip, Color color, bool own_colors) {
        const auto made_of = [&](const AtlasClip& face) {
            PartialLook made{.color = partial.color, .tint = partial.tint};
            make_block(made, tiles_of(face, forever), color, own_colors);
            return made.fronts.front();
        };
        make_block(partial, tiles_of(clip, forever), color, own_colors);
        const AtlasBlock* const block = block_with(clip);
        if (block == nullptr) return clip.name;
        partial.sides.front() = made_of(block->faces.sides);
        partial.tops.front() = made_of(block->faces.top);
        return block->name;
    }

    void guess_shared_art(const AtlasClip& clip) {
        const SharedClip tiles = tiles_of(clip, forever);
        if (const AtlasBlock* const block = block_with(clip)) {
            theme_.block.sides.front() = tiles_of(block->faces.sides, forever);
            theme_.block.tops.front() = tiles_of(block->faces.top, forever);
        }
        theme_.block.fronts.front() = is_cut_out(first_picture(tiles)) ? tiles : redrawn(tiles, squared);
        if (clip.frames.size() == 1)
            tint_block(atlas_.frames.size() == 1 ? "The tile" : "The tile " + brief_name(clip.name));
        else tint_block(fmt::format("The animation of {} frames", clip.frames.size()));
    }

    /// Art that was not drawn to be a block is made into one, in the piece's colour.
    static void make_block(PartialLook& partial, const SharedClip& tiles, Color usual, bool own_colors) {
        if (partial.has_idle()) return;
        own_colors = own_colors || !partial.tint.value_or(true);
        // Each piece gets frames of its own, so a long animation must be cut down.
        constexpr std::size_t most_frames = 24;
        const Image first = first_picture(tiles);
        const bool plated = is_cut_out(first);
        const Color color = partial.color.value_or(usual);
        const Desaturator desaturator{first};
        partial.fronts.front() = redrawn(thinned(tiles, most_frames), [&](Image tile) {
            tile = reduced(std::move(tile), largest_tile / 2);
            if (plated) return on_plate(tile, color);
            return own_colors ? squared(tile) : bevelled(desaturator(squared(tile)));
        });
        if (plated && !partial.sides.front()) {
            const Image blank{reduced(first, largest_tile / 2).size()};
            partial.sides.front() = SharedClip{{{sprite_of(on_plate(blank, color))}}, forever};
        }
        if (plated) partial.color = color;
        partial.painted = plated || own_colors;
    }

    const Atlas& atlas_;
    std::optional<Filter> filter_;
    PartialTheme& theme_;
    /// By frame, and whether it is a connected sheet.
    std::map<std::pair<std::size_t, bool>, std::vector<SharedSprite>> tiles_;
    std::map<std::size_t, AtlasBlock> blocks_;  ///< By the first frame of the front.
    std::set<std::size_t> used_;
};

/// Whether `atlas` is one picture that is large enough to be a sheet.
bool may_be_sheet(const Atlas& atlas) {
    const PixelSize size = atlas.frames.front().size;
    return atlas.frames.size() == 1 && std::max(size.width, size.height) >= 64;
}

/// The cells of `atlas`, if it is one picture that seems to be a grid of them.
std::optional<Atlas> cut_guessed_grid(const Atlas& atlas) {
    if (atlas.frames.size() != 1 || atlas.frames.front().size.empty()) return std::nullopt;
    Image sheet = restore_frame(atlas, 0);
    const std::optional<AtlasGrid> grid = guess_grid(sheet);
    if (!grid || std::ssize(sheet.pixels()) / grid->cell.width / grid->cell.height > most_atlas_frames)
        return std::nullopt;
    Atlas cells{.format = fmt::format("grid of {0}x{0} cells", grid->cell.width)};
    if (grid->spacing > 0) cells.format += fmt::format(", {} apart", grid->spacing);
    for (const TexelRect cell : cells_of(sheet.rect(), *grid))
        cells.frames.push_back(whole_frame(std::to_string(cells.frames.size()), 0, cell));
    cells.pages.push_back({std::move(sheet), atlas.pages[atlas.frames.front().page].file});
    return cells;
}

}  // namespace

std::optional<Atlas> skin_of(const Atlas& atlas) {
    // Strips called T.png and S.png are animations. One name proves nothing: NullpoMino's skins are s0.png, s1.png...
    std::set<std::string> pieces;
    for (const auto& [part, clip] : named_parts(atlas, {}))
        if (part.subject.size() == 1) pieces.insert(part.subject);
    return pieces.size() > 1 ? std::nullopt : cut_skin(atlas);
}

std::optional<Atlas> map_atlas(const Atlas& atlas, const std::filesystem::path& file, std::optional<Filter> filter,
                               PartialTheme& given) {
    const std::filesystem::path name = (file.has_filename() ? file : file.parent_path()).filename();
    const auto note_format = [&](std::string_view what) {
        given.notes.push_back(brief_name(utf8_of(name)) + ": " + std::string{what});
    };
    if (std::optional<Atlas> skin = skin_of(atlas)) {
        const PixelSize cell = skin->frames.front().size;
        note_format(fmt::format("{}, with cells of {}x{}", skin->format, cell.width, cell.height));
        Mapper{*skin, filter, given}.map({}, "By their places");
        return skin;
    }
    if (std::optional<Atlas> cells = cut_guessed_grid(atlas)) {
        note_format("taken for a " + cells->format);
        Mapper{*cells, filter, given}.map({}, "By their names");
        return cells;
    }
    note_format(atlas.frames.size() == 1 ? atlas.format
                                         : fmt::format("{}, {} frames", atlas.format, atlas.frames.size()));
    Mapper{atlas, filter, given}.map(utf8_of(name.stem()), "By their names");
    if (may_be_sheet(atlas))
        given.notes.emplace_back(R"(If it is a sheet of tiles, give their size in a theme file: <Atlas Grid="16x16">)");
    return std::nullopt;
}

AtlasTheme theme_from_atlas(const Atlas& atlas, const std::filesystem::path& file) {
    PartialTheme given;
    std::optional<Atlas> cells = map_atlas(atlas, file, std::nullopt, given);
    Theme theme = complete(std::move(given), default_theme);
    theme.name = utf8_of((file.has_filename() ? file : file.parent_path()).stem());
    return {std::move(theme), std::move(cells)};
}

}  // namespace skewfall::game
