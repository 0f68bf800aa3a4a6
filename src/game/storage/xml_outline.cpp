#include <algorithm>
#include <utility>

#include <support/words.hpp>

#include <game/storage/xml_outline.hpp>

namespace skewfall::game {
namespace {

class OutlineScanner {
public:
    explicit OutlineScanner(std::string_view text) : text_{text} {}

    XmlOutline run() {
        for (skip_to("<"); !rest().empty(); skip_to("<")) {
            if (take("<!--")) skip_past("-->");
            else if (take("<![CDATA[")) skip_past("]]>");
            else if (take("<?")) skip_past("?>");
            else if (take("<!")) skip_declaration();
            else if (rest().starts_with("</")) close_element();
            else read_start_tag();
            if (open_.empty() && !outline_.elements.empty()) return std::move(outline_);
        }
        return {};
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

    bool take(std::string_view start) {
        if (!rest().starts_with(start)) return false;
        at_ += start.size();
        return true;
    }

    /// Stops at any of `characters`, and returns what it skipped.
    std::string_view skip_to(std::string_view characters) {
        const std::string_view skipped = rest().substr(0, rest().find_first_of(characters));
        at_ += skipped.size();
        return skipped;
    }

    void skip_past(std::string_view end) {
        at_ = std::min(text_.find(end, at_), text_.size());
        take(end);
    }

    /// Also skips comments, which our reader allows inside a tag.
    void skip_spaces() {
        while (true) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
            if (!take("<!--")) return;
            skip_past("-->");
        }
    }

    /// Stops at a `[` too, as the declarations inside a DOCTYPE are skipped one by one.
    void skip_declaration() {
        for (skip_to("[>\"'"); at_quote(); skip_to("[>\"'")) skip_past(text_.substr(at_++, 1));
    }

    [[nodiscard]] bool at_quote() const { return rest().starts_with('"') || rest().starts_with('\''); }

    /// At either `/>` or `</`.
    void close_element() {
        if (!open_.empty()) {
            outline_.elements[open_.back()].end = at_;
            open_.pop_back();
        }
        at_ += 2;
    }

    void read_start_tag() {
        if (!open_.empty()) outline_.elements[open_.back()].children.push_back(outline_.elements.size());
        open_.push_back(outline_.elements.size());
        XmlOutline::Element& element = outline_.elements.emplace_back();
        element.start = at_++;
        element.name = skip_to(" \t\r\n/><");
        for (skip_spaces(); !rest().empty() && !take(">"); skip_spaces()) {
            if (rest().starts_with("/>")) {
                close_element();
                return;
            }
            element.attributes.push_back(read_attribute());
        }
    }

    XmlOutline::Attribute read_attribute() {
        XmlOutline::Attribute attribute{.start = at_};
        attribute.name = skip_to(" \t\r\n=<");
        skip_spaces();
        take("=");
        skip_spaces();
        const std::string_view quote = rest().substr(0, 1);
        take(quote);
        attribute.value_start = at_;
        skip_to(quote);
        attribute.value_end = at_;
        take(quote);
        return attribute;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    XmlOutline outline_;
    std::vector<std::size_t> open_;
};

}  // namespace

std::vector<std::size_t> XmlOutline::children_named(std::span<const std::size_t> parents, std::string_view name) const {
    std::vector<std::size_t> found;
    for (const std::size_t parent : parents)
        for (const std::size_t child : elements[parent].children)
            if (same_word(elements[child].name, name)) found.push_back(child);
    return found;
}

XmlOutline outline_of(std::string_view text) { return OutlineScanner{text}.run(); }

}  // namespace skewfall::game
