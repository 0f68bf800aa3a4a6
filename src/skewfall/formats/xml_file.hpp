#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/xml_element.hpp>

namespace skewfall {

struct XmlOptions {
    /// A file that is not found beside the files that name it is looked for in each of these folders.
    std::vector<std::filesystem::path> libraries{};
};

/// Calls `read` with the root of `file`, unless that cannot be read or has none of the names in `roots`. Returns every
/// problem, including attributes and children that `read` never asked for. A root's `Version` may be at most 1.
///
/// The limits of our own files apply, and loaders that `read` calls share them.
[[nodiscard]] std::vector<Diagnostic> read_xml(const std::filesystem::path& file,
                                               std::initializer_list<std::string_view> roots,
                                               const std::function<void(const XmlElement&)>& read,
                                               const XmlOptions& options = {});

/// The same, with what `read` returns:
///
///     Result<int> lives = load_xml("level.xml", {"Level"}, [](const XmlElement& level) {
///         return level.integer("Lives", {1, 9}).value_or(3);
///     });
template <class Read, class T = std::invoke_result_t<Read, const XmlElement&>>
Result<T> load_xml(const std::filesystem::path& file, std::initializer_list<std::string_view> roots, Read read,
                   const XmlOptions& options = {}) {
    std::optional<T> value;
    std::vector<Diagnostic> problems =
        read_xml(file, roots, [&](const XmlElement& root) { value.emplace(read(root)); }, options);
    if (!value) return problems;
    return {std::move(*value), std::move(problems)};
}

}  // namespace skewfall
