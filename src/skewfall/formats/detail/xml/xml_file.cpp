#include <algorithm>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

std::unique_ptr<XmlFile> XmlFile::read(const std::filesystem::path& path, Problems& problems) {
    Result<std::string> text = read_text(path);
    if (!text) {
        problems.add(text.error());
        return nullptr;
    }
    auto file = std::make_unique<XmlFile>();
    file->path_ = path;
    charge(Cost::parts, static_cast<std::size_t>(std::ranges::count(*text, '<')));
    std::optional<SyntaxError> error = file->parse(std::move(*text));
    if (!error) error = file->check_one_root();
    if (!error) error = file->check_depth();
    if (!error) return file;
    problems.add({Severity::error, path, file->line_at(error->offset), error->message, error->remedy});
    return nullptr;
}

std::optional<SyntaxError> XmlFile::parse(std::string text) {
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', end + 1))
        line_ends_.push_back(end);
    const auto try_parse = [&] {
        buffer_ = text + '\n';  // Parsing in place overwrites the last character with a terminator.
        constexpr unsigned options = pugi::parse_default | pugi::parse_fragment | pugi::parse_trim_pcdata;
        return document_.load_buffer_inplace(buffer_.data(), buffer_.size(), options, pugi::encoding_utf8);
    };

    const std::string_view content = trimmed(text);
    if (content.empty()) return SyntaxError{0, "the file is empty", "save it again"};
    if (!content.starts_with('<'))
        return SyntaxError{0, "this is not an XML file", "name one that starts with a <Tag>"};
    if (try_parse()) return std::nullopt;
    const std::optional<SyntaxError> error = find_syntax_error(text);
    const pugi::xml_parse_result result = try_parse();
    if (result) return std::nullopt;
    return error.value_or(SyntaxError{static_cast<std::size_t>(result.offset),
                                      "malformed XML: " + lower_case(result.description()),
                                      "check the brackets and quotes on this line"});
}

std::optional<SyntaxError> XmlFile::check_one_root() const {
    if (root().empty()) return SyntaxError{0, "the file has no elements", "check that they are not all in comments"};
    for (pugi::xml_node node = root().next_sibling(); !node.empty(); node = node.next_sibling())
        if (node.type() == pugi::node_element)
            return SyntaxError{static_cast<std::size_t>(node.offset_debug()),
                               fmt::format("<{}> comes after the end of <{}>", node.name(), root().name()),
                               "a file has one root, so move it inside"};
    return std::nullopt;
}

std::optional<SyntaxError> XmlFile::check_depth() const {
    // A region may be nested to the limit inside the few elements that hold it.
    constexpr int deepest = deepest_nesting + 8;
    int depth = 1;
    for (pugi::xml_node node = root(); depth > 0;) {
        if (depth > deepest)
            return SyntaxError{static_cast<std::size_t>(node.offset_debug()),
                               fmt::format("elements are nested more than {} deep", deepest_nesting),
                               "check that each is closed, and put them side by side"};
        if (!node.first_child().empty()) {
            node = node.first_child();
            ++depth;
            continue;
        }
        for (; depth > 0 && node.next_sibling().empty(); --depth) node = node.parent();
        node = node.next_sibling();
    }
    return std::nullopt;
}

int XmlFile::line_of(pugi::xml_node node) const { return line_at(static_cast<std::size_t>(node.offset_debug())); }

int XmlFile::line_at(std::size_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

}  // namespace skewfall::detail
