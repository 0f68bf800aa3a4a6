#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/detail/atlas/json_fields.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/strips.hpp>
#include <skewfall/formats/detail/json.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

constexpr Milliseconds minecraft_tick{50};

std::filesystem::path mcmeta_of(std::filesystem::path image) { return image += ".mcmeta"; }

/// The `animation` object of an image's `.mcmeta`. Null if there is none.
Result<Json> read_mcmeta_animation(const std::filesystem::path& image, PixelSize size) {
    const std::filesystem::path file = mcmeta_of(image);
    if (!is_file(file)) {
        // A missing file is slow to watch, and a square is hardly ever a strip.
        if (size.height > size.width && size.height % size.width == 0) note_file(file);
        return Json{};
    }
    const Result<std::string> text = read_text(file);
    const Result<Json> json = text ? parse_json(*text, file) : Result<Json>{text.diagnostics()};
    return json ? Result<Json>{(*json)["animation"]} : json;
}

/// The size of a frame, if the file's name or its folder says that it is a strip.
std::optional<PixelSize> named_strip_cell(const std::filesystem::path& file, PixelSize size) {
    constexpr std::string_view mark = "strip";
    const auto [width, height] = size;
    const std::string stem = lower_case(utf8_of(file.stem()));
    if (const std::size_t place = stem.rfind(mark); place != std::string::npos) {
        const std::string rest = stem.substr(place + mark.size());
        const std::size_t digits = std::min(rest.find_first_not_of(decimal_digits), rest.size());
        const int count = digits > 0 && digits <= 5 ? std::stoi(rest) : 0;
        if (count > 1 && height == std::int64_t{count} * width) return PixelSize{width, width};
        if (count > 1 && width % count == 0) return PixelSize{width / count, height};
    }
    if (height <= width || height % width != 0) return std::nullopt;
    if (stem.find("animated") != std::string::npos) return PixelSize{width, width};

    // Two squares are more often a door or a tall plant.
    const std::filesystem::path marker = file.parent_path() / "texture_pack.conf";
    if (height == 2 * width || !is_file(marker)) return std::nullopt;
    note_file(marker);
    return PixelSize{width, width};
}

/// Returns whether `cell` fits.
bool add_strip_frames(AtlasPage page, PixelSize cell, std::optional<Milliseconds> duration, AtlasBuilder& builder,
                      int line = 0) {
    const TexelRect all = page.image.rect();
    if (!builder.accepts_grid(page.image.size(), {.cell = cell}, line)) return false;
    if (all.width % cell.width != 0 || all.height % cell.height != 0)
        builder.warn(line,
                     fmt::format("{} is {}x{}, which is not a whole number of {}x{} frames",
                                 utf8_of(page.file.filename()), all.width, all.height, cell.width, cell.height),
                     "crop it, or give the frames' width and height here");
    builder.add_page(std::move(page));
    for (const TexelRect rect : cells_of(all, {.cell = cell})) {
        AtlasFrame frame = whole_frame(std::to_string(builder.atlas().frames.size()), 0, rect);
        frame.duration = duration;
        builder.add_frame(std::move(frame));
    }
    return true;
}

AtlasClip clip_of_all(const Atlas& atlas) {
    std::vector<std::size_t> order(atlas.frames.size());
    std::iota(order.begin(), order.end(), 0);
    return clip_of_frames({}, std::move(order), atlas.frames);
}

/// Each of `list` is an index, or an object with an `index` and perhaps a `time`.
AtlasClip read_mcmeta_frames(const Json& list, int usual_ticks, const JsonFields& fields, std::size_t count) {
    AtlasClip clip;
    for (const Json& step : list.items) {
        const Json& index = step.kind == Json::Kind::object ? step["index"] : step;
        if (index.kind != Json::Kind::number || index.number < 0 || index.number >= static_cast<double>(count)) {
            fields.warn(step.line, "lists a frame that the image does not have",
                        fmt::format("give a number from 0 to {}", count - 1));
            continue;
        }
        clip.frames.push_back(static_cast<std::size_t>(index.number));
        clip.durations.push_back(minecraft_tick * (step["time"] ? fields.whole(step, "time", 1) : usual_ticks));
    }
    return clip;
}

void read_minecraft_strip(AtlasPage page, const Json& animation, AtlasBuilder& builder) {
    builder.set_format("Minecraft animation");
    const JsonFields fields{"the animation", builder};
    const auto stated = [&](std::string_view key, int usual) {
        return animation[key] ? std::max(fields.whole(animation, key, 1), 1) : usual;
    };
    const auto [width, height] = page.image.size();
    const bool sized = animation["width"] || animation["height"];
    const int side = std::min(width, height);
    const PixelSize cell = sized ? PixelSize{stated("width", width), stated("height", height)} : PixelSize{side, side};
    const int ticks = stated("frametime", 1);
    if (!add_strip_frames(std::move(page), cell, minecraft_tick * ticks, builder, animation.line)) return;
    AtlasClip clip = read_mcmeta_frames(animation["frames"], ticks, fields, builder.atlas().frames.size());
    builder.add_clip(clip.frames.empty() ? clip_of_all(builder.atlas()) : std::move(clip), animation.line);
}

}  // namespace

bool is_strip(const std::filesystem::path& file, PixelSize size) {
    const Result<Json> animation = read_mcmeta_animation(file, size);
    return !animation || *animation || named_strip_cell(file, size);
}

Result<Atlas> with_strip_cut(Result<Atlas> picture) {
    if (!picture || picture->frames.size() != 1 || picture->frames.front().duration) return picture;
    AtlasPage& page = picture->pages.front();
    const Result<Json> animation = read_mcmeta_animation(page.file, page.image.size());
    if (!animation) return animation.diagnostics();
    const std::optional<PixelSize> cell = named_strip_cell(page.file, page.image.size());
    if (!*animation && !cell) return picture;

    AtlasBuilder builder{*animation ? mcmeta_of(page.file) : page.file};
    builder.report(picture.diagnostics());
    if (*animation) {
        read_minecraft_strip(std::move(page), *animation, builder);
    } else {
        builder.set_format(picture->format + " strip");
        if (add_strip_frames(std::move(page), *cell, std::nullopt, builder))
            builder.add_clip(clip_of_all(builder.atlas()));
    }
    return std::move(builder).finish();
}

}  // namespace skewfall::detail
