#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// The pictures in and below `folder`, as relative paths with `/`, in natural order. They are chosen by extension,
/// since an editor's backup (`run_1.png~`) holds an image too. A painting program's document is left out if a picture
/// beside it was exported from it.
Result<std::vector<std::string>> picture_names_in(const std::filesystem::path& folder);

/// The folder inside `folder` that holds its art, if that is not `folder` itself: the blocks of a Minecraft pack, or
/// the one folder that a zip was made of.
[[nodiscard]] std::optional<std::filesystem::path> art_folder_in(const std::filesystem::path& folder);

}  // namespace skewfall::detail
