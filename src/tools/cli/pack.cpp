#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/atlas_pack.hpp>
#include <skewfall/formats/image_file.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include "commands.hpp"
#include "pack_theme.hpp"
#include "progress.hpp"

namespace skewfall::cli {
namespace {

// The description holds checksums of itself and of the sheet, so a later `pack` can tell if either was edited.
constexpr std::string_view meta_start = "\n \"meta\": {\n";
constexpr std::string_view own_stamp = "descriptionCrc32";
constexpr std::string_view sheet_stamp = "imageCrc32";

std::string stamp_line(std::string_view key, std::string_view bytes) {
    return fmt::format("  \"{}\": \"{:08x}\",\n", key,
                       crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// `json` is an object with a "meta" object, and `sheet` is the bytes of its PNG.
std::string stamped(std::string json, std::string_view sheet) {
    const std::size_t place = json.rfind(meta_start) + meta_start.size();
    json.insert(place, stamp_line(sheet_stamp, sheet));
    json.insert(place, stamp_line(own_stamp, json));
    return json;
}

/// Whether `description`, with lines that end in \n, is as `stamped` made it.
bool is_unchanged_description(std::string description) {
    const std::size_t meta = description.rfind(meta_start);
    if (meta == std::string::npos) return false;
    const std::size_t place = meta + meta_start.size();
    const std::string line = description.substr(place, stamp_line(own_stamp, "").size());
    return line == stamp_line(own_stamp, description.erase(place, line.size()));
}

bool is_unchanged_sheet(std::string_view description, std::string_view sheet) {
    return description.find(stamp_line(sheet_stamp, sheet)) != std::string_view::npos;
}

struct PackRequest {
    std::filesystem::path input;
    std::filesystem::path output;
    std::optional<int> padding;
    bool keep_borders = false;
    bool force = false;

    [[nodiscard]] std::filesystem::path sheet() const {
        return std::filesystem::path{output}.replace_extension(".png");
    }
    [[nodiscard]] std::string sheet_name() const { return utf8_of(sheet().filename()); }
};

bool was_packed_before(const PackRequest& request) { return sheet_packed_with(request.output) == request.sheet_name(); }

/// Leaves out `old_output`, which an earlier run may have put among the frames.
Result<Atlas> load_frames_to_pack(const std::filesystem::path& input,
                                  const std::vector<std::filesystem::path>& old_output) {
    std::optional<ProgressLine> progress;
    const auto step = [&](std::size_t count) {
        if (!progress) progress.emplace("Reading", count);
        progress->step();
    };
    return load_atlas(input, {.left_out = old_output, .on_picture = step});
}

Result<Atlas> pack_frames(Atlas atlas, const PackRequest& request) {
    for (AtlasFrame& frame : atlas.frames) frame.duration = frame.duration.value_or(usual_frame_time);
    ProgressLine progress{"Packing", atlas.frames.size()};
    return pack_atlas(atlas, {.padding = request.padding.value_or(PackOptions{}.padding),
                              .trim = !request.keep_borders,
                              .on_frame = [&progress] { progress.step(); }});
}

/// Throws Error unless each output is absent, or empty, or as `pack` left it.
void check_outputs(const PackRequest& request, const OutputRule& rule) {
    for (const std::filesystem::path& file : {request.output, request.sheet()}) check_writable(file, rule);
    if (request.force) return;
    const Result<std::string> description = read_text(request.output);
    const auto refuse = [](const std::filesystem::path& file) {
        std::error_code absent;
        if (std::filesystem::file_size(file, absent) > 0 && !absent)
            throw Error{{.file = file,
                         .message = "pack did not write this file, or it has been changed since, so it is not replaced",
                         .remedy = "give -o another name, or give --force"}};
    };
    if (!description || !is_unchanged_description(*description)) refuse(request.output);
    const Result<std::string> sheet = read_file(request.sheet());
    if (!description || !sheet || !is_unchanged_sheet(*description, *sheet)) refuse(request.sheet());
}

void write_packed(const Atlas& packed, const PackRequest& request, const OutputRule& rule) {
    const ProgressLine progress{"Writing"};
    const std::string sheet = encode_png(packed.pages.front().image);
    const std::string json = stamped(aseprite_json(packed, request.sheet_name()), sheet);
    const Result<std::string> old_sheet = read_file(request.sheet());
    write_file(request.sheet(), sheet, rule);
    try {
        write_file(request.output, json, rule);
    } catch (const Error&) {
        // Otherwise the old description would be read with the new sheet.
        if (old_sheet) write_file(request.sheet(), *old_sheet, rule);
        else std::filesystem::remove(request.sheet());
        throw;
    }
}

int pack_to_files(const PackRequest& request) {
    const std::string ending = utf8_of(request.output.extension());
    if (same_word(ending, ".zip")) return pack_theme(request.input, request.output, request.force);
    if (!same_word(ending, ".json")) {
        report(std::array{Diagnostic{.file = request.output,
                                     .message = "pack writes JSON with a PNG beside it, or a zip",
                                     .remedy = "give -o a name that ends in .json or .zip"}});
        return exit_usage;
    }
    std::vector<std::filesystem::path> old_output;
    if (was_packed_before(request)) old_output = {request.output, request.sheet()};
    const LoadScope inputs;
    Atlas frames = reported(load_frames_to_pack(request.input, old_output));
    const OutputRule rule{.force = request.force, .inputs = inputs.files()};
    check_outputs(request, rule);

    const Atlas packed = reported(pack_frames(std::move(frames), request));
    write_packed(packed, request, rule);

    std::set<std::pair<int, int>> places;
    for (const AtlasFrame& frame : packed.frames) places.emplace(frame.rect.x, frame.rect.y);
    const PixelSize size = packed.pages.front().image.size();
    fmt::print("Packed {} ({} different) and {} into {} and {} ({}x{})\n", counted(packed.frames.size(), "frame"),
               places.size(), counted(packed.clips.size(), "animation"), printable(utf8_of(request.output)),
               printable(request.sheet_name()), size.width, size.height);
    return exit_success;
}

}  // namespace

Command pack_command() {
    const auto declare = [](Arguments& arguments) {
        const auto request = std::make_shared<PackRequest>();
        arguments.file("folder", request->input, "A folder of frames or any atlas; for a zip, a theme or its name");
        arguments.file("-o,--output", request->output, "The JSON to write, with its PNG beside it; or the zip");
        arguments.number("--padding", request->padding, {0, 256}, "N", "Clear pixels between frames (default 2)");
        arguments.flag("--no-trim", request->keep_borders, "Keep the frames' clear borders");
        arguments.force(request->force);
        arguments.require("folder");
        arguments.require("--output");
        return [request] { return pack_to_files(*request); };
    };
    return {.name = "pack",
            .loads_files = true,
            .summary = "Pack frames into a sheet with JSON, or a theme into a zip to share",
            .example = "skewfall pack frames -o blocks.json",
            .declare = declare};
}

}  // namespace skewfall::cli
