#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// The paths of the pictures in and below `folder`, from there and with `/`, in the order in which people count. They
/// are chosen by their endings, since an editor's backup (`run_1.png~`) holds an image too.
Result<std::vector<std::string>> picture_names_in(const std::filesystem::path& folder);

}  // namespace skewfall::detail
