#include <algorithm>
#include <string>
#include <system_error>
#include <vector>

#include <skewfall/formats/atlas_pack.hpp>
#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/atlas/folder_pictures.hpp>
#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/notation.hpp>
#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

std::string text_in_file(const std::filesystem::path& file) {
    Result<std::string> text = read_text(file);
    return text ? std::move(*text) : std::string{};
}

Result<Json> json_in_file(const std::filesystem::path& file) {
    return within_limits(file, [&] { return parse_json(text_in_file(file), file); });
}

/// Whether `file` exists, but is too malformed to identify.
bool is_malformed(const std::filesystem::path& file) {
    if (!is_file(file)) return false;
    if (!same_word(utf8_of(file.extension()), ".json")) return !kind_of(file);
    return !json_in_file(file);
}

std::optional<std::filesystem::path> description_of(const std::filesystem::path& image) {
    // A sprite or a GIF has frames of its own, whatever was exported from it.
    const std::string name = lower_case(utf8_of(image.filename()));
    if (!has_image_extension(name)) return std::nullopt;
    for (const std::string_view ending : description_endings) {
        std::filesystem::path file = std::filesystem::path{image}.replace_extension(ending);
        if (!is_description(file) && !is_malformed(file)) continue;
        // Whatever it names, a description falls back on the PNG of its own name.
        if (name.ends_with(".png") || lower_case(text_in_file(file)).find(name) != std::string::npos) return file;
    }
    return std::nullopt;
}

}  // namespace

bool is_named_like(std::string_view name, const std::filesystem::path& description) {
    return lower_case(utf8_of(description.filename())).starts_with(lower_case(without_extension(name)) + '.');
}

std::vector<std::filesystem::path> descriptions_in(const std::filesystem::path& folder,
                                                   std::span<const std::filesystem::path> left_out) {
    namespace fs = std::filesystem;
    note_file(folder);
    std::vector<fs::path> found;
    const Result<std::vector<FolderEntry>> entries = list_folder(folder);
    if (!entries) return found;
    for (const FolderEntry& entry : *entries) {
        const fs::path file = folder / entry.name;
        const std::string name = lower_case(utf8_of(file.filename()));
        const auto ends_name = [&name](std::string_view ending) { return name.ends_with(ending); };
        std::error_code ignored;
        if (name.starts_with('.') || std::ranges::none_of(description_endings, ends_name) || entry.folder ||
            std::ranges::any_of(left_out, [&](const fs::path& other) { return fs::equivalent(file, other, ignored); }))
            continue;
        if (is_description(file) || (is_malformed(file) && is_file(fs::path{file}.replace_extension(".png"))))
            found.push_back(file);
    }
    return found;
}

std::optional<std::filesystem::path> description_in(const std::filesystem::path& folder,
                                                    std::span<const std::filesystem::path> left_out) {
    const std::vector<std::filesystem::path> found = descriptions_in(folder, left_out);
    if (found.size() != 1) return std::nullopt;
    const Result<std::vector<std::string>> pictures = picture_names_in(folder);
    const auto is_its_own = [&](const std::string& name) { return is_named_like(name, found.front()); };
    if (!pictures || !std::ranges::all_of(*pictures, is_its_own)) return std::nullopt;
    return found.front();
}

}  // namespace skewfall::detail

namespace skewfall {

bool is_description(const std::filesystem::path& file) {
    const Result<FileKind> kind = kind_of(file);
    if (!kind || *kind != FileKind::atlas) return false;
    const std::string text = detail::text_in_file(file);
    if (detail::tiled_kind_of(text) == detail::TiledKind::tileset) return true;
    return detail::notation_of(text) == detail::Notation::json ? text.find("\"frames\"") != std::string::npos
                                                               : !text.empty();
}

std::optional<std::filesystem::path> find_description(const std::filesystem::path& image_or_folder) {
    if (is_folder(image_or_folder)) return detail::description_in(image_or_folder);
    const Result<FileKind> kind = kind_of(image_or_folder);
    return kind && *kind == FileKind::image ? detail::description_of(image_or_folder) : std::nullopt;
}

std::optional<std::string> sheet_packed_with(const std::filesystem::path& file) {
    const Result<detail::Json> json = detail::json_in_file(file);
    if (!json || (*json)["meta"]["app"].text != detail::packer_name) return std::nullopt;
    return (*json)["meta"]["image"].text;
}

}  // namespace skewfall
