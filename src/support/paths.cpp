#include <algorithm>
#include <system_error>

#include <support/paths.hpp>

namespace skewfall {

std::filesystem::path identity_of(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    constexpr int most_links = 40;
    std::error_code failure;
    fs::path whole = fs::absolute(file, failure);
    for (int links = 0; links < most_links && fs::is_symlink(whole, failure) && !fs::exists(whole, failure); ++links)
        whole = whole.parent_path() / fs::read_symlink(whole, failure);
    const fs::path resolved = fs::weakly_canonical(whole, failure);
    whole = failure ? whole.lexically_normal() : resolved;
    return whole.has_filename() ? whole : whole.parent_path();
}

bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end();
}

}  // namespace skewfall
