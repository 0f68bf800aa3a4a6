#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// A JSON value that knows its line. An object keeps its members in order, repeated keys too, unlike a map.
struct Json {
    enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    int line = 0;
    std::string key;    ///< Within its object.
    std::string text;   ///< A string's value.
    double number = 0;  ///< A number's value; 1 or 0 for a boolean.
    std::vector<Json> items;

    /// The first member called `name`, or a null value.
    [[nodiscard]] const Json& operator[](std::string_view name) const;
    explicit operator bool() const { return kind != Kind::null; }
};

/// `text` is the UTF-8 of `file`. Comments are allowed.
Result<Json> parse_json(const std::string& text, const std::filesystem::path& file);

}  // namespace skewfall::detail
