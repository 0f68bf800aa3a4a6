#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include <skewfall/formats/detail/xml/vocabulary.hpp>
#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <support/words.hpp>

namespace skewfall::detail {

/// Walks one file and warns of unknown names. It does not enter unknown elements.
class Vocabulary::Audit {
public:
    Audit(const Vocabulary& vocabulary, const XmlFile& file, Problems& problems)
        : vocabulary_{&vocabulary}, file_{&file}, problems_{&problems} {}

    void run() {
        const Kind document{.words = {{Part::child, file_->root().name()}}};
        visit_children(file_->root().parent(), {.kind = &document});
        while (!waiting_.empty() && !problems_->full()) {
            const pugi::xml_node element = waiting_.front();
            waiting_.pop_front();
            visit(element);
        }
    }

private:
    /// The words that one element accepts.
    struct Accepted {
        const Kind* kind = nullptr;
        const std::vector<bool>* asked = nullptr;  ///< Null for all the words of `kind`.

        [[nodiscard]] bool has(std::size_t index) const {
            return asked == nullptr ? index < kind->words.size() : index < asked->size() && (*asked)[index];
        }
        [[nodiscard]] bool has(Part part, std::string_view name = {}) const { return has(kind->index_of(part, name)); }

        [[nodiscard]] std::vector<std::string> names(Part part) const {
            std::vector<std::string> all;
            for (std::size_t index = 0; index < kind->words.size(); ++index)
                if (kind->words[index].part == part && has(index)) all.push_back(kind->words[index].name);
            return all;
        }
    };

    void visit(pugi::xml_node element) {
        if (vocabulary_->skipped_.contains(element.internal_object())) return;
        const auto& kinds = vocabulary_->kinds_;
        const std::string_view name = element.name();
        const auto known = std::ranges::find_if(kinds, [name](const Kind& kind) { return same_word(kind.name, name); });
        if (known == kinds.end() && problems_->has_error()) return;  // The reading never got this far.
        // A reader may stop early after an error, so then any element of this name speaks for this one.
        const Accepted accepted{.kind = known == kinds.end() ? &no_kind_ : &*known,
                                .asked = problems_->has_error() ? nullptr : &asked_of(element)};

        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view word = attribute.name();
            if (accepted.has(Part::attribute, word) || word.starts_with("xmlns") || word.starts_with("xsi:")) continue;
            warn_unknown(element, file_->line_of(attribute), Part::attribute, word, accepted);
        }
        visit_children(element, accepted);
    }

    [[nodiscard]] const std::vector<bool>& asked_of(pugi::xml_node element) const {
        const auto found = vocabulary_->asked_.find(element.internal_object());
        return found == vocabulary_->asked_.end() ? no_words_ : found->second;
    }

    /// Whether `child` is valid in `parent`, but the element that starts from `parent` does not take it.
    [[nodiscard]] bool is_overridden(pugi::xml_node child, pugi::xml_node parent, const Kind& kind) const {
        if (!vocabulary_->inherited_.contains(parent.internal_object())) return false;
        const std::size_t index = kind.index_of(Part::child, child.name());
        return index < kind.words.size() && !Accepted{&kind, &asked_of(parent)}.has(index);
    }

    void visit_children(pugi::xml_node parent, const Accepted& accepted) {
        for (const pugi::xml_node child : parent.children()) {
            if (child.type() == pugi::node_element) visit_child(child, parent, accepted);
            else if (!accepted.has(Part::text))
                warn(file_->line_of(child), "text outside a tag is ignored",
                     "check for a missing <, or make it a <!-- comment -->");
        }
    }

    void visit_child(pugi::xml_node child, pugi::xml_node parent, const Accepted& accepted) {
        if (is_overridden(child, parent, *accepted.kind)) return;
        if (accepted.has(Part::child, child.name())) waiting_.push_back(child);
        else warn_unknown(parent, file_->line_of(child), Part::child, child.name(), accepted);
    }

    void warn_unknown(pugi::xml_node owner, int line, Part part, std::string_view word, const Accepted& accepted) {
        if (problems_->full()) return;
        // An inherited element is not asked for the children that are overridden, though they are valid.
        const bool overridable = part == Part::child && vocabulary_->inherited_.contains(owner.internal_object());
        const std::vector<std::string> known = (overridable ? Accepted{.kind = accepted.kind} : accepted).names(part);
        const std::optional<std::string> nearest = nearest_word(word, known);
        if (!nearest && vocabulary_->excused_.contains(owner.internal_object())) return;
        std::string remedy = known.empty() ? "remove it" : "remove it, or use " + alternatives(known);
        if (nearest) remedy = fmt::format("did you mean {}?", *nearest);
        const std::string what =
            part == Part::child ? fmt::format("element <{}>", word) : fmt::format("attribute {}", word);
        warn(line, fmt::format("unknown {} in <{}> is ignored", what, owner.name()), std::move(remedy));
    }

    void warn(int line, std::string message, std::string remedy) {
        problems_->add({Severity::warning, file_->path(), line, std::move(message), std::move(remedy)});
    }

    const Vocabulary* vocabulary_;
    const XmlFile* file_;
    Problems* problems_;
    std::deque<pugi::xml_node> waiting_;
    Kind no_kind_;
    std::vector<bool> no_words_;
};

std::size_t Vocabulary::Kind::index_of(Part part, std::string_view word) const {
    const auto found = std::ranges::find_if(
        words, [part, word](const Word& known) { return known.part == part && same_word(known.name, word); });
    return static_cast<std::size_t>(found - words.begin());
}

void Vocabulary::learn(const void* node, std::string_view element, Part part, std::string_view name) {
    if (node != latest_.node) latest_ = {node, &kind(element), &asked_[node]};
    Kind& known = *latest_.kind;
    const std::size_t index = known.index_of(part, name);
    if (index == known.words.size()) known.words.push_back({part, std::string{name}});
    std::vector<bool>& asked = *latest_.asked;
    if (index >= asked.size()) asked.resize(known.words.size());
    asked[index] = true;
}

void Vocabulary::report_unknown(const XmlFile& file, Problems& problems) const { Audit{*this, file, problems}.run(); }

Vocabulary::Kind& Vocabulary::kind(std::string_view element) {
    for (Kind& known : kinds_)
        if (same_word(known.name, element)) return known;
    return kinds_.emplace_back(Kind{.name = std::string{element}});
}

}  // namespace skewfall::detail
