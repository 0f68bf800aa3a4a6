#include <algorithm>
#include <mutex>
#include <set>
#include <system_error>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/file_tree.hpp>
#include <support/paths.hpp>
#include <support/read_rule.hpp>

namespace skewfall {
namespace {

struct AllowedFolders {
    std::mutex mutex;
    std::multiset<std::filesystem::path> folders;
};

AllowedFolders& allowed() {
    static AllowedFolders all;
    return all;
}

bool is_allowed(const std::filesystem::path& file) {
    const std::scoped_lock lock{allowed().mutex};
    return std::ranges::any_of(allowed().folders, [&](const auto& folder) { return is_within(file, folder); });
}

}  // namespace

void ReadRule::allow(const std::filesystem::path& folder) {
    const std::scoped_lock lock{allowed().mutex};
    if (!folder.empty()) allowed().folders.insert(folder);
}

void ReadRule::stop_allowing(const std::filesystem::path& folder) {
    const std::scoped_lock lock{allowed().mutex};
    allowed().folders.extract(folder);
}

ReadRule::ReadRule(const std::filesystem::path& start) : folder_{identity_of(start)} {
    if (const std::optional<std::filesystem::path> zip = zip_holding(start)) folder_ = identity_of(*zip);
    else if (!is_folder(folder_)) folder_ = folder_.parent_path();
}

std::optional<ReadRefusal> ReadRule::refusal(const std::filesystem::path& file) {
    const std::filesystem::path target = identity_of(file);
    std::error_code ignored;
    if (const bool began_in_zip = std::filesystem::is_regular_file(folder_, ignored); began_in_zip)
        return is_within(target, folder_) ? std::nullopt : std::optional{leaves_zip(folder_)};
    const std::filesystem::path folder = std::filesystem::is_directory(target, ignored) ? target : target.parent_path();
    if (folder == folder_ || is_allowed(target) || reaches(folder)) return std::nullopt;
    return ReadRefusal{
        fmt::format("leads to {}, which is outside the project in {}", utf8_of(target), utf8_of(folder_)),
        fmt::format("copy it there, or if you trust this file, give --allow \"{}\"", utf8_of(folder))};
}

bool ReadRule::reaches(const std::filesystem::path& folder) {
    if (!general_) general_.emplace();
    const bool below = is_within(folder, folder_);
    if (below && !general_->contains(folder_)) return true;

    // The way there goes up to the nearest folder that the two share, and then down through no general folder.
    std::filesystem::path shared = folder;
    for (; !is_within(folder_, shared); shared = shared.parent_path())
        if (general_->contains(shared)) return false;
    return below || !general_->contains(shared);
}

}  // namespace skewfall
