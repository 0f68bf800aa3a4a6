#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/core/color.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/time.hpp>

namespace skewfall {

namespace detail {
class XmlFile;
class XmlReader;
}  // namespace detail

/// The values that a number may take, both ends included.
template <class T> struct Range {
    T low = std::numeric_limits<T>::lowest();
    T high = std::numeric_limits<T>::max();
};

/// An element of an XML file that is being read. It is cheap to copy, and lasts until the reading ends.  Names and
/// keywords ignore case. A getter returns an empty value if its attribute is absent or bad. A bad one is also an error,
/// which fails the load. So write `number("X").value_or(0)` and go on, and one run finds every problem. An attribute or
/// child that is never asked for is reported as unknown, so ask for all before giving up.
class XmlElement {
public:
    /// As the file spells it.
    [[nodiscard]] std::string_view name() const;
    /// Whether that is its name, in any case.
    [[nodiscard]] bool is(std::string_view name) const;
    /// Where it is written. Lines count from 1.
    [[nodiscard]] const std::filesystem::path& file() const;
    [[nodiscard]] int line() const;

    [[nodiscard]] bool has(std::string_view attribute) const;
    /// As `has`, but absence is an error.
    bool require(std::string_view attribute) const;  // NOLINT(modernize-use-nodiscard)

    /// In UTF-8, without the spaces round it.
    [[nodiscard]] std::optional<std::string> text(std::string_view attribute) const;
    /// A finite number within `range`.
    [[nodiscard]] std::optional<double> number(std::string_view attribute, Range<double> range = {}) const;
    /// `50.0` is whole; `50.5` is an error.
    [[nodiscard]] std::optional<int> integer(std::string_view attribute, Range<int> range = {}) const;
    /// `true`, `yes`, `on` or `1`, or their opposites.
    [[nodiscard]] std::optional<bool> flag(std::string_view attribute) const;
    /// `r,g,b`, `r,g,b,a`, `#rrggbb`, `#rrggbbaa`, `#rgb` or `#rgba`.
    [[nodiscard]] std::optional<Color> color(std::string_view attribute) const;
    /// Numbers between commas. `shape` names them, and so says how many there must be: "left,right,top,bottom".
    /// With no shape, there may be any number of them.
    [[nodiscard]] std::optional<std::vector<double>> numbers(std::string_view attribute, std::string_view shape = {},
                                                             Range<double> range = {}) const;
    [[nodiscard]] std::optional<std::vector<int>> integers(std::string_view attribute, std::string_view shape = {},
                                                           Range<int> range = {}) const;
    /// A file or folder that exists and that the load may read, beside the file that names it or else beside the top
    /// file.
    [[nodiscard]] std::optional<std::filesystem::path> path(std::string_view attribute) const;

    /// The index of the one of `words` that the attribute holds.
    [[nodiscard]] std::optional<std::size_t> choice(std::string_view attribute,
                                                    const std::vector<std::string>& words) const;

    /// The value of the word that the attribute holds: `keyword<Fit>("Fit", {{"stretch", Fit::stretch}, ...})`.
    template <class T>
    [[nodiscard]] std::optional<T> keyword(std::string_view attribute,
                                           std::initializer_list<std::pair<std::string_view, T>> choices) const {
        std::vector<std::string> words;
        for (const auto& choice : choices) words.emplace_back(choice.first);
        const std::optional<std::size_t> index = choice(attribute, words);
        if (!index) return std::nullopt;
        return std::data(choices)[*index].second;
    }

    /// The children with one name, or with any of several, in the file's order.
    [[nodiscard]] std::vector<XmlElement> children(std::string_view name) const { return children({name}); }
    [[nodiscard]] std::vector<XmlElement> children(std::initializer_list<std::string_view> names) const;
    /// The child of which there may be only one.
    [[nodiscard]] std::optional<XmlElement> child(std::string_view name) const;

    /// The text between its tags, as written.
    [[nodiscard]] std::string content() const;

    /// This element, with the attributes and kinds of children that it lacks taken from the file that its `Filename`
    /// names, if it has one. That file's root has this element's name, and may name a file in its turn.
    /// Empty, after an error, if a file is missing or malformed, or they form a cycle.
    /// A `Filename` that names an image includes nothing, and is the only kind that the result still has.
    [[nodiscard]] std::optional<XmlElement> with_includes() const;

    /// As `child`, with the attributes that it lacks taken from the child that it overrides in an included file.
    /// A child with no attributes takes none, so that it can ask for the defaults.
    [[nodiscard]] std::optional<XmlElement> inheriting_child(std::string_view name) const;
    /// The nearest of this element and those that it inherits from to have one of `attributes` itself; or else this
    /// one. The result inherits nothing.
    [[nodiscard]] XmlElement nearest_with(std::initializer_list<std::string_view> attributes) const;

    /// Whether the load has had an error so far.
    [[nodiscard]] bool load_failed() const;
    /// Passes on the problems of a file that this element names, and that another loader read.
    void report(std::span<const Diagnostic> diagnostics) const;
    /// Reports a problem at the element's line. Neither text has a full stop; the remedy says how to fix it.
    void error(std::string message, std::string remedy) const;
    void warn(std::string message, std::string remedy) const;
    /// Reports `Name="value" problem` at the line of an attribute, which must be present.
    void reject(std::string_view attribute, std::string_view problem, std::string remedy,
                Severity severity = Severity::error) const;

private:
    friend class detail::XmlReader;
    struct Attribute;

    XmlElement(detail::XmlReader& reader, const detail::XmlFile& file, void* node)
        : reader_{&reader}, file_{&file}, node_{node} {}

    [[nodiscard]] std::optional<Attribute> find(std::string_view attribute) const;

    detail::XmlReader* reader_;
    const detail::XmlFile* file_;
    void* node_;                                  ///< pugixml's, which stays out of our headers.
    std::shared_ptr<const XmlElement> included_;  ///< Supplies what this one lacks.
};

}  // namespace skewfall
