#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <support/words.hpp>

#include <game/theme/part_names.hpp>
#include <game/theme/partial_theme.hpp>

namespace skewfall::game {
namespace {

using Words = std::vector<std::string>;

/// The lower-case words of `T-shine 2.png`, `tClear` or `TClear`, without numbers.
Words words_of(std::string_view name) {
    const auto is_capital = [](char each) { return each >= 'A' && each <= 'Z'; };
    const auto is_small = [](char each) { return (each >= 'a' && each <= 'z') || (each & 0x80) != 0; };
    name = without_extension(name);
    Words words;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (!is_capital(name[i]) && !is_small(name[i])) continue;
        const char before = i > 0 ? name[i - 1] : ' ';
        const bool leads = i + 1 < name.size() && is_small(name[i + 1]);
        const bool goes_on = is_small(name[i]) ? is_small(before) || is_capital(before) : is_capital(before) && !leads;
        if (!goes_on) words.emplace_back();
        words.back() += name[i];
    }
    for (std::string& word : words) word = lower_case(word);
    return words;
}

struct Reading {
    Part part;
    bool specific = false;  ///< It has a piece, a role or a side.
    bool plain = false;     ///< It has a word such as "block".
    Words unknown;
};

std::optional<std::string> subject_named(const std::string& word) {
    for (const Tetromino& each : tetrominoes)
        if (same_word(word, each.name)) return std::string{each.name};
    if (word == "ghost" || word == "garbage") return word;
    return std::nullopt;
}

std::optional<std::size_t> role_named(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 7> names{
        {{"idle", 0}, {"shine", 1}, {"flash", 1}, {"lock", 1}, {"clear", 2}, {"vanish", 2}, {"dissolve", 2}}};
    for (const auto& [name, role] : names)
        if (name == word) return role;
    return std::nullopt;
}

Reading read_words(const Words& words) {
    constexpr std::array<std::string_view, 11> plain_words{"block", "blocks", "tile",  "tiles", "mino",     "minos",
                                                           "piece", "pieces", "front", "face",  "tetromino"};
    Reading reading;
    for (const std::string& word : words) {
        const std::optional<std::string> subject = subject_named(word);
        const std::optional<std::size_t> role = role_named(word);
        const bool side = word == "side" || word == "sides";
        if (subject && reading.part.subject == "block") reading.part.subject = *subject;
        else if (role) reading.part.role = *role;
        else if (side) reading.part.side = true;
        else if (std::ranges::count(plain_words, word) > 0) reading.plain = true;
        else if (word != "frame") reading.unknown.push_back(word);
        reading.specific = reading.specific || subject || role || side;
    }
    return reading;
}

struct Named {
    Reading reading;
    AtlasClip clip;
};

/// Frames whose names have the same words are one clip, in the order of their numbers.
std::vector<Named> read_frame_names(const Atlas& atlas, const Words& title) {
    std::map<Words, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < atlas.frames.size(); ++index)
        groups[words_of(atlas.frames[index].name)].push_back(index);
    const bool titled = std::ranges::all_of(
        groups, [&](const auto& group) { return std::ranges::mismatch(title, group.first).in1 == title.end(); });

    std::vector<Named> named;
    for (auto& [words, frames] : groups) {
        std::ranges::stable_sort(frames, natural_less,
                                 [&](std::size_t frame) -> std::string_view { return atlas.frames[frame].name; });
        Reading reading = read_words({words.begin() + (titled ? std::ssize(title) : 0), words.end()});
        // A tile set numbers its tiles; that does not make them the frames of one block.
        reading.plain = reading.plain && (frames.size() == 1 || (groups.size() > 1 && frames.size() <= 16));
        std::string name{without_extension(atlas.frames[frames.front()].name)};
        named.push_back({std::move(reading), clip_of_frames(std::move(name), frames, atlas.frames)});
    }
    return named;
}

/// A name with words that we do not know counts if they are a prefix, as in `gem_T`: all the names have them, or most
/// of the pieces do. So `wing_L` and `ghost_dead`, in a sheet of other things, do not.
void accept_names(const std::vector<Named>& named, std::map<Part, AtlasClip>& parts) {
    std::map<Words, std::set<std::string>> families;
    for (const Named& each : named) families[each.reading.unknown].insert(each.reading.part.subject);
    for (const bool exact : {true, false}) {
        for (const auto& [reading, clip] : named) {
            const bool prefixed = families[reading.unknown].size() >= 4 || (families.size() == 1 && named.size() > 1);
            const bool counts = exact ? reading.unknown.empty() : prefixed;
            if (counts && (reading.specific || reading.plain)) parts.try_emplace(reading.part, clip);
        }
    }
}

}  // namespace

std::string to_string(const Part& part) {
    std::string text = part.subject == "block" && (part.role > 0 || part.side) ? "" : part.subject + " ";
    if (part.role > 0) text += std::string{roles[part.role].name} + " ";
    if (part.side) text += "side ";
    text.pop_back();
    return text;
}

std::map<Part, AtlasClip> named_parts(const Atlas& atlas, std::string_view title) {
    std::vector<Named> tags;
    for (const AtlasClip& clip : atlas.clips)
        if (!clip.guessed) tags.push_back({read_words(words_of(clip.name)), clip});
    std::map<Part, AtlasClip> parts;
    accept_names(tags, parts);
    accept_names(read_frame_names(atlas, words_of(title)), parts);
    return parts;
}

}  // namespace skewfall::game
