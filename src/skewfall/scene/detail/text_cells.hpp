#pragma once

#include <string>
#include <string_view>

#include <skewfall/core/utf8.hpp>

namespace skewfall::detail {

/// The characters of a row of a text map. The unseen marks that editors put after an emoji take no cell.
[[nodiscard]] inline std::u32string characters_of(std::string_view row) {
    std::u32string cells;
    while (!row.empty())
        if (const char32_t code = take_code_point(row); code != U'\uFE0E' && code != U'\uFE0F') cells += code;
    return cells;
}

}  // namespace skewfall::detail
