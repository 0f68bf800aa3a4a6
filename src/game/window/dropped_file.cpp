#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/file_kind.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>

#include <game/window/dropped_file.hpp>

namespace skewfall::game {
namespace {

/// The lower, the more likely it is to be the one that is meant.
std::ptrdiff_t rank_of_dropped(const std::filesystem::path& file) {
    using enum FileKind;
    constexpr std::array order{theme, scene, atlas, image, animation};
    const Result<FileKind> kind = kind_of(file);
    if (!kind || (*kind == atlas && !is_folder(file) && !is_description(file))) return std::ssize(order);
    return std::ranges::find(order, *kind) - order.begin();
}

}  // namespace

std::optional<DroppedFile> file_to_open(const FilesDropped& dropped) {
    const std::vector<std::filesystem::path>& files = dropped.files;
    if (files.empty()) return std::nullopt;
    if (files.size() == 1) return DroppedFile{files.front()};
    std::vector<std::ptrdiff_t> ranks(files.size());
    std::ranges::transform(files, ranks.begin(), rank_of_dropped);
    const auto best = std::ranges::min_element(ranks);
    const std::filesystem::path& file = *(files.begin() + (best - ranks.begin()));
    const bool one_of_frames = std::ranges::count(ranks, *best) > 1 && has_image_extension(utf8_of(file));
    return DroppedFile{file, fmt::format("Of {} files, {} is used{}", files.size(), utf8_of(file.filename()),
                                         one_of_frames ? "; drop their folder to use them all" : "")};
}

}  // namespace skewfall::game
