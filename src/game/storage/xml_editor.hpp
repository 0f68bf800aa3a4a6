#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace skewfall::game {

/// Changes attributes in the bytes of an XML file, and leaves every other byte as it is. pugixml cannot do this: it
/// writes quotes, spaces, entities and line ends in its own way.
class XmlEditor {
public:
    /// `bytes` may be in any encoding that `decode_text` reads. If they have no root element, edits do nothing.
    explicit XmlEditor(std::string bytes);

    /// Gives `attribute` the UTF-8 text `value` in the element that `path` leads to from the root. Names ignore case.
    /// If the file states the attribute more than once, the last is changed. A missing attribute or element is added
    /// in the style of its neighbours.
    void set(std::span<const std::string_view> path, std::string_view attribute, std::string_view value);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    /// How an ASCII character is stored.
    struct CodeUnit {
        std::size_t width = 1;
        std::size_t low_byte = 0;

        [[nodiscard]] std::string encode(std::string_view ascii) const;
    };

    /// One character for each code unit: itself if it is ASCII, and otherwise `?`.
    [[nodiscard]] std::string as_ascii() const;
    [[nodiscard]] std::string escaped(std::string_view value, char quote) const;
    /// `start` and `length` are in code units.
    void replace(std::size_t start, std::size_t length, std::string_view text);

    std::string bytes_;
    CodeUnit unit_;
    bool is_utf8_;
};

}  // namespace skewfall::game
