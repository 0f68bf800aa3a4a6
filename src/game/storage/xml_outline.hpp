#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace skewfall::game {

/// Where the elements and attributes of an XML text are, as offsets into it. The text must outlive this.
struct XmlOutline {
    struct Attribute {
        std::string_view name;
        std::size_t start = 0;
        std::size_t value_start = 0;
        std::size_t value_end = 0;  ///< At the closing quote.
    };

    struct Element {
        std::string_view name;
        std::size_t start = 0;  ///< At its `<`.
        std::size_t end = 0;    ///< At its `/>`, or at the `<` of its end tag.
        std::vector<Attribute> attributes;
        std::vector<std::size_t> children;
    };

    std::vector<Element> elements;  ///< In the text's order, so the root is first.

    /// The children of any of `parents` that have `name`, in any case.
    [[nodiscard]] std::vector<std::size_t> children_named(std::span<const std::size_t> parents,
                                                          std::string_view name) const;
};

/// It is meant for text that XmlReader has accepted, and has no elements if the root is never closed.
[[nodiscard]] XmlOutline outline_of(std::string_view text);

}  // namespace skewfall::game
