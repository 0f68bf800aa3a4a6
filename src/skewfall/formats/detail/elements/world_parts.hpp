#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/scene/voxels.hpp>

// Shared by the readers of voxel worlds. Each function reports its errors and then returns an empty value.
namespace skewfall::detail {

inline constexpr Range<int> map_heights{-static_cast<int>(most_blocks), static_cast<int>(most_blocks)};

/// `From` and `To`. If absent, `To` is `usual_rise` above `From`.
[[nodiscard]] std::pair<int, int> read_map_heights(const XmlElement& element, int usual_rise);

/// The value of `result`. Its problems are reported at `element`, unless they name a file of their own.
template <class T> std::optional<T> reported_at(const XmlElement& element, Result<T> result) {
    for (Diagnostic problem : result.diagnostics()) {
        if (problem.file.empty()) {
            problem.file = element.file();
            problem.line = element.line();
        }
        element.report({&problem, 1});
    }
    return result ? std::optional{std::move(*result)} : std::nullopt;
}

/// Calls `load` on the file that a required attribute names.
auto load_named_file(const XmlElement& element, std::string_view attribute, auto load) {
    const auto file = element.require(attribute) ? element.path(attribute) : std::nullopt;
    return file ? reported_at(element, load(*file)) : std::nullopt;
}

[[nodiscard]] std::optional<Voxels> read_text_map(const XmlElement& element, BlockReader& blocks);

}  // namespace skewfall::detail
