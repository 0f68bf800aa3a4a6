#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// An export is an image and a description of its frames. Artists often name the image or the folder instead.
namespace skewfall::detail {

/// What `pack` calls itself in the JSON that it writes.
inline constexpr std::string_view packer_name = "skewfall";

/// Whether the picture called `name` has the name of `description`, as `hero.png` has for `hero.json`.
[[nodiscard]] bool is_named_like(std::string_view name, const std::filesystem::path& description);

/// The descriptions in `folder` itself, in order of name. The files of `left_out` are not read.
[[nodiscard]] std::vector<std::filesystem::path> descriptions_in(const std::filesystem::path& folder,
                                                                 std::span<const std::filesystem::path> left_out = {});

/// The only description in `folder`, if it has no pictures but those of that name.
[[nodiscard]] std::optional<std::filesystem::path> description_in(const std::filesystem::path& folder,
                                                                  std::span<const std::filesystem::path> left_out = {});

}  // namespace skewfall::detail
