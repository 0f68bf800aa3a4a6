#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pugixml.hpp>

#include <skewfall/formats/detail/problems.hpp>
#include <skewfall/formats/detail/xml/xml_syntax.hpp>

namespace skewfall::detail {

/// The node that an XmlElement holds.
inline pugi::xml_node node_of(void* node) { return pugi::xml_node{static_cast<pugi::xml_node_struct*>(node)}; }

/// One parsed file, which knows the line of everything in it. Only this module's sources may include it.
class XmlFile {
public:
    /// Null, after an error, unless the file is XML with one root.
    [[nodiscard]] static std::unique_ptr<XmlFile> read(const std::filesystem::path& path, Problems& problems);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

    [[nodiscard]] int line_of(pugi::xml_node node) const;
    [[nodiscard]] int line_of(pugi::xml_attribute attribute) const { return line_at(attribute.name()); }
    [[nodiscard]] int line_of_value(pugi::xml_node text) const { return line_at(text.value()); }

private:
    std::optional<SyntaxError> parse(std::string text);
    [[nodiscard]] std::optional<SyntaxError> check_one_root() const;
    [[nodiscard]] std::optional<SyntaxError> check_depth() const;
    [[nodiscard]] int line_at(std::size_t offset) const;
    [[nodiscard]] int line_at(const char* place) const {
        return line_at(static_cast<std::size_t>(place - buffer_.data()));
    }

    std::filesystem::path path_;
    std::string buffer_;  ///< Parsed in place, so the address of a name gives its offset in the file.
    std::vector<std::size_t> line_ends_;
    pugi::xml_document document_;
};

}  // namespace skewfall::detail
