#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/vocabulary.hpp>
#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

bool has_word(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::any_of(words, [word](const std::string& known) { return same_word(known, word); });
}

void add_word(std::vector<std::string>& words, std::string_view word) {
    if (!has_word(words, word)) words.emplace_back(word);
}

}  // namespace

/// Walks one file and warns of unknown names. It does not enter unknown elements.
class Vocabulary::Audit {
public:
    Audit(const Vocabulary& vocabulary, const XmlFile& file, Problems& problems)
        : vocabulary_{&vocabulary}, file_{&file}, problems_{&problems} {}

    void run() {
        visit_children(file_->root().parent(), {.children = {file_->root().name()}});
        while (!waiting_.empty() && !problems_->full()) {
            const pugi::xml_node element = waiting_.front();
            waiting_.pop_front();
            visit(element);
        }
    }

private:
    void visit(pugi::xml_node element) {
        if (vocabulary_->skipped_.contains(element.internal_object()) || is_overridden(element)) return;
        const auto& kinds = vocabulary_->kinds_;
        const std::string_view name = element.name();
        const auto known = std::ranges::find_if(kinds, [name](const Kind& kind) { return same_word(kind.name, name); });
        if (known == kinds.end() && problems_->has_error()) return;  // The reading never got this far.
        const Kind nothing;
        const Kind& kind = known == kinds.end() ? nothing : *known;

        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view word = attribute.name();
            if (has_word(kind.attributes, word) || word.starts_with("xmlns") || word.starts_with("xsi:")) continue;
            warn_unknown(element, file_->line_of(attribute), fmt::format("unknown attribute {}", word), word,
                         kind.attributes);
        }
        visit_children(element, kind);
    }

    [[nodiscard]] bool is_overridden(pugi::xml_node element) const {
        if (element.parent() != file_->root()) return false;
        const auto read = vocabulary_->read_children_.find(file_);
        return read == vocabulary_->read_children_.end() || !has_word(read->second, element.name());
    }

    void visit_children(pugi::xml_node parent, const Kind& kind) {
        for (const pugi::xml_node child : parent.children()) {
            if (child.type() != pugi::node_element && kind.holds_text) continue;
            if (child.type() != pugi::node_element)
                warn(file_->line_of(child), "text outside a tag is ignored",
                     "check for a missing <, or make it a <!-- comment -->");
            else if (has_word(kind.children, child.name())) waiting_.push_back(child);
            else
                warn_unknown(parent, file_->line_of(child), fmt::format("unknown element <{}>", child.name()),
                             child.name(), kind.children);
        }
    }

    void warn_unknown(pugi::xml_node owner, int line, const std::string& what, std::string_view word,
                      const std::vector<std::string>& known) {
        if (problems_->full()) return;
        const std::optional<std::string> nearest = nearest_word(word, known);
        if (!nearest && vocabulary_->excused_.contains(owner.internal_object())) return;
        std::string remedy = known.empty() ? "remove it" : "remove it, or use " + alternatives(known);
        if (nearest) remedy = fmt::format("did you mean {}?", *nearest);
        warn(line, fmt::format("{} in <{}> is ignored", what, owner.name()), std::move(remedy));
    }

    void warn(int line, std::string message, std::string remedy) {
        problems_->add({Severity::warning, file_->path(), line, std::move(message), std::move(remedy)});
    }

    const Vocabulary* vocabulary_;
    const XmlFile* file_;
    Problems* problems_;
    std::deque<pugi::xml_node> waiting_;
};

void Vocabulary::learn_attribute(std::string_view element, std::string_view attribute) {
    add_word(kind(element).attributes, attribute);
}

void Vocabulary::learn_child(std::string_view element, std::string_view child) {
    add_word(kind(element).children, child);
}

void Vocabulary::note_read(const XmlFile& file, std::string_view child) { add_word(read_children_[&file], child); }

void Vocabulary::report_unknown(const XmlFile& file, Problems& problems) const { Audit{*this, file, problems}.run(); }

Vocabulary::Kind& Vocabulary::kind(std::string_view element) {
    for (Kind& known : kinds_)
        if (same_word(known.name, element)) return known;
    return kinds_.emplace_back(Kind{.name = std::string{element}});
}

}  // namespace skewfall::detail
