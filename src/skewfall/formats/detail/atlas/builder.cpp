#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/triangles.hpp>
#include <skewfall/formats/detail/base64.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/stored_colors.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

bool is_blank(const Image& image, TexelRect rect) {
    for (int y = rect.y; y < rect.y + rect.height; ++y) {
        charge(Cost::drawing, static_cast<std::uint64_t>(rect.width));
        for (int x = rect.x; x < rect.x + rect.width; ++x)
            if (image.at(x, y).a != 0) return false;
    }
    return true;
}

/// The PNG named like `description`, which may have two endings: `hero.atlas.txt`.
std::optional<std::filesystem::path> find_same_name_png(std::filesystem::path description) {
    do {
        description.replace_extension();
        if (auto found = find_ignoring_case(std::filesystem::path{description} += ".png")) return found;
    } while (description.has_extension());
    return std::nullopt;
}

/// Whether `name` is the image itself, as `data:image/png;base64,...`.
bool is_data_uri(std::string_view name) { return name.starts_with("data:"); }

Result<Image> decode_data_uri(std::string_view uri, const std::filesystem::path& file) {
    Result<DecodedImage> decoded = decode_frames(from_base64(uri.substr(uri.find(',') + 1)), file);
    if (!decoded) return decoded.diagnostics();
    return {std::move(decoded->clip.frames.front().payload), decoded.diagnostics()};
}

}  // namespace

std::optional<std::filesystem::path> AtlasBuilder::find_image(const PageSource& source, int line) {
    if (is_data_uri(source.name)) return file_;
    if (auto found = find_exported_file(file_.parent_path(), source.name)) {
        const std::optional<ReadRefusal> outside = refusal_to_read(*found);
        if (!outside) return found;
        error(line, fmt::format("the image \"{}\" {}", source.name, outside->problem), outside->remedy);
        return std::nullopt;
    }
    std::optional<std::filesystem::path> same_name = source.may_share_name ? find_same_name_png(file_) : std::nullopt;
    if (same_name && !source.name.empty())
        warn(line,
             fmt::format("the image \"{}\" was not found, so {} is used", source.name, utf8_of(same_name->filename())),
             "write that name here");
    else if (!same_name && source.name.empty())
        error(line, "no image is named",
              source.may_share_name ? fmt::format("put the sheet beside this file, as {}.png", utf8_of(file_.stem()))
                                    : "export it again, with the image in a file of its own");
    else if (!same_name)
        error(line, fmt::format("the image \"{}\" was not found", source.name),
              "put it beside this file, or correct its name here");
    return same_name;
}

void AtlasBuilder::expect_pages(std::span<const std::string_view> names) const {
    std::vector<std::filesystem::path> files;
    for (const std::string_view name : names)
        if (auto found = find_exported_file(file_.parent_path(), name)) files.push_back(std::move(*found));
    check_room_for_images(files);
}

std::size_t AtlasBuilder::load_page(const PageSource& source, int line) {
    const std::optional<std::filesystem::path> file = full_ ? std::nullopt : find_image(source, line);
    if (!file) return add_page({});
    const std::int64_t key = source.key ? std::int64_t{std::bit_cast<std::uint32_t>(*source.key)} : -1;
    const auto [entry, fresh] =
        loaded_.try_emplace({identity_of(*file), key, source.premultiplied}, atlas_.pages.size());
    const bool embedded = is_data_uri(source.name);
    if (!fresh && !embedded) return entry->second;

    const StoredColors key_is_a_stored_value{source.key.has_value()};
    Result<Image> image = embedded ? decode_data_uri(source.name, *file) : load_image(*file);
    report(image.diagnostics());
    if (!image) return add_page({});
    if (!source.size.empty() && source.size != image->size())
        warn(line,
             fmt::format("{} is {}x{}, but this file says {}x{}", utf8_of(file->filename()), image->width(),
                         image->height(), source.size.width, source.size.height),
             "export the two together");
    if (source.key) *image = with_color_key(std::move(*image), *source.key);
    return add_page({std::move(*image), *file, source.premultiplied});
}

std::size_t AtlasBuilder::add_page(AtlasPage page) {
    charge(Cost::parts, 1);
    atlas_.pages.push_back(full_ ? AtlasPage{} : std::move(page));
    return atlas_.pages.size() - 1;
}

void AtlasBuilder::add_frame(AtlasFrame frame, int line, std::int64_t serial) {
    if (full_) return;
    check_name(frame.name, line);
    check_frame(frame, line);
    charge(Cost::drawing, coverage_cost(frame));
    if (!frame.name.empty() && !names_.emplace(frame.name, serial).second)
        warn(line, fmt::format("two frames have the name \"{}\", which finds only the first", frame.name),
             "rename one, or remove it if it is a duplicate");
    spend(frames_left_, 1, "the atlas has over 262,144 frames");
    spend(frame_pixels_left_, std::int64_t{frame.size.width} * frame.size.height,
          "the atlas's frames take over 1 GiB together");
    atlas_.frames.push_back(std::move(frame));
}

void AtlasBuilder::add_slice(AtlasSlice slice) {
    charge(Cost::parts, 1 + slice.keys.size());
    atlas_.slices.push_back(std::move(slice));
}

void AtlasBuilder::check_name(std::string& name, int line) {
    if (name.size() > longest_name) {
        name.resize(longest_name);
        error(line, fmt::format("a name is longer than the limit of {} bytes", longest_name), "shorten it");
    }
    charge(Cost::parts, 1 + name.size() / 64);
}

void AtlasBuilder::check_frame(AtlasFrame& frame, int line) {
    const AtlasPage& page = atlas_.pages[frame.page];
    const auto [x, y, width, height] = frame.rect;
    const PixelSize upright = turned({width, height}, frame.turn);
    const auto about = [&](const std::string& problem) {
        return fmt::format("the frame \"{}\" {}", frame.name, problem);
    };
    if (upright.empty()) frame.rect = {};

    if (page.image.size().empty()) {
        frame.size = {};
    } else if (!upright.empty() && !page.image.contains(frame.rect)) {
        error(line,
              about(fmt::format("({}x{} at {},{}) reaches outside {}, which is {}x{}", width, height, x, y,
                                utf8_of(page.file.filename()), page.image.width(), page.image.height())),
              "export the image and this file together");
        frame.size = {};
    } else if (std::max(frame.size.width, frame.size.height) > longest_image_side) {
        error(line, about(fmt::format("is {}x{} untrimmed", frame.size.width, frame.size.height)),
              fmt::format("keep each side within {}", longest_image_side));
        frame.size = {};
    } else if (frame.size.empty()) {
        if (!problems_.has_error()) warn(line, about("has no pixels"), "give it a width and a height, or remove it");
        frame.size = {1, 1};
    } else if (!upright.empty() &&
               (std::min(frame.left, frame.top) < 0 || frame.left + upright.width > frame.size.width ||
                frame.top + upright.height > frame.size.height) &&
               !is_blank(page.image, frame.rect)) {
        warn(line,
             about(fmt::format("sticks out of its untrimmed {}x{}, and is cut", frame.size.width, frame.size.height)),
             "check its offset and original size");
    }
}

void AtlasBuilder::add_clip(AtlasClip clip, int line) {
    spend(steps_left_, std::ssize(clip.frames), "the atlas's animations have over 4 million frames together");
    if (full_ || clip.frames.empty()) return;
    check_name(clip.name, line);
    const Milliseconds pass = clip.durations.empty() ? usual_frame_time * std::ssize(clip.frames)
                                                     : std::reduce(clip.durations.begin(), clip.durations.end());
    if (pass + usual_frame_time > longest_clip)
        error(line, fmt::format("the animation \"{}\" lasts over 12 days", clip.name), "shorten its frames");
    atlas_.clips.push_back(std::move(clip));
}

bool AtlasBuilder::accepts_grid(PixelSize sheet, const AtlasGrid& grid, int line) {
    const auto count = [&](std::int64_t length, std::int64_t cell) {
        return std::max<std::int64_t>(length - grid.margin + grid.spacing, 0) / (cell + grid.spacing);
    };
    const std::int64_t cells = count(sheet.width, grid.cell.width) * count(sheet.height, grid.cell.height);
    if (cells > 0 && cells <= frames_left_) return true;
    const std::string cell = fmt::format("{}x{}", grid.cell.width, grid.cell.height);
    const std::string image = fmt::format("the image, which is {}x{}", sheet.width, sheet.height);
    if (cells == 0) error(line, fmt::format("no cell of {} fits in {}", cell, image), "give a smaller cell or margin");
    else
        error(line, fmt::format("{} cells of {} fit in {}", cells, cell, image),
              "that is too many: give a larger cell");
    return false;
}

std::vector<AtlasClip> AtlasBuilder::numbered_clips() const {
    std::vector<AtlasFrame> unclaimed = atlas_.frames;
    for (const AtlasClip& clip : atlas_.clips)
        if (!clip.name.empty())
            for (const std::size_t frame : clip.frames) unclaimed[frame].name.clear();
    std::vector<AtlasClip> clips = guessed_clips(unclaimed, numbering_);
    if (!atlas_.clips.empty())
        std::erase_if(clips, [this](const AtlasClip& clip) { return clip.frames == atlas_.clips.front().frames; });
    return clips;
}

void AtlasBuilder::guess_missing_clips() {
    if (std::ranges::all_of(atlas_.clips, [](const AtlasClip& clip) { return clip.name.empty(); }))
        for (AtlasClip& clip : numbered_clips()) add_clip(std::move(clip));
}

void AtlasBuilder::spend(std::int64_t& left, std::int64_t amount, const char* excess) {
    left -= amount;
    if (left < 0 && !std::exchange(full_, true)) error(0, excess, "split it, or make it smaller");
}

void AtlasBuilder::error(int line, std::string message, std::string remedy) {
    problems_.add({Severity::error, file_, line, std::move(message), std::move(remedy)});
}

void AtlasBuilder::warn(int line, std::string message, std::string remedy) {
    problems_.add({Severity::warning, file_, line, std::move(message), std::move(remedy)});
}

void AtlasBuilder::report(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) problems_.add(diagnostic);
}

Result<Atlas> AtlasBuilder::finish() && {
    if (atlas_.frames.empty() && !problems_.has_error())
        error(0, "the atlas has no frames", "export it again with at least one");
    return {std::move(atlas_), problems_.sorted()};
}

}  // namespace skewfall::detail
