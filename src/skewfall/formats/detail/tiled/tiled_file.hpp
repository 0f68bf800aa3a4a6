#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/problems.hpp>

// The files of the Tiled map editor. Each kind comes in XML and in JSON. Both are read as JSON, so that each kind has
// one reader.
namespace skewfall::detail {

enum class TiledKind : std::uint8_t { map, tileset, object_template, world };

/// Which of Tiled's files `text` is the start of, if any.
[[nodiscard]] std::optional<TiledKind> tiled_kind_of(std::string_view text);

/// Whether a file with this lower-case name, and these first bytes, can only be meant as a map or a world of maps.
[[nodiscard]] bool is_tiled_map(std::string_view name, std::string_view head);

/// Empty, after an error, if `file` cannot be read or is of another kind.
[[nodiscard]] std::optional<Json> read_tiled_file(const std::filesystem::path& file, TiledKind wanted,
                                                  Problems& problems);

}  // namespace skewfall::detail
