#include <algorithm>
#include <cstdlib>
#include <deque>
#include <system_error>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <utf8proc.h>

#include <skewfall/core/utf8.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>
#include <support/zip_tree.hpp>

namespace skewfall {
namespace {

constexpr std::uint64_t largest_zip_member = std::uint64_t{256} << 20U;
/// A zip may expand to this, and `most_zip_ratio` times its own size more, so memory is in step with the file.
constexpr std::uint64_t free_zip_expansion = std::uint64_t{64} << 20U;
constexpr std::uint64_t most_zip_ratio = 50;
constexpr std::size_t deepest_zip_folder = 32;

/// A Mac writes a letter and its accent apart in the names of files, but not in the text that names them.
std::string with_composed_accents(std::string_view name) {
    utf8proc_uint8_t* composed = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                                     &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{composed, std::free};
    return length < 0 ? std::string{name} : std::string{composed, composed + length};
}

/// The folders and the file in a member's name. Throws Error if it is not a path within the zip.
std::vector<std::string> parts_of_member(const std::string& name) {
    std::vector<std::string> parts;
    for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
        end = std::min(name.find('/', start), name.size());
        const std::string_view part = std::string_view{name}.substr(start, end - start);
        const bool is_drive = part.size() >= 2 && part[1] == ':';
        if (part == ".." || is_drive || (end == 0 && name.size() > 1))
            throw Error{{.message = fmt::format("the zip holds \"{}\", which is a place outside it", brief_name(name)),
                         .remedy = "zip the folder again"}};
        if (!part.empty() && part != ".") parts.push_back(with_composed_accents(part));
    }
    if (parts.size() > deepest_zip_folder)
        throw Error{{.message = fmt::format("the zip's folders are over {} deep", deepest_zip_folder),
                     .remedy = "zip only the folder of the art"}};
    return parts;
}

void check_expansion(const std::vector<ZipMember>& members, std::uint64_t zip_size) {
    const std::uint64_t most = std::min<std::uint64_t>(largest_file, free_zip_expansion + most_zip_ratio * zip_size);
    std::uint64_t total = 0;
    for (const ZipMember& member : members) {
        if (member.size > largest_zip_member)
            throw Error{{.message = fmt::format("{} in the zip expands past the limit of {} MiB",
                                                brief_name(member.name), largest_zip_member >> 20U),
                         .remedy = "leave it out, or make it smaller"}};
        total += member.size;
    }
    if (total > most)
        throw Error{{.message = fmt::format("the zip expands to {} MiB, past the limit of {} MiB for one of its size",
                                            total >> 20U, most >> 20U),
                     .remedy = "leave out large files, or save them as PNG and Ogg"}};
}

Result<std::shared_ptr<ZipTree>> read_zip_tree(const std::filesystem::path& file, std::uint64_t size) {
    try {
        return std::make_shared<ZipTree>(file, size);
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        problem.file = file;
        return problem;
    }
}

}  // namespace

Result<std::shared_ptr<ZipTree>> ZipTree::open(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_kept = 8;
    using Key = std::tuple<fs::path, std::uintmax_t, fs::file_time_type, fs::perms>;
    static std::mutex mutex;
    static std::deque<std::pair<Key, Result<std::shared_ptr<ZipTree>>>> kept;

    std::error_code ignored;
    const Key key{fs::absolute(file, ignored), fs::file_size(file, ignored), fs::last_write_time(file, ignored),
                  fs::status(file, ignored).permissions()};
    const std::scoped_lock lock{mutex};
    for (const auto& [known, tree] : kept)
        if (known == key) return tree;
    if (kept.size() == most_kept) kept.pop_front();
    return kept.emplace_back(key, read_zip_tree(file, std::get<1>(key))).second;
}

ZipTree::ZipTree(const std::filesystem::path& file, std::uint64_t size)
    : reader_{std::filesystem::absolute(file), size} {
    check_expansion(reader_.members(), size);
    for (const ZipMember& member : reader_.members()) add(member);
}

void ZipTree::add(const ZipMember& member) {
    std::vector<std::string> parts = parts_of_member(member.name);
    if (member.link || parts.empty() || parts.front() == mac_metadata_folder) return;
    std::size_t node = 0;
    for (std::string& part : parts) {
        const auto [child, fresh] = nodes_[node].children.try_emplace(std::move(part), nodes_.size());
        node = child->second;
        if (fresh) nodes_.emplace_back();
    }
    if (!member.name.ends_with('/')) nodes_[node].member = &member;
    if (nodes_.size() > 2 * most_zip_members)
        throw Error{{.message = fmt::format("the zip is over the limit of {} folders", most_zip_members),
                     .remedy = "zip only the folder of the art"}};
}

const ZipTree::Node* ZipTree::find(const std::filesystem::path& path) const {
    const Node* node = &nodes_.front();
    for (const std::filesystem::path& part : path) {
        if (part.empty() || part == ".") continue;
        const auto child = node->children.find(with_composed_accents(utf8_of(part)));
        if (child == node->children.end()) return nullptr;
        node = &nodes_[child->second];
    }
    return node;
}

std::optional<ZipTree::Status> ZipTree::status(const std::filesystem::path& path) const {
    const Node* const node = find(path);
    if (node == nullptr) return std::nullopt;
    return node->member == nullptr ? Status{.folder = true} : Status{.size = node->member->size};
}

std::vector<FolderEntry> ZipTree::list(const std::filesystem::path& folder) const {
    std::vector<FolderEntry> entries;
    if (const Node* const node = find(folder))
        for (const auto& [name, child] : node->children)
            entries.push_back({.name = path_from_utf8(name), .folder = nodes_[child].member == nullptr});
    return entries;
}

std::string ZipTree::read(const std::filesystem::path& file, std::uint64_t most) {
    const Node* const node = find(file);
    if (node == nullptr) throw Error{{.message = "the file was not found", .remedy = "check its name and folder"}};
    if (node->member == nullptr) throw Error{{.message = "this is a folder", .remedy = "name a file in it"}};
    charge(Cost::drawing, std::min(most, node->member->size));
    const std::scoped_lock lock{reading_};
    return reader_.read_start(*node->member, most);
}

}  // namespace skewfall
