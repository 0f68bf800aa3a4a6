#include <algorithm>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/file_tree.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>
#include <support/zip_tree.hpp>

namespace skewfall {
namespace {

struct PlaceInZip {
    std::filesystem::path zip;
    std::filesystem::path inner;  ///< Normal, and relative to the zip.

    [[nodiscard]] bool is_top() const { return inner.empty() || inner == "."; }

    [[nodiscard]] Result<std::shared_ptr<ZipTree>> open() const {
        note_file(zip);
        return ZipTree::open(zip);
    }
};

std::optional<PlaceInZip> place_in_zip(const std::filesystem::path& path) {
    const std::optional<std::filesystem::path> zip = zip_holding(path);
    if (!zip) return std::nullopt;
    std::filesystem::path inner;
    for (auto part = std::ranges::mismatch(*zip, path).in2; part != path.end(); ++part) inner /= *part;
    return PlaceInZip{*zip, inner.lexically_normal()};
}

std::optional<ZipTree::Status> status_in_zip(const PlaceInZip& place) {
    if (place.is_top()) return ZipTree::Status{.folder = true};
    const Result<std::shared_ptr<ZipTree>> tree = place.open();
    return tree ? (*tree)->status(place.inner) : std::nullopt;
}

Result<std::vector<FolderEntry>> list_on_disk(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator entry{folder, failure}; entry != fs::directory_iterator{}; entry.increment(failure)) {
        charge(Cost::steps, 16);
        std::error_code ignored;
        entries.push_back({entry->path().filename(), entry->is_directory(ignored), entry->is_symlink(ignored)});
    }
    if (failure)
        return Diagnostic{.file = folder,
                          .message = "cannot read the folder: " + failure.message(),
                          .remedy = "check its permissions"};
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

}  // namespace

bool has_zip_extension(const std::filesystem::path& file) {
    const std::string ending = utf8_of(file.extension());
    return same_word(ending, ".zip") || same_word(ending, ".mcpack");
}

std::optional<std::filesystem::path> zip_holding(const std::filesystem::path& path) {
    if (std::none_of(path.begin(), path.end(), has_zip_extension)) return std::nullopt;
    std::filesystem::path zip;
    std::error_code ignored;
    for (const std::filesystem::path& part : path) {
        zip /= part;
        if (has_zip_extension(part) && std::filesystem::is_regular_file(zip, ignored)) return zip;
    }
    return std::nullopt;
}

bool is_folder(const std::filesystem::path& path) {
    const std::optional<PlaceInZip> place = place_in_zip(path);
    if (std::error_code ignored; !place) return std::filesystem::is_directory(path, ignored);
    const std::optional<ZipTree::Status> status = status_in_zip(*place);
    return status && status->folder;
}

bool is_file(const std::filesystem::path& path) {
    const std::optional<PlaceInZip> place = place_in_zip(path);
    if (std::error_code ignored; !place) return std::filesystem::is_regular_file(path, ignored);
    const std::optional<ZipTree::Status> status = status_in_zip(*place);
    return status && !status->folder;
}

std::uint64_t size_of_file(const std::filesystem::path& file) {
    if (const std::optional<PlaceInZip> place = place_in_zip(file))
        return status_in_zip(*place).value_or(ZipTree::Status{}).size;
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    return failure ? 0 : size;
}

Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder) {
    const std::optional<PlaceInZip> place = place_in_zip(folder);
    if (!place) return list_on_disk(folder);
    const Result<std::shared_ptr<ZipTree>> tree = place->open();
    if (!tree) return tree.diagnostics();
    std::vector<FolderEntry> entries = (*tree)->list(place->inner);
    charge(Cost::steps, 16 * entries.size());
    return entries;
}

std::vector<std::filesystem::path> subfolders_of(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> folders;
    const Result<std::vector<FolderEntry>> entries = list_folder(folder);
    if (!entries) return folders;
    for (const FolderEntry& entry : *entries)
        if (entry.folder && !entry.link && entry.name != mac_metadata_folder && !utf8_of(entry.name).starts_with('.'))
            folders.push_back(folder / entry.name);
    return folders;
}

std::optional<Result<std::string>> read_from_zip(const std::filesystem::path& file, std::uint64_t most) {
    const std::optional<PlaceInZip> place = place_in_zip(file);
    if (!place || place->is_top()) return std::nullopt;
    const Result<std::shared_ptr<ZipTree>> tree = place->open();
    if (!tree) return Result<std::string>{tree.diagnostics()};
    try {
        return Result<std::string>{(*tree)->read(place->inner, most)};
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        problem.file = file;
        return Result<std::string>{std::move(problem)};
    }
}

std::optional<ReadRefusal> refusal_to_leave_zip(const std::filesystem::path& holder,
                                                const std::filesystem::path& target) {
    const std::optional<std::filesystem::path> zip = zip_holding(holder);
    if (!zip) return std::nullopt;
    const std::optional<PlaceInZip> place = place_in_zip(target);
    if (place && place->zip == *zip && (place->is_top() || *place->inner.begin() != "..")) return std::nullopt;
    return leaves_zip(*zip);
}

ReadRefusal leaves_zip(const std::filesystem::path& zip) {
    return {fmt::format("leads out of {}, which nothing in a zip may do", utf8_of(zip.filename())),
            "put the file in the zip, and name it by a relative path"};
}

}  // namespace skewfall
