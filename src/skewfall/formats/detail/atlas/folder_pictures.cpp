#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/folder_pictures.hpp>
#include <support/file_tree.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

bool is_picture_name(std::string_view name) { return without_extension(name) != name; }

bool is_painting_document(std::string_view name) {
    constexpr std::array endings{".psd", ".psb", ".kra", ".ora", ".svg", ".tif", ".tiff"};
    const std::string lower = lower_case(name);
    return std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

/// Removes `T.psd` if there is a `T.png`, a `T_1.png` or a `T@2x.png`.
void drop_exported_documents(std::vector<std::string>& names) {
    std::set<std::string> exported;
    for (const std::string& name : names) {
        if (is_painting_document(name)) continue;
        const std::string whole = lower_case(without_extension(name));
        const std::string stem = whole.substr(0, whole.rfind('@'));
        exported.insert({whole, stem, stem.substr(0, stem.find_last_not_of("0123456789 _-./") + 1)});
    }
    std::erase_if(names, [&](const std::string& name) {
        return is_painting_document(name) && exported.contains(lower_case(without_extension(name)));
    });
}

/// The layouts of Java Edition, of its old releases, and of Bedrock Edition.
std::optional<std::filesystem::path> minecraft_blocks_in(const std::filesystem::path& pack) {
    constexpr std::array<std::pair<const char*, const char*>, 3> layouts{
        {{"pack.mcmeta", "assets/minecraft/textures/block"},
         {"pack.mcmeta", "assets/minecraft/textures/blocks"},
         {"manifest.json", "textures/blocks"}}};
    for (const auto& [marker, blocks] : layouts) {
        if (!is_file(pack / marker) || !is_folder(pack / blocks) || refusal_to_read(pack / blocks)) continue;
        note_file(pack / marker);
        return pack / blocks;
    }
    return std::nullopt;
}

bool has_pictures_at_top(const std::filesystem::path& folder) {
    const Result<std::vector<FolderEntry>> entries = list_folder(folder);
    return entries && std::ranges::any_of(*entries, [](const FolderEntry& entry) {
               const std::string name = utf8_of(entry.name);
               return !name.starts_with('.') && is_picture_name(name);
           });
}

}  // namespace

Result<std::vector<std::string>> picture_names_in(const std::filesystem::path& folder) {
    constexpr std::size_t most_entries = 20'000;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (std::vector<std::string> waiting{""}; !waiting.empty();) {
        const std::string prefix = std::move(waiting.back());
        waiting.pop_back();
        const std::filesystem::path inner = prefix.empty() ? folder : (folder / path_from_utf8(prefix)).parent_path();
        note_file(inner);
        const Result<std::vector<FolderEntry>> entries = list_folder(inner);
        if (!entries) return entries.diagnostics();
        count += entries->size();
        if (count > most_entries)
            return Diagnostic{.file = folder,
                              .message = "the folder holds over 20,000 files",
                              .remedy = "name one that holds just the frames"};
        charge(Cost::steps, 48 * entries->size());
        for (const FolderEntry& entry : *entries) {
            const std::string name = utf8_of(entry.name);
            if (name.starts_with('.')) continue;
            if (entry.folder && !entry.link) waiting.push_back(prefix + name + '/');
            if (!entry.folder && is_picture_name(name)) names.push_back(prefix + name);
        }
    }
    drop_exported_documents(names);
    std::ranges::sort(names, natural_less);
    return names;
}

std::optional<std::filesystem::path> art_folder_in(const std::filesystem::path& folder) {
    if (std::optional<std::filesystem::path> blocks = minecraft_blocks_in(folder)) return blocks;
    const std::vector<std::filesystem::path> inner = subfolders_of(folder);
    if (inner.size() != 1 || has_pictures_at_top(folder)) return std::nullopt;
    return has_zip_extension(folder) ? inner.front() : minecraft_blocks_in(inner.front());
}

}  // namespace skewfall::detail
