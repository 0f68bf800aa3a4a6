#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include <support/words.hpp>

#include <game/theme/variants.hpp>

namespace skewfall::game {
namespace {

/// The greater is the one to use.
struct VariantRank {
    int standing = 0;  ///< From words such as "old" and "final".
    double revision = 0;
    double scale = 1;

    auto operator<=>(const VariantRank&) const = default;
};

struct Variant {
    std::string name;
    VariantRank rank;
};

/// Returns whether `word`, which is in lower case, is a mark.
bool apply_mark(std::string_view word, VariantRank& rank) {
    constexpr std::array<std::pair<std::string_view, int>, 7> standings{
        {{"old", -2}, {"backup", -2}, {"bak", -2}, {"copy", -1}, {"new", 1}, {"fixed", 1}, {"final", 2}}};
    for (const auto& [mark, standing] : standings) {
        if (word != mark) continue;
        rank.standing += standing;
        return true;
    }
    const std::size_t prefix = word.starts_with("rev") ? 3 : word.starts_with('v') ? 1 : 0;
    const std::optional<double> revision = prefix > 0 ? parse_number(word.substr(prefix)) : std::nullopt;
    const std::optional<double> scale =
        word.ends_with('x') ? parse_number(word.substr(0, word.size() - 1)) : std::nullopt;
    rank.revision = revision.value_or(rank.revision);
    rank.scale = scale.value_or(rank.scale);
    return revision || scale;
}

Variant variant_of(std::string_view name) {
    std::string spaced{without_extension(name)};
    std::ranges::replace_if(
        spaced, [](char each) { return std::string_view{"_-@/\\()"}.find(each) != std::string_view::npos; }, ' ');
    Variant variant;
    for (const std::string_view word : split(spaced, ' ')) {
        if (word.empty() || apply_mark(lower_case(word), variant.rank)) continue;
        if (!variant.name.empty()) variant.name += ' ';
        variant.name += word;
    }
    return variant.name.empty() ? Variant{spaced} : variant;
}

}  // namespace

std::string unmarked_name(std::string_view name) { return variant_of(name).name; }

std::set<std::size_t> superseded_frames(const Atlas& atlas) {
    std::map<std::string, VariantRank> best;
    std::vector<std::pair<VariantRank, const VariantRank*>> ranks;  // Of each frame, and of the best of its name.
    for (const AtlasFrame& frame : atlas.frames) {
        const auto [name, rank] = variant_of(frame.name);
        VariantRank& known = best.try_emplace(lower_case(name), rank).first->second;
        known = std::max(known, rank);
        ranks.emplace_back(rank, &known);
    }
    std::set<std::size_t> superseded;
    for (std::size_t frame = 0; frame < ranks.size(); ++frame)
        if (ranks[frame].first < *ranks[frame].second) superseded.insert(frame);
    return superseded;
}

}  // namespace skewfall::game
