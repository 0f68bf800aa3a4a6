#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/file_log.hpp>
#include <skewfall/formats/detail/files.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>

namespace skewfall::detail {
namespace {

/// From the builder's folder, with `/`, in the order in which people count. They are chosen by their endings, since an
/// editor's backup (`run_1.png~`) holds an image too.
std::vector<std::string> image_names_in_folder(AtlasBuilder& builder) {
    namespace fs = std::filesystem;
    constexpr int most_entries = 20'000;
    std::vector<std::string> names;
    std::error_code failure;
    int entries = 0;
    note_file(builder.file());
    for (fs::recursive_directory_iterator entry{builder.file(), failure}; entry != fs::recursive_directory_iterator{};
         entry.increment(failure)) {
        if (++entries > most_entries) {
            builder.error(0, "the folder holds over 20,000 files", "name one that holds just the frames");
            return {};
        }
        charge(Cost::steps, 64);
        std::error_code ignored;
        const std::u8string path = entry->path().lexically_relative(builder.file()).generic_u8string();
        const std::string name{path.begin(), path.end()};
        if (base_name(name).starts_with('.')) entry.disable_recursion_pending();
        else if (entry->is_directory(ignored)) note_file(entry->path());
        else if (without_extension(name) != name) names.push_back(name);
    }
    if (failure) builder.error(0, "cannot read the folder: " + failure.message(), "check its permissions");
    else if (names.empty())
        builder.error(0, "the folder holds no images", "put the frames in it, as run_1.png, run_2.png and so on");
    std::ranges::sort(names, natural_less);
    return names;
}

/// A moving picture's frames and tags are called after its file: `T 0`, `T clear`.
void add_folder_picture(Atlas picture, const std::string& name, AtlasBuilder& builder) {
    const std::size_t first_page = builder.atlas().pages.size();
    const std::size_t first_frame = builder.atlas().frames.size();
    const std::string stem{without_extension(name)};
    for (AtlasPage& page : picture.pages) builder.add_page(std::move(page));
    for (AtlasFrame& frame : picture.frames) {
        frame.name = picture.frames.size() == 1 ? name : fmt::format("{} {}", stem, frame.name);
        frame.page += first_page;
        builder.add_frame(std::move(frame));
    }
    for (AtlasClip& clip : picture.clips) {
        clip.name = clip.name.empty() ? stem : fmt::format("{} {}", stem, clip.name);
        for (std::size_t& frame : clip.frames) frame += first_frame;
        builder.add_clip(std::move(clip));
    }
}

Result<Atlas> read_folder_picture(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    return read_pixel_atlas(*bytes, file);
}

}  // namespace

void read_folder_atlas(AtlasBuilder& builder, const FolderChoice& wanted) {
    builder.set_format("folder of images");
    builder.set_uncut();
    const std::vector<std::string> names = image_names_in_folder(builder);
    std::vector<std::filesystem::path> files;
    files.reserve(names.size());
    for (const std::string& name : names) files.push_back(builder.file() / path_from_utf8(name));
    if (!wanted) check_room_for_images(files);  // A file that is not wanted must not even be looked at.

    for (const std::string& name : names) {
        if (builder.full()) return;
        const std::filesystem::path file = builder.file() / path_from_utf8(name);
        if (wanted && !wanted(file, names.size())) continue;
        Result<Atlas> picture = read_folder_picture(file);
        std::vector<Diagnostic> problems = picture.diagnostics();
        // The Photoshop file that the frames came from should not spoil them.
        if (!has_readable_extension(name))
            for (Diagnostic& problem : problems) problem.severity = Severity::warning;
        builder.report(problems);
        if (picture) add_folder_picture(std::move(*picture), name, builder);
    }
    builder.guess_loose_clips();
}

}  // namespace skewfall::detail
