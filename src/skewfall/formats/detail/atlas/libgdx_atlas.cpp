#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

/// A page or a region: a line with its name, and the `key: value` lines after it.
struct GdxEntry {
    struct Field {
        std::string_view value;
        int line = 0;
    };

    std::string_view name;
    int line = 0;
    bool is_page = false;
    std::map<std::string, Field> fields;
};

std::vector<GdxEntry> gdx_entries(std::string_view text) {
    std::vector<GdxEntry> entries;
    bool in_page = false;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::size_t colon = line.find(':');
        const bool has_drive = colon == 1 && line.find_first_of("\\/") == 2;
        if (line.empty()) in_page = false;
        else if (colon == std::string_view::npos || has_drive)
            entries.push_back({line, number, !std::exchange(in_page, true)});
        else if (!entries.empty())
            entries.back().fields[lower_case(trimmed(line.substr(0, colon)))] = {trimmed(line.substr(colon + 1)),
                                                                                 number};
    }
    // A stray blank line does not turn a region into a page.
    for (std::size_t index = 1; index < entries.size(); ++index)
        if (entries[index].fields.contains("xy") || entries[index].fields.contains("bounds"))
            entries[index].is_page = false;
    return entries;
}

class GdxReader {
public:
    explicit GdxReader(AtlasBuilder& builder) : builder_{&builder} {}

    void read(const std::vector<GdxEntry>& entries) {
        std::vector<std::string_view> pages;
        for (const GdxEntry& entry : entries)
            if (entry.is_page) pages.push_back(entry.name);
        builder_->expect_pages(pages);
        for (const GdxEntry& entry : entries) {
            if (entry.is_page) read_page(entry, pages.size() == 1);
            else read_region(entry);
        }
        for (const std::string_view name : animated_) {
            std::vector<std::size_t> order;
            for (const auto& [index, frame] : indexed_[name]) order.push_back(frame);
            builder_->add_clip({.name = std::string{name}, .frames = std::move(order)});
        }
    }

private:
    /// Empty if the field is absent. After an error, zeros.
    template <std::size_t Count>
    std::optional<std::array<int, Count>> numbers(const GdxEntry& entry, const std::string& key, int low = 0,
                                                  int high = largest_atlas_number) {
        const auto field = entry.fields.find(key);
        if (field == entry.fields.end()) return std::nullopt;
        const std::vector<std::string_view> parts = split(field->second.value, ',');
        std::array<int, Count> values{};
        for (std::size_t index = 0; index < Count; ++index) {
            std::optional<double> value = parts.size() == Count ? parse_number(parts[index]) : std::nullopt;
            if (value && index < 2 && key.starts_with("offset")) value = trim_offset(*value);
            if (!value || *value < low || *value > high) {
                reject(entry, key,
                       fmt::format("write {} from {} to {}",
                                   Count == 1 ? "a number" : fmt::format("{} numbers with commas between, each", Count),
                                   low, high));
                return std::array<int, Count>{};
            }
            values[index] = static_cast<int>(std::floor(*value));
        }
        return values;
    }

    void reject(const GdxEntry& entry, const std::string& key, std::string remedy) {
        const auto [value, line] = entry.fields.at(key);
        builder_->error(line, fmt::format(R"("{}: {}" of "{}" cannot be read)", key, value, entry.name),
                        std::move(remedy));
    }

    void read_page(const GdxEntry& entry, bool only_page) {
        const auto [width, height] = numbers<2>(entry, "size").value_or(std::array{0, 0});
        const auto pma = entry.fields.find("pma");
        page_ = builder_->load_page({.name = std::string{entry.name},
                                     .size = {width, height},
                                     .premultiplied = pma != entry.fields.end() && same_word(pma->second.value, "true"),
                                     .may_share_name = only_page},
                                    entry.line);
    }

    AtlasTurn turn_of(const GdxEntry& entry) {
        const auto field = entry.fields.find("rotate");
        const std::string value = field == entry.fields.end() ? "0" : lower_case(field->second.value);
        if (value == "true" || value == "90") return AtlasTurn::anticlockwise;
        if (value == "180") return AtlasTurn::half;
        if (value == "270") return AtlasTurn::clockwise;
        if (value != "false" && value != "0") reject(entry, "rotate", "write true, false, 90, 180 or 270");
        return AtlasTurn::none;
    }

    /// The four numbers of the new style's field, or of the old style's two.
    std::optional<std::array<int, 4>> quad(const GdxEntry& entry, const std::string& key, const std::string& place_key,
                                           const std::string& size_key, int low,
                                           std::optional<std::array<int, 2>> usual_size = {}) {
        if (const auto all = numbers<4>(entry, key, low)) return all;
        const auto [x, y] = numbers<2>(entry, place_key, low).value_or(std::array{0, 0});
        auto size = numbers<2>(entry, size_key);
        if (!size) size = usual_size;
        if (!size) return std::nullopt;
        return std::array{x, y, (*size)[0], (*size)[1]};
    }

    std::optional<AtlasBorders> borders(const GdxEntry& entry, const std::string& key) {
        const auto sides = numbers<4>(entry, key, -largest_atlas_number);
        if (!sides) return std::nullopt;
        const auto [left, right, top, bottom] = *sides;
        return AtlasBorders{left, top, right, bottom};
    }

    /// The old style gives a place and a size in two fields, of which the place may be missing.
    void check_place(const GdxEntry& entry, const std::string& new_key, const std::string& place_key) {
        if (!entry.fields.contains(new_key) && !entry.fields.contains(place_key))
            builder_->warn(entry.line,
                           fmt::format(R"(the frame "{}" has no "{}", so 0, 0 is used)", entry.name, place_key),
                           "add that line, or check its spelling");
    }

    void read_region(const GdxEntry& entry) {
        const auto bounds = quad(entry, "bounds", "xy", "size", 0);
        if (!bounds)
            builder_->error(entry.line, fmt::format("the frame \"{}\" has no bounds", entry.name),
                            "add \"bounds: x, y, width, height\", or export it again");
        else check_place(entry, "bounds", "xy");
        const auto [x, y, width, height] = bounds.value_or(std::array<int, 4>{});
        auto [left, bottom, full_width, full_height] =
            quad(entry, "offsets", "offset", "orig", -largest_atlas_number, std::array{width, height})
                .value_or(std::array<int, 4>{});
        if (full_width == 0 && full_height == 0) {
            full_width = width;
            full_height = height;
        }
        if (full_width != width || full_height != height) check_place(entry, "offsets", "offset");
        const AtlasTurn turn = turn_of(entry);
        const PixelSize stored = turned({width, height}, turn);
        const int index = numbers<1>(entry, "index", -1, INT_MAX).value_or(std::array{-1})[0];
        if (index >= 0) {
            if (!indexed_.contains(entry.name)) animated_.push_back(entry.name);
            indexed_[entry.name].emplace(index, builder_->atlas().frames.size());
        }
        builder_->add_frame({.name = std::string{entry.name},
                             .page = page_,
                             .rect = {x, y, stored.width, stored.height},
                             .turn = turn,
                             .left = left,
                             .top = full_height - height - bottom,
                             .size = {full_width, full_height},
                             .nine_patch = borders(entry, "split"),
                             .content_padding = borders(entry, "pad")},
                            entry.line, index);
    }

    AtlasBuilder* builder_;
    std::size_t page_ = 0;
    std::vector<std::string_view> animated_;  ///< The keys of `indexed_`, in file order.
    std::map<std::string_view, std::multimap<int, std::size_t>> indexed_;
};

}  // namespace

bool looks_like_libgdx(std::string_view text) {
    constexpr std::array keys{"size", "format", "filter", "repeat", "pma", "bounds", "xy"};
    const std::vector<GdxEntry> entries = gdx_entries(text.substr(0, 4096));
    for (std::size_t index = 0; index < std::min<std::size_t>(entries.size(), 2); ++index)
        if (std::ranges::any_of(keys, [&](const char* key) { return entries[index].fields.contains(key); }))
            return true;
    return false;
}

void read_libgdx_atlas(std::string_view text, AtlasBuilder& builder) {
    builder.set_format("libGDX atlas");
    charge(Cost::parts, static_cast<std::size_t>(std::ranges::count(text, '\n')));
    GdxReader{builder}.read(gdx_entries(text));
    builder.guess_missing_clips();
}

}  // namespace skewfall::detail
