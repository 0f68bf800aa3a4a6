#include <algorithm>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/atlas_blocks.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <skewfall/geometry/picture.hpp>
#include <support/file_tree.hpp>
#include <support/words.hpp>

#include <game/modes/mode_file.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/theme.hpp>

#include "commands.hpp"
#include "json_text.hpp"

namespace skewfall::cli {
namespace {

struct InspectOptions {
    std::filesystem::path file;
    GridArguments grid;
    bool json = false;
};

void print_inspected(const nlohmann::ordered_json& value) { fmt::print("{}\n", json_text(value)); }

/// The CRC-32 of the rows from the top, as RGBA, with clear pixels made black.
std::string checksum_of(Image image) {
    std::ranges::replace_if(image.pixels(), [](Color pixel) { return pixel.a == 0; }, clear_color);
    const auto* const bytes = reinterpret_cast<const Bytef*>(image.pixels().data());
    return fmt::format("{:08x}", crc32_z(0, bytes, image.pixels().size_bytes()));
}

nlohmann::ordered_json atlas_as_json(Atlas atlas) {
    using Json = nlohmann::ordered_json;
    for (AtlasPage& page : atlas.pages) page.premultiplied = false;  // Checksums are of the pixels as stored.
    Json frames = Json::array();
    for (std::size_t index = 0; index < atlas.frames.size(); ++index) {
        const AtlasFrame& frame = atlas.frames[index];
        frames.push_back({{"name", frame.name},
                          {"w", frame.size.width},
                          {"h", frame.size.height},
                          {"crc32", checksum_of(restore_frame(atlas, index))}});
    }
    Json animations = Json::array();
    for (const AtlasClip& clip : atlas.clips) {
        Json times;
        for (const Milliseconds duration : clip.durations) times.push_back(duration.count());
        animations.push_back({{"name", clip.name}, {"frames", clip.frames}, {"ms", std::move(times)}});
        if (clip.guessed) animations.back()["guessed"] = true;
    }
    return {{"frames", std::move(frames)}, {"animations", std::move(animations)}};
}

std::string frame_summary(const AtlasFrame& frame, bool with_page) {
    const auto [x, y, width, height] = frame.rect;
    std::string text = fmt::format("{}x{} at {},{}", frame.size.width, frame.size.height, x, y);
    if (with_page) text += fmt::format(" of page {}", frame.page);
    if (width * height != frame.size.width * frame.size.height) text += ", trimmed";
    if (frame.turn != AtlasTurn::none) text += ", turned";
    if (frame.duration) text += fmt::format(", {} ms", frame.duration->count());
    return text;
}

/// `0-3 2 1`.
std::string frame_runs(const std::vector<std::size_t>& frames) {
    std::string text;
    for (std::size_t first = 0, last = 0; first < frames.size(); first = ++last) {
        while (last + 1 < frames.size() && frames[last + 1] == frames[last] + 1) ++last;
        text += first == last ? fmt::format(" {}", frames[first]) : fmt::format(" {}-{}", frames[first], frames[last]);
    }
    return text;
}

std::string clip_summary(const AtlasClip& clip) {
    std::string text = (clip.frames.size() == 1 ? "frame" : "frames") + frame_runs(clip.frames);
    Milliseconds cycle{0};
    for (const Milliseconds duration : clip.durations) cycle += duration;
    if (!clip.durations.empty()) text += fmt::format(", {} ms", cycle.count());
    if (clip.ping_pong) text += ", ping-pong";
    if (clip.loops) text += ", plays " + counted(*clip.loops, "time");
    if (clip.guessed) text += ", guessed from the names";
    return text;
}

void print_atlas(const Atlas& atlas) {
    fmt::print("{}: {}, {}\n\nPages\n", atlas.format, counted(atlas.frames.size(), "frame"),
               counted(atlas.clips.size(), "animation"));
    for (std::size_t index = 0; const AtlasPage& page : atlas.pages)
        fmt::print("{:>6}  {}  {}x{}{}\n", index++, printable(utf8_of(page.file)), page.image.width(),
                   page.image.height(), page.premultiplied ? ", premultiplied" : "");

    constexpr std::size_t widest_column = 40;
    std::size_t column = 0;
    for (const AtlasFrame& frame : atlas.frames) column = std::clamp(frame.name.size(), column, widest_column);
    fmt::print("\nFrames\n");
    for (std::size_t index = 0; const AtlasFrame& frame : atlas.frames)
        fmt::print("{:>6}  {:<{}}  {}\n", index++, printable(frame.name), column,
                   frame_summary(frame, atlas.pages.size() > 1));

    if (!atlas.clips.empty()) fmt::print("\nAnimations\n");
    for (std::size_t index = 0; const AtlasClip& clip : atlas.clips)
        fmt::print("{:>6}  {:<{}}  {}\n", index++, clip.name.empty() ? "(no name)" : printable(clip.name), column,
                   clip_summary(clip));

    const std::vector<AtlasBlock> blocks = blocks_of(atlas);
    if (!blocks.empty()) fmt::print("\nBlocks\n");
    for (std::size_t index = 0; const auto& [name, faces] : blocks)
        fmt::print("{:>6}  {:<{}}  front {}, sides {}, top {}, bottom {}\n", index++, printable(name), column,
                   faces.front.frames.front(), faces.sides.frames.front(), faces.top.frames.front(),
                   faces.bottom.frames.front());
}

/// Nothing says that a plain image is a sheet, but the game and the previews guess.
void print_guessed_cells(const Atlas& atlas, const std::filesystem::path& file) {
    if (atlas.frames.size() != 1 || atlas.cut) return;
    if (const std::optional<Atlas> cells = game::theme_from_atlas(atlas, file).cells)
        fmt::print("\nThe game and render cut it into {}: {}\n", counted(cells->frames.size(), "frame"), cells->format);
}

void print_picture(const Picture& picture, std::string_view title) {
    if (picture.regions.empty()) return;
    fmt::print("{}: {}", title, counted(picture.regions.size(), "region"));
    if (const auto [kind, rect] = picture.outline_bounds(); kind == Bounds::Kind::bounded)
        fmt::print(", with edges from ({:g}, {:g}) to ({:g}, {:g})", rect.left, rect.bottom, rect.right, rect.top);
    fmt::print("\n");
}

Scene first_frame_of_model(const std::filesystem::path& file) {
    Scene scene;
    reported(spawn(scene, reported(load_vox(file))));
    return scene;
}

void inspect_scene(const std::filesystem::path& file, bool json) {
    const std::optional<WorldKind> world = world_kind_of(file);
    const bool is_model = world == WorldKind::model;
    const Scene scene = is_model ? first_frame_of_model(file) : reported(load_scene(file)).scene;
    constexpr float rounding = 1e-3F;
    const Box bounds = scene.bounds();
    std::vector<std::int64_t> size(3);
    for (int axis = 0; axis < 3 && scene.block_count() > 0; ++axis)
        size[static_cast<std::size_t>(axis)] = std::llround(std::ceil(bounds.high[axis] - bounds.low[axis] - rounding));
    if (is_model) std::swap(size[1], size[2]);  // Back to the file's own axes.
    if (json) {
        print_inspected({{"blocks", scene.block_count()}, {"size", size}});
        return;
    }
    fmt::print("{}: {} in {} by {} by {} cells\n",
               is_model                       ? "MagicaVoxel model"
               : world == WorldKind::tile_map ? "Tiled map"
                                              : "Scene",
               counted(scene.block_count(), "block"), size[0], size[1], size[2]);
    print_picture(scene.picture(PictureLayer::behind), "Picture");
    print_picture(scene.picture(PictureLayer::front), "Picture in front");
}

void inspect_theme(const game::Theme& theme, bool json) {
    std::vector<game::PieceLook> looks = theme.pieces;
    looks.insert(looks.end(), {{"block", theme.generic}, {"garbage", theme.garbage}, {"ghost", theme.ghost}});
    nlohmann::ordered_json listed = nlohmann::ordered_json::array();
    std::string table = fmt::format("{:<12}{:<22}{:<22}{}\n", "", "idle", "shine", "clear");
    for (const auto& [name, look] : looks) {
        listed.push_back({{"name", name}});
        table += fmt::format("  {:<10}", printable(name));
        for (std::size_t role = 0; role < roles.size(); ++role) {
            const std::size_t frames = look[role].front.frames.size();
            const auto time = look[role].front.duration().count();
            listed.back()[std::string{roles[role].name}] = {{"frames", frames}, {"ms", time}};
            table += fmt::format("{:<22}", fmt::format("{}, {} ms", counted(frames, "frame"), time));
        }
        table.replace(table.find_last_not_of(' ') + 1, std::string::npos, "\n");
    }
    if (json) {
        print_inspected({{"theme", theme.name}, {"looks", std::move(listed)}, {"notes", theme.notes}});
        return;
    }
    fmt::print("Theme \"{}\": {}\n\n{}", printable(theme.name), counted(theme.pieces.size(), "piece"), table);
    if (!theme.notes.empty()) fmt::print("\n");
    for (const std::string& note : theme.notes) fmt::print("{}\n", printable(note));
}

void inspect_mode(const rules::Mode& mode, bool json) {
    nlohmann::ordered_json figures = nlohmann::ordered_json::array();
    std::string list;
    for (const rules::Figure& figure : mode.figures) {
        figures.push_back({{"name", figure.name}, {"blocks", figure.blocks.size()}});
        list += fmt::format("  {:<10}{}\n", printable(figure.name), counted(figure.blocks.size(), "block"));
    }
    if (json)
        print_inspected(
            {{"mode", mode.name}, {"columns", mode.columns}, {"rows", mode.rows}, {"figures", std::move(figures)}});
    else
        fmt::print("Mode \"{}\": {} by {} cells, {}\n\n{}", printable(mode.name), mode.columns, mode.rows,
                   counted(mode.figures.size(), "figure"), list);
}

int inspect_file(const InspectOptions& options) {
    const StoredColors as_stored;
    // An image is inspected as it is, even with a description beside it.
    const std::filesystem::path named = file_or_theme(options.file);
    const std::filesystem::path file = is_folder(named) ? reported(game::meant_file(named)) : named;
    const FileKind kind = reported(kind_of(file));
    if (kind == FileKind::scene) {
        inspect_scene(file, options.json);
    } else if (kind == FileKind::theme) {
        inspect_theme(reported(game::load_theme(file)), options.json);
    } else if (kind == FileKind::game) {
        inspect_mode(reported(game::load_mode(file)).mode, options.json);
    } else if (kind == FileKind::atlas || kind == FileKind::image || kind == FileKind::unknown) {
        Atlas atlas = reported(load_atlas(file, options.grid.options()));
        if (options.json) {
            print_inspected(atlas_as_json(std::move(atlas)));
        } else {
            print_atlas(atlas);
            print_guessed_cells(atlas, file);
        }
    } else {
        throw Error{{.file = file,
                     .message = "this is not an atlas, an image, a scene, a theme or a mode",
                     .remedy = "use skewfall check on other files"}};
    }
    return exit_success;
}

}  // namespace

Command inspect_command() {
    const auto declare = [](Arguments& arguments) {
        const auto options = std::make_shared<InspectOptions>();
        arguments.file("file", options->file,
                       "An atlas, an image, a folder or zip, a scene, a Tiled map, a .vox, a theme or a mode");
        arguments.flag("--json", options->json, "Print JSON, with a checksum of each frame");
        options->grid.declare(arguments);
        arguments.require("file");
        return [options] { return inspect_file(*options); };
    };
    return {.name = "inspect",
            .loads_files = true,
            .summary = "Say what an atlas, a scene, a theme or a mode holds",
            .example = "skewfall inspect tiles.png --grid 16x16 --spacing 1",
            .declare = declare};
}

}  // namespace skewfall::cli
