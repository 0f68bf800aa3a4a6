#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/formats/detail/xml/likely_mistakes.hpp>
#include <skewfall/formats/detail/xml/xml_file.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/detail/xml/xml_syntax.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <support/encoding.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

template <class T> struct NumberRule {
    Range<T> range;

    [[nodiscard]] std::optional<T> read(std::string_view text) const {
        const std::optional<double> value = parse_number(text);
        if (!value || *value < range.low || *value > range.high) return std::nullopt;
        if (std::is_integral_v<T> && *value != std::floor(*value)) return std::nullopt;
        return static_cast<T>(*value);
    }

    /// Why `read` refused `text`, and the remedy.
    [[nodiscard]] std::pair<std::string, std::string> explain(std::string_view text) const {
        const std::optional<double> value = parse_number(text);
        if (!value)
            return {"is not a number", std::is_integral_v<T> ? "write it in digits alone, like 12"
                                                             : "write it like 12 or 0.5, with no unit or comma"};
        if (*value < range.low) return {"is too small", fmt::format("the least is {}", range.low)};
        if (*value > range.high) return {"is too large", fmt::format("the most is {}", range.high)};
        const std::optional<detail::LikelyMistake> mistake = detail::mistake_in_whole_number(text);
        return {"is not a whole number", mistake ? "round it, or " + mistake->remedy : "round it"};
    }
};

void warn_of_mistake(const XmlElement& element, std::string_view attribute,
                     const std::optional<detail::LikelyMistake>& mistake) {
    if (mistake) element.reject(attribute, mistake->problem, mistake->remedy, Severity::warning);
}

template <class T>
std::optional<T> read_one_number(const XmlElement& element, std::string_view attribute, Range<T> range) {
    const std::optional<std::string> text = element.text(attribute);
    if (!text) return std::nullopt;
    const NumberRule<T> rule{range};
    if (const std::optional<T> value = rule.read(*text)) {
        if (std::is_integral_v<T> && *value <= range.high / 1000)
            warn_of_mistake(element, attribute, detail::mistake_in_whole_number(*text));
        return value;
    }
    auto [problem, remedy] = rule.explain(*text);
    element.reject(attribute, problem, std::move(remedy));
    return std::nullopt;
}

template <class T>
std::optional<std::vector<T>> read_number_list(const XmlElement& element, std::string_view attribute,
                                               std::string_view shape, Range<T> range) {
    const std::optional<std::string> text = element.text(attribute);
    if (!text) return std::nullopt;
    const std::vector<std::string_view> parts = split(*text, ',');
    if (const std::size_t count = split(shape, ',').size(); count > 0 && parts.size() != count) {
        element.reject(attribute, fmt::format("is not {} numbers with commas between", count),
                       fmt::format("write {}", shape));
        return std::nullopt;
    }
    const NumberRule<T> rule{range};
    std::vector<T> values;
    for (const std::string_view part : parts) {
        const std::optional<T> value = rule.read(part);
        if (!value) {
            auto [problem, remedy] = rule.explain(part);
            element.reject(attribute, fmt::format("holds \"{:.40}\", which {}", part, problem), std::move(remedy));
            return std::nullopt;
        }
        if (std::is_integral_v<T> && shape.empty())
            warn_of_mistake(element, attribute, detail::mistake_in_whole_number(part));
        values.push_back(*value);
    }
    if (shape.empty()) warn_of_mistake(element, attribute, detail::mistake_in_list(*text, std::is_integral_v<T>));
    return values;
}

/// Empty if `node` does not itself have the attribute.
pugi::xml_attribute own_attribute(const detail::XmlFile& file, void* node, std::string_view attribute,
                                  detail::Problems& problems) {
    const pugi::xml_node element = detail::node_of(node);
    pugi::xml_attribute found;
    for (pugi::xml_attribute one = element.first_attribute(); !one.empty(); one = one.next_attribute()) {
        const std::string_view written = one.name();
        charge(Cost::steps, 1 + written.size() / 256);
        if (!same_word(written, attribute)) continue;
        charge(Cost::steps, std::strlen(one.value()) / 2);
        if (!found.empty())
            problems.add({Severity::error, file.path(), file.line_of(one),
                          fmt::format("<{}> has {} twice", element.name(), attribute), "remove one"});
        found = one;
    }
    return found;
}

}  // namespace

struct XmlElement::Attribute {
    const detail::XmlFile* file;
    pugi::xml_attribute attribute;
};

std::string_view XmlElement::name() const { return detail::node_of(node_).name(); }
bool XmlElement::is(std::string_view name) const { return same_word(this->name(), name); }
const std::filesystem::path& XmlElement::file() const { return file_->path(); }
int XmlElement::line() const { return file_->line_of(detail::node_of(node_)); }

std::optional<XmlElement::Attribute> XmlElement::find(std::string_view attribute) const {
    reader_->learn_attribute(*this, attribute);
    for (const XmlElement* link = this; link != nullptr; link = link->included_.get()) {
        if (link->included_ && attribute == "Filename") continue;
        const pugi::xml_attribute found = own_attribute(*link->file_, link->node_, attribute, reader_->problems_);
        if (!found.empty()) return Attribute{link->file_, found};
    }
    return std::nullopt;
}

bool XmlElement::has(std::string_view attribute) const { return find(attribute).has_value(); }

bool XmlElement::require(std::string_view attribute) const {
    if (has(attribute)) return true;
    reader_->problems_.add({Severity::error, file(), line(), fmt::format("<{}> has no {}", name(), attribute),
                            fmt::format("add {}=\"...\"", attribute)});
    return false;
}

std::optional<std::string> XmlElement::text(std::string_view attribute) const {
    const std::optional<Attribute> found = find(attribute);
    if (!found) return std::nullopt;
    const std::string_view value = trimmed(found->attribute.value());
    if (value.find(undecoded_mark) == std::string_view::npos) return std::string{value};
    reject(attribute, undecoded_problem, std::string{undecoded_remedy} + ", or name its encoding in <?xml ...?>");
    return std::nullopt;
}

std::optional<double> XmlElement::number(std::string_view attribute, Range<double> range) const {
    return read_one_number(*this, attribute, range);
}

std::optional<int> XmlElement::integer(std::string_view attribute, Range<int> range) const {
    return read_one_number(*this, attribute, range);
}

std::optional<std::vector<double>> XmlElement::numbers(std::string_view attribute, std::string_view shape,
                                                       Range<double> range) const {
    return read_number_list(*this, attribute, shape, range);
}

std::optional<std::vector<int>> XmlElement::integers(std::string_view attribute, std::string_view shape,
                                                     Range<int> range) const {
    return read_number_list(*this, attribute, shape, range);
}

std::optional<bool> XmlElement::flag(std::string_view attribute) const {
    return keyword<bool>(attribute, {{"true", true},
                                     {"false", false},
                                     {"yes", true},
                                     {"no", false},
                                     {"on", true},
                                     {"off", false},
                                     {"1", true},
                                     {"0", false}});
}

std::optional<Color> XmlElement::color(std::string_view attribute) const {
    const std::optional<std::string> value = text(attribute);
    if (!value) return std::nullopt;
    const std::optional<Color> parsed = parse_color(*value);
    if (!parsed)
        reject(attribute, "is not a colour", "write r,g,b or r,g,b,a in whole numbers from 0 to 255, #rrggbb or #rgb");
    else if (attribute != "Mask")  // A mask is often a colour that is just off black.
        warn_of_mistake(*this, attribute, detail::mistake_in_color(*value, *parsed));
    return parsed;
}

std::optional<std::size_t> XmlElement::choice(std::string_view attribute, const std::vector<std::string>& words) const {
    const std::optional<std::string> value = text(attribute);
    if (!value) return std::nullopt;
    for (std::size_t index = 0; index < words.size(); ++index)
        if (same_word(words[index], *value)) return index;
    reject(attribute, "is not a known choice", "write " + alternatives(words));
    return std::nullopt;
}

std::optional<std::filesystem::path> XmlElement::path(std::string_view attribute) const {
    const std::optional<Attribute> found = find(attribute);
    const std::optional<std::string> name = text(attribute);
    if (!found || !name) return std::nullopt;
    const auto& [located, case_differs, outside] = reader_->look_up(*found->file, *name);
    if (outside) {
        reject(attribute, outside->problem, outside->remedy);
    } else if (!located) {
        const std::filesystem::path folder = identity_of(found->file->path()).parent_path();
        reject(attribute, "names a file that was not found", "check the name, which is relative to " + utf8_of(folder));
    } else if (case_differs) {
        reject(attribute, "differs in case from " + utf8_of(*located), "spell it as the file is spelled",
               Severity::warning);
    }
    return located;
}

std::vector<XmlElement> XmlElement::children(std::initializer_list<std::string_view> names) const {
    for (const std::string_view wanted : names)
        reader_->vocabulary_.learn(node_, name(), detail::Vocabulary::Part::child, wanted);
    std::vector<XmlElement> found;
    for (pugi::xml_node node = detail::node_of(node_).first_child(); !node.empty(); node = node.next_sibling()) {
        const std::string_view written = node.name();
        charge(Cost::steps, 1 + written.size() / 256);
        for (const std::string_view wanted : names)
            if (same_word(written, wanted)) found.push_back({*reader_, *file_, node.internal_object()});
    }
    return found.empty() && included_ ? included_->children(names) : std::move(found);
}

std::optional<XmlElement> XmlElement::child(std::string_view name) const {
    const std::vector<XmlElement> found = children(name);
    if (found.empty()) return std::nullopt;
    if (found.size() > 1)
        found[1].error(fmt::format("<{}> already has a <{}>, on line {}", this->name(), name, found[0].line()),
                       "remove one");
    return found.front();
}

std::optional<XmlElement> XmlElement::with_includes() const {
    if (included_) return *this;
    std::vector<const detail::XmlFile*> chain;
    return reader_->include(*this, chain);
}

std::string XmlElement::content() const {
    std::string all;
    for (const auto& [line, run] : detail::XmlReader::text_of(*this)) all += run;
    return all;
}

std::optional<XmlElement> XmlElement::inheriting_child(std::string_view name) const {
    std::optional<XmlElement> own = child(name);
    const XmlElement& holder = detail::XmlReader::holder_of(*this, name);
    if (!own || !holder.included_ || detail::node_of(own->node_).first_attribute().empty()) return own;
    if (const std::optional<XmlElement> overridden = holder.included_->inheriting_child(name)) {
        reader_->vocabulary_.note_inherited(overridden->node_);
        own->included_ = std::make_shared<const XmlElement>(*overridden);
    }
    return own;
}

XmlElement XmlElement::nearest_with(std::initializer_list<std::string_view> attributes) const {
    for (const std::string_view attribute : attributes) reader_->learn_attribute(*this, attribute);
    for (const XmlElement* link = this; link != nullptr; link = link->included_.get()) {
        XmlElement alone{*link->reader_, *link->file_, link->node_};
        if (std::ranges::any_of(attributes, [&](std::string_view name) { return alone.has(name); })) return alone;
    }
    return {*reader_, *file_, node_};
}

bool XmlElement::load_failed() const { return reader_->problems_.has_error(); }

void XmlElement::report(std::span<const Diagnostic> diagnostics) const {
    for (const Diagnostic& diagnostic : diagnostics) reader_->problems_.add(diagnostic);
}

void XmlElement::error(std::string message, std::string remedy) const {
    reader_->vocabulary_.excuse(node_);
    reader_->problems_.add({Severity::error, file(), line(), std::move(message), std::move(remedy)});
}

void XmlElement::warn(std::string message, std::string remedy) const {
    reader_->problems_.add({Severity::warning, file(), line(), std::move(message), std::move(remedy)});
}

void XmlElement::reject(std::string_view attribute, std::string_view problem, std::string remedy,
                        Severity severity) const {
    const std::optional<Attribute> found = find(attribute);
    detail::expect(found.has_value(), "XmlElement::reject: expected an attribute that is present");
    const std::string_view value = found->attribute.value();
    if (severity == Severity::error && detail::has_curly_quote(value)) remedy += ", and check its curly quotes";
    reader_->problems_.add({severity, found->file->path(), found->file->line_of(found->attribute),
                            fmt::format("{}=\"{:.200}\" {}", found->attribute.name(), value, problem),
                            std::move(remedy)});
}

}  // namespace skewfall
