#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/formats/xml_file.hpp>
#include <skewfall/formats/xml_parts.hpp>

#include <game/rules/units.hpp>

namespace skewfall::game {

inline constexpr Range<int> delay_range{0, static_cast<int>(rules::max_delay.count())};

/// Sets `value` if the element has the attribute.
template <class T> void read_into(T& value, const XmlElement& element, std::string_view attribute, Range<int> range) {
    if (const std::optional<int> number = element.integer(attribute, range)) value = T{*number};
}

/// Sets `table` if the element has the attribute, as a list that is not empty.
inline void read_into(std::vector<int>& table, const XmlElement& element, std::string_view attribute,
                      Range<int> range) {
    if (auto numbers = element.integers(attribute, {}, range); numbers && !numbers->empty())
        table = std::move(*numbers);
}

}  // namespace skewfall::game
