#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/encoding.hpp>
#include <support/words.hpp>

#include <game/storage/xml_editor.hpp>
#include <game/storage/xml_outline.hpp>

namespace skewfall::game {
namespace {

/// The spaces that end at `end`, from the last line end among them if there is one.
std::string_view spacing_before(std::string_view text, std::size_t end) {
    const std::string_view before = text.substr(0, end);
    const std::string_view spaces = before.substr(before.find_last_not_of(" \t\r\n") + 1);
    const std::size_t line_end = spaces.find_last_of("\r\n");
    if (line_end == std::string_view::npos) return spaces;
    return spaces.substr(line_end > 0 && spaces.substr(line_end - 1, 2) == "\r\n" ? line_end - 1 : line_end);
}

bool breaks_line(std::string_view spacing) { return spacing.starts_with('\r') || spacing.starts_with('\n'); }

/// The file's first line end, or else `\n`.
std::string_view line_end_in(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos) return "\n";
    return text.substr(first, text.substr(first, 2) == "\r\n" ? 2 : 1);
}

/// The quote of the last attribute before `end`, or else a double one.
char quote_before(std::string_view text, const XmlOutline& outline, std::size_t end) {
    char quote = '"';
    for (const XmlOutline::Element& element : outline.elements)
        if (element.start < end && !element.attributes.empty()) quote = text[element.attributes.back().value_end];
    return quote;
}

struct TextEdit {
    std::size_t start = 0;
    std::size_t length = 0;
    std::string text;
};

/// The edit that adds an empty element called `name` as the last child of element number `parent`.
TextEdit child_addition(std::string_view text, const XmlOutline& outline, std::size_t parent, std::string_view name) {
    const XmlOutline::Element& holder = outline.elements[parent];
    const std::string_view own_spacing = spacing_before(text, holder.start);
    const std::string new_line{parent > 0 && breaks_line(own_spacing) ? own_spacing : line_end_in(text)};
    std::string spacing = new_line + (new_line.ends_with('\t') ? "\t" : "    ");
    if (!holder.children.empty()) spacing = spacing_before(text, outline.elements[holder.children.back()].start);

    const std::string child = fmt::format("{}<{}/>", spacing, name);
    if (text[holder.end] == '/') return {holder.end, 2, fmt::format(">{}{}</{}>", child, new_line, holder.name)};
    return {holder.end - spacing_before(text, holder.end).size(), 0, child};
}

}  // namespace

std::string XmlEditor::CodeUnit::encode(std::string_view ascii) const {
    std::string bytes(ascii.size() * width, '\0');
    for (std::size_t index = 0; index < ascii.size(); ++index) bytes[index * width + low_byte] = ascii[index];
    return bytes;
}

// The encoding must match the reader's, so it is found by probing `decode_text`.
XmlEditor::XmlEditor(std::string bytes)
    : bytes_{std::move(bytes)}, is_utf8_{decode_text(bytes_ + " é").ends_with(" é")} {
    for (const CodeUnit wide : {CodeUnit{2, 0}, {2, 1}, {4, 0}, {4, 3}})
        if (decode_text(bytes_.substr(0, 4) + wide.encode("<>")).ends_with("<>")) unit_ = wide;
}

void XmlEditor::set(std::span<const std::string_view> path, std::string_view attribute, std::string_view value) {
    const std::string text = as_ascii();
    const XmlOutline outline = outline_of(text);
    if (outline.elements.empty()) return;

    std::vector<std::size_t> found{0};
    for (const std::string_view name : path) {
        std::vector<std::size_t> children = outline.children_named(found, name);
        if (children.empty()) {
            const TextEdit edit = child_addition(text, outline, found.back(), name);
            replace(edit.start, edit.length, edit.text);
            set(path, attribute, value);
            return;
        }
        found = std::move(children);
    }

    const XmlOutline::Attribute* stated = nullptr;
    for (const std::size_t index : found)
        for (const XmlOutline::Attribute& each : outline.elements[index].attributes)
            if (same_word(each.name, attribute)) stated = &each;
    if (stated != nullptr) {
        replace(stated->value_start, stated->value_end - stated->value_start, escaped(value, text[stated->value_end]));
        return;
    }

    const XmlOutline::Element& element = outline.elements[found.back()];
    std::size_t end = element.start + 1 + element.name.size();
    std::string_view spacing = " ";
    if (!element.attributes.empty()) {
        end = element.attributes.back().value_end + 1;
        if (const auto last = spacing_before(text, element.attributes.back().start); breaks_line(last)) spacing = last;
    }
    const char quote = quote_before(text, outline, end);
    replace(end, 0, fmt::format("{0}{1}={2}{3}{2}", spacing, attribute, quote, escaped(value, quote)));
}

std::string XmlEditor::as_ascii() const {
    std::string text;
    for (std::size_t at = 0; at + unit_.width <= bytes_.size(); at += unit_.width) {
        const char low = bytes_[at + unit_.low_byte];
        const bool ascii = (low & 0x80) == 0 && bytes_.compare(at, unit_.width, unit_.encode({&low, 1})) == 0;
        text += ascii ? low : '?';
    }
    return text;
}

/// Outside UTF-8, characters beyond ASCII are written as references, which every encoding can hold.
std::string XmlEditor::escaped(std::string_view value, char quote) const {
    std::string text;
    while (!value.empty()) {
        const char32_t code = take_code_point(value);
        const bool special = code < U' ' || code == U'&' || code == U'<' || code == static_cast<char32_t>(quote);
        if (special || (code >= 0x80 && !is_utf8_)) text += fmt::format("&#{};", static_cast<unsigned>(code));
        else append_utf8(text, code);
    }
    return text;
}

void XmlEditor::replace(std::size_t start, std::size_t length, std::string_view text) {
    bytes_.replace(start * unit_.width, length * unit_.width, unit_.encode(text));
}

}  // namespace skewfall::game
