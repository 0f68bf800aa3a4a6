#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// The pictures in and below `folder`, as relative paths with `/`, in natural order. They are chosen by extension,
/// since an editor's backup (`run_1.png~`) holds an image too.
Result<std::vector<std::string>> picture_names_in(const std::filesystem::path& folder);

}  // namespace skewfall::detail
