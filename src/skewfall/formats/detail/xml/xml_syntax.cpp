#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/xml_syntax.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

class XmlErrorFinder {
public:
    explicit XmlErrorFinder(std::string& text) : text_{&text} {}

    std::optional<SyntaxError> run() {
        while (!error_ && (at_ = text_->find('<', at_)) != std::string::npos) {
            if (sees("<!--")) skip_past("-->", "comment");
            else if (sees("<![CDATA[")) skip_past("]]>", "CDATA section");
            else if (sees("<?") || sees("<!")) skip_past(">", "declaration");
            else read_tag();
        }
        if (!open_.empty()) report_unclosed(open_.back());
        return error_;
    }

private:
    struct Tag {
        std::size_t offset;
        std::string name;
    };

    [[nodiscard]] std::string_view rest() const { return std::string_view{*text_}.substr(at_); }
    [[nodiscard]] bool sees(std::string_view start) const { return rest().starts_with(start); }

    bool take(std::string_view start) {
        if (!sees(start)) return false;
        at_ += start.size();
        return true;
    }

    std::string take_word() {
        std::string word{rest().substr(0, rest().find_first_of(" \t\n<>/=\"'"))};
        at_ += word.size();
        return word;
    }

    void report(std::size_t offset, std::string message, std::string remedy) {
        if (!error_) error_ = {offset, std::move(message), std::move(remedy)};
    }

    void report_curly_quotes(std::size_t offset) {
        report(offset, "curly quotes (“ ”) cannot enclose a value", "retype them as straight quotes (\")");
    }

    void report_unclosed(const Tag& tag) {
        report(tag.offset, fmt::format("<{}> is never closed", tag.name),
               fmt::format("end the tag with />, or add </{}>", tag.name));
    }

    void skip_past(std::string_view end, std::string_view what) {
        const std::size_t found = text_->find(end, at_);
        if (found == std::string::npos)
            report(at_, fmt::format("this {} is never closed", what), fmt::format("end it with {}", end));
        at_ = found == std::string::npos ? text_->size() : found + end.size();
    }

    /// Also blanks comments.
    void skip_spaces() {
        while (true) {
            at_ = std::min(text_->find_first_not_of(" \t\n", at_), text_->size());
            if (!sees("<!--")) return;
            const std::size_t start = at_;
            skip_past("-->", "comment");
            for (std::size_t index = start; index < at_; ++index)
                if ((*text_)[index] != '\n') (*text_)[index] = ' ';
        }
    }

    void read_tag() {
        const std::size_t start = at_++;
        skip_spaces();
        const bool closing = take("/");
        skip_spaces();
        const std::string_view opener = closing ? "</" : "<";
        const bool spaced = at_ != start + opener.size();
        const Tag tag{start, take_word()};
        if (tag.name.empty()) report(start, "< is not followed by a name", "remove it, or write &lt; for the sign");
        else if (spaced)
            report(start, fmt::format("\"{} {}\" has a space after the <", opener, tag.name),
                   fmt::format("remove the space: {}{}", opener, tag.name));
        else if (closing) close(tag);
        else read_attributes(tag);
    }

    void close(const Tag& tag) {
        const auto matches = [&](const Tag& open) { return same_word(open.name, tag.name); };
        if (open_.empty()) {
            report(tag.offset, fmt::format("</{}> closes nothing", tag.name), "remove it");
        } else if (matches(open_.back())) {
            text_->replace(tag.offset + 2, tag.name.size(), open_.back().name);
            open_.pop_back();
            skip_spaces();
        } else if (std::ranges::any_of(open_, matches)) {
            report_unclosed(open_.back());
        } else {
            report(tag.offset, fmt::format("</{}> does not match <{}>", tag.name, open_.back().name),
                   fmt::format("change it to </{}>, or remove it", open_.back().name));
        }
    }

    void read_attributes(const Tag& tag) {
        while (!error_) {
            skip_spaces();
            if (take("/>")) return;
            if (take(">")) {
                open_.push_back(tag);
                return;
            }
            if (rest().empty() || sees("<") || sees("/"))
                report(tag.offset, fmt::format("the tag <{} is not finished", tag.name), "end it with > or />");
            else read_attribute();
        }
    }

    void read_attribute() {
        const std::size_t start = at_;
        const std::string name = take_word();
        skip_spaces();
        const bool assigned = take("=");
        skip_spaces();
        const std::string example = fmt::format("write {}=\"...\"", name.empty() ? "Name" : name);
        if (assigned && !name.empty() && (sees("\"") || sees("'"))) read_value(name);
        else if (has_curly_quote(name) || has_curly_quote(take_word())) report_curly_quotes(start);
        else if (name.empty()) report(start, "there is a stray quote or = in this tag", example);
        else report(start, fmt::format("{} has no value in quotes", name), example);
    }

    void read_value(const std::string& name) {
        const std::size_t start = at_++;
        const char quote = (*text_)[start];
        const std::string_view value = rest().substr(0, rest().find(quote));
        at_ += value.size();
        const bool closed = take({&quote, 1});
        // A value that lacks its closing quote runs on to the opening one of the next.
        const bool ran_on = value.ends_with('=') || value.find('<') != std::string_view::npos;
        if (closed && (rest().find_first_of(" \t\n/><") == 0 || rest().empty()) && !value.ends_with('=')) return;
        if (has_curly_quote(value)) report_curly_quotes(start);
        else if (!closed || ran_on) report(start, fmt::format("the value of {} has no closing quote", name), "add it");
        else
            report(start, fmt::format("the value of {} is not followed by a space", name),
                   "put only spaces between attributes");
    }

    std::string* text_;
    std::size_t at_ = 0;
    std::vector<Tag> open_;
    std::optional<SyntaxError> error_;
};

}  // namespace

std::optional<SyntaxError> find_syntax_error(std::string& text) { return XmlErrorFinder{text}.run(); }

bool has_curly_quote(std::string_view text) {
    return std::ranges::any_of(std::initializer_list<std::string_view>{"“", "”", "‘", "’", "„", "″", "«", "»"},
                               [text](std::string_view quote) { return text.find(quote) != std::string_view::npos; });
}

}  // namespace skewfall::detail
