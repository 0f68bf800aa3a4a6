#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/names.hpp>
#include <support/files.hpp>
#include <support/words.hpp>

namespace skewfall::detail {
namespace {

bool ends_in_any(std::string_view name, std::initializer_list<std::string_view> extensions) {
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    return std::ranges::any_of(extensions, [&](std::string_view extension) { return same_word(ending, extension); });
}

struct NumberedName {
    std::string_view stem;
    std::string_view number;
};

/// Splits `run_01.png`, `run 1` or `run (1)`.
std::optional<NumberedName> split_number(std::string_view name, Numbering numbering) {
    name = without_extension(name);
    if (name.ends_with(')')) name.remove_suffix(1);
    std::size_t digits = name.find_last_not_of(decimal_digits) + 1;
    if (numbering == Numbering::four_digits && name.size() - digits > 4) digits = name.size() - 4;
    if (digits == name.size()) return std::nullopt;
    const std::string_view stem = name.substr(0, digits);
    return NumberedName{stem.substr(0, stem.find_last_not_of(" _-./\\(#") + 1), name.substr(digits)};
}

/// Whether the last four digits restart after one stem, as in `zap 10001` and `zap 20001`, without passing 9999.
bool four_digits_start_again(const std::vector<AtlasFrame>& frames) {
    std::map<std::string_view, std::set<std::string_view>> starts;  // By stem.
    for (const AtlasFrame& frame : frames) {
        const std::optional<NumberedName> name = split_number(frame.name, Numbering::unknown);
        if (!name) continue;
        if (name->number.ends_with("9999")) return false;
        if (name->number.ends_with("0001")) starts[name->stem].insert(name->number);
    }
    return std::ranges::any_of(starts, [](const auto& stem) { return stem.second.size() > 1; });
}

template <class Named>
std::string suggest_name(const std::vector<Named>& all, std::string_view name, std::string_view what) {
    constexpr std::size_t most_listed = 8;
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Named& one : all) names.emplace_back(without_extension(one.name));
    if (const std::optional<std::string> nearest = nearest_word(without_extension(name), names))
        return fmt::format("did you mean \"{}\"?", *nearest);
    if (names.size() > most_listed) return fmt::format("skewfall inspect lists its {} {}", names.size(), what);
    for (std::string& one : names) one = fmt::format("\"{}\"", one);
    return fmt::format("of its {}, use {}", what, alternatives(names));
}

}  // namespace

bool has_readable_extension(std::string_view name) {
    return has_image_extension(name) || has_aseprite_extension(name) || ends_in_any(name, {".gif", ".apng"});
}

bool has_aseprite_extension(std::string_view name) { return ends_in_any(name, {".ase", ".aseprite"}); }

std::string_view base_name(std::string_view name) { return name.substr(name.find_last_of("/\\") + 1); }

Numbering numbering_of_program(std::string_view text) {
    const bool is_animate =
        text.find("Adobe Animate") != std::string_view::npos || text.find("Adobe Flash") != std::string_view::npos;
    return is_animate ? Numbering::four_digits : Numbering::unknown;
}

std::vector<AtlasClip> guessed_clips(const std::vector<AtlasFrame>& frames, Numbering numbering) {
    if (four_digits_start_again(frames)) numbering = Numbering::four_digits;
    using Member = std::pair<std::string, std::size_t>;  // A frame's number as a sort key, and its index.
    std::vector<std::string_view> stems;
    std::map<std::string_view, std::vector<Member>> groups;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::optional<NumberedName> name = split_number(frames[index].name, numbering);
        if (!name) continue;
        std::vector<Member>& group = groups[name->stem];
        if (group.empty()) stems.push_back(name->stem);
        group.emplace_back(natural_key(name->number), index);
    }
    std::vector<AtlasClip> clips;
    for (const std::string_view stem : stems) {
        std::vector<Member>& group = groups[stem];
        std::ranges::sort(group);
        group.erase(std::ranges::unique(group, {}, &Member::first).begin(), group.end());
        if (group.size() < 2) continue;
        std::vector<std::size_t> order(group.size());
        std::ranges::transform(group, order.begin(), &Member::second);
        clips.push_back(clip_of_frames(std::string{stem}, std::move(order), frames));
        clips.back().guessed = true;
    }
    return clips;
}

std::span<const NameSpelling> name_spellings() {
    static constexpr std::array<NameSpelling, 3> spellings{
        [](std::string_view name) { return std::string{name}; },
        [](std::string_view name) { return lower_case(without_extension(name)); },
        [](std::string_view name) { return lower_case(base_name(without_extension(name))); }};
    return spellings;
}

std::string suggest_frame(const Atlas& atlas, std::string_view name) {
    return suggest_name(atlas.frames, name, "frames");
}

std::string suggest_clip(const Atlas& atlas, std::string_view name) {
    return atlas.clips.empty() ? suggest_frame(atlas, name) : suggest_name(atlas.clips, name, "animations");
}

}  // namespace skewfall::detail

std::string_view skewfall::without_extension(std::string_view name) {
    const bool known = detail::has_readable_extension(name) ||
                       detail::ends_in_any(name, {".psd", ".psb", ".kra", ".ora", ".svg", ".tif", ".tiff"});
    return known ? name.substr(0, name.rfind('.')) : name;
}
