#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include <skewfall/formats/xml_parts.hpp>
#include <support/limits.hpp>
#include <support/words.hpp>

namespace skewfall {

namespace {

constexpr double largest_region_number = 1e15;
constexpr Range<double> region_coordinates{-largest_region_number, largest_region_number};
constexpr Range<double> region_sizes{0, largest_region_number};

/// Limits the product of the scales round a shape, and its inverse, so that no sum or square can overflow.
constexpr double strongest_scale = 1e50;

/// An element's depth, and the combined transform of the regions that contain it.
struct Nesting {
    int depth = 0;
    detail::Transform transform;

    [[nodiscard]] Nesting within(const detail::Transform& inner = {}) const { return {depth + 1, transform * inner}; }
};

std::optional<Region> read_nested_region(const XmlElement& element, const Nesting& nesting);

/// The words of `x,y x,y`, allowing spaces round the commas.
std::vector<std::string> point_words(std::string text) {
    std::ranges::replace_if(text, [](char letter) { return letter == '\t' || letter == '\n' || letter == '\r'; }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' ')) {
        if (word.empty()) continue;
        if (words.empty() || !(words.back().ends_with(',') || word.starts_with(','))) words.emplace_back();
        words.back() += word;
    }
    return words;
}

std::optional<std::vector<UserPoint>> read_points(const XmlElement& element, std::size_t fewest) {
    if (!element.require("Points")) return std::nullopt;
    std::vector<UserPoint> points;
    for (const std::string& word : point_words(element.text("Points").value_or(""))) {
        const std::vector<std::string_view> parts = split(word, ',');
        const std::optional<double> x = parts.size() == 2 ? parse_number(parts[0]) : std::nullopt;
        const std::optional<double> y = parts.size() == 2 ? parse_number(parts[1]) : std::nullopt;
        if (!x || !y) {
            element.reject("Points", fmt::format("holds \"{:.40}\", which is not a point", word),
                           "write each as x,y with spaces between them, like 0,0 4,0 2,3.5");
            return std::nullopt;
        }
        if (std::max(std::abs(*x), std::abs(*y)) > largest_region_number) {
            element.reject("Points", fmt::format("holds \"{:.40}\", which is too far away", word),
                           fmt::format("the most is {:g}", largest_region_number));
            return std::nullopt;
        }
        points.push_back({*x, *y});
    }
    if (points.size() >= fewest) return points;
    element.reject("Points",
                   fmt::format("has {} point{}, but a <{}> needs at least {}", points.size(),
                               points.size() == 1 ? "" : "s", element.name(), fewest),
                   "add more, like 0,0 4,0 2,3.5");
    return std::nullopt;
}

/// A shape that two numbers describe.
std::optional<Region> read_sized_shape(const XmlElement& element, Region (*make)(double, double),
                                       std::string_view across, std::string_view up, Range<double> range) {
    const auto size = [&](std::string_view attribute) {
        const std::optional<double> value =
            element.require(attribute) ? element.number(attribute, range) : std::nullopt;
        return value && std::abs(*value) < 1 / strongest_scale ? 0 : value;
    };
    const std::optional<double> x = size(across);
    const std::optional<double> y = size(up);
    return x && y ? std::optional{make(*x, *y)} : std::nullopt;
}

std::optional<Region> read_path_shape(const XmlElement& element) {
    if (element.is("Polygon")) {
        const auto points = read_points(element, 3);
        return points ? std::optional{polygon(*points)} : std::nullopt;
    }
    const double width = element.number("Width", region_sizes).value_or(0);
    const auto points = read_points(element, 2);
    return points ? std::optional{polyline(*points, width)} : std::nullopt;
}

std::optional<Region> read_only_region(const XmlElement& holder, const Nesting& nesting) {
    const std::vector<XmlElement> children = region_children(holder);
    if (children.size() == 1) return read_nested_region(children.front(), nesting);
    if (children.empty())
        holder.error(fmt::format("<{}> holds no region", holder.name()),
                     R"(put one inside it, like <Rectangle Width="2" Height="1"/>)");
    else
        holder.error(fmt::format("<{}> holds {} regions, but takes one", holder.name(), children.size()),
                     "put a <Union> round them");
    for (const XmlElement& child : children) read_nested_region(child, nesting);
    return std::nullopt;
}

/// Returns 1 after an error.
double read_scale_factor(const XmlElement& element, std::string_view attribute, double outer) {
    const double factor = element.number(attribute, region_coordinates).value_or(1);
    const double total = std::abs(factor * outer);
    if (total >= 1 / strongest_scale && total <= strongest_scale) return factor;
    if (factor == 0) element.reject(attribute, "is a zero scale, which flattens the region", "use any other number");
    else
        element.reject(attribute, "scales too far, with the scales round it",
                       fmt::format("keep their product between {:g} and {:g}", 1 / strongest_scale, strongest_scale));
    return 1;
}

std::optional<Region> read_modified_region(const XmlElement& element, const Nesting& nesting) {
    const auto modified = [&](const detail::Transform& inner, const auto& modify) {
        const std::optional<Region> child = read_only_region(element, nesting.within(inner));
        return child ? std::optional{modify(*child)} : std::nullopt;
    };
    if (element.is("Complement")) return modified({}, [](const Region& child) { return ~child; });
    if (element.is("RotateLeft")) return modified({.swaps = true}, rotate_left);
    if (element.is("Scale")) {
        const glm::dvec2 outer = nesting.transform.swapped(nesting.transform.scale);
        const double x = read_scale_factor(element, "X", outer.x);
        const double y = read_scale_factor(element, "Y", outer.y);
        return modified({.scale = {x, y}}, [&](const Region& child) { return scale(child, x, y); });
    }
    const double x = element.number("X", region_coordinates).value_or(0);
    const double y = element.number("Y", region_coordinates).value_or(0);
    return modified({}, [&](const Region& child) { return translate(child, x, y); });
}

std::optional<Region> read_combined_region(const XmlElement& element, const Nesting& nesting,
                                           Region (*combine)(const Region&, const Region&)) {
    const std::vector<XmlElement> children = region_children(element);
    bool valid = children.size() >= 2;
    if (!valid)
        element.error(fmt::format("<{}> holds {} region, but needs two or more", element.name(),
                                  children.empty() ? "no" : "only one"),
                      "put more inside it");
    std::optional<Region> all;
    for (const XmlElement& child : children) {
        const std::optional<Region> part = read_nested_region(child, nesting.within());
        valid = valid && part;
        if (part) all = all ? combine(*all, *part) : *part;
    }
    return valid ? all : std::nullopt;
}

std::optional<Region> read_nested_region(const XmlElement& element, const Nesting& nesting) {
    if (nesting.depth >= deepest_nesting) {
        element.error(fmt::format("regions are nested more than {} deep", deepest_nesting),
                      "a <Union>, <Intersect> or <Xor> takes any number of children, so list them side by side");
        return std::nullopt;
    }
    if (element.is("Empty")) return Region{};
    if (element.is("Rectangle")) return read_sized_shape(element, rectangle, "Width", "Height", region_sizes);
    if (element.is("Ellipse")) return read_sized_shape(element, ellipse, "RadiusX", "RadiusY", region_sizes);
    if (element.is("RightTriangle"))
        return read_sized_shape(element, right_triangle, "Width", "Height", region_coordinates);
    if (element.is("Polygon") || element.is("Polyline")) return read_path_shape(element);
    if (element.is("Union")) return read_combined_region(element, nesting, skewfall::operator|);
    if (element.is("Intersect")) return read_combined_region(element, nesting, skewfall::operator&);
    if (element.is("Xor")) return read_combined_region(element, nesting, skewfall::operator^);
    return read_modified_region(element, nesting);
}

}  // namespace

std::vector<XmlElement> region_children(const XmlElement& holder) {
    return holder.children({"Rectangle", "Ellipse", "RightTriangle", "Polygon", "Polyline", "Translate", "Scale",
                            "RotateLeft", "Complement", "Union", "Intersect", "Xor", "Empty"});
}

std::optional<Region> read_region(const XmlElement& holder) { return read_only_region(holder, {}); }

}  // namespace skewfall
