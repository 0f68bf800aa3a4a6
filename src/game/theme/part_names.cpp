#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include <support/words.hpp>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/part_names.hpp>
#include <game/theme/partial_theme.hpp>
#include <game/theme/variants.hpp>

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
    bool bottom = false;    ///< It is for the underside, which a theme does not have.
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

/// Moves "locked", "connected" and the "ghost" of a piece from `words` to `part`. Returns whether there were any.
bool take_state_words(Words& words, bool are_sheets, Part& part) {
    const auto is_piece = [](const std::string& word) { return word.size() == 1 && subject_named(word); };
    if (std::erase(words, "locked") > 0) part.state = PartState::locked;
    else if (std::ranges::any_of(words, is_piece) && std::erase(words, "ghost") > 0) part.state = PartState::ghost;
    part.connected = are_sheets && std::erase(words, "connected") > 0;
    return part.state != PartState::usual || part.connected;
}

bool are_connected_sheets(const Atlas& atlas, const std::vector<std::size_t>& frames) {
    return std::ranges::all_of(frames, [&](std::size_t frame) { return is_connected_sheet(atlas.frames[frame].size); });
}

Reading read_words(Words words, bool are_sheets) {
    constexpr std::array<std::string_view, 11> plain_words{"block", "blocks", "tile",  "tiles", "mino",     "minos",
                                                           "piece", "pieces", "front", "face",  "tetromino"};
    Reading reading;
    reading.specific = take_state_words(words, are_sheets, reading.part);
    for (const std::string& word : words) {
        const std::optional<std::string> subject = subject_named(word);
        const std::optional<std::size_t> role = role_named(word);
        const bool side = word == "side" || word == "sides";
        if (subject && reading.part.subject == "block") reading.part.subject = *subject;
        else if (role) reading.part.role = *role;
        else if (side) reading.part.side = true;
        else if (word == "top") reading.part.top = true;
        else if (word == "bottom") reading.bottom = true;
        else if (std::ranges::count(plain_words, word) > 0) reading.plain = true;
        else if (word != "frame" && word != "strip" && word != "animated") reading.unknown.push_back(word);
        reading.specific = reading.specific || subject || role || side || reading.part.top;
    }
    return reading;
}

struct Named {
    Reading reading;
    AtlasClip clip;
};

/// Frames whose names have the same words are one clip, in the order of their numbers.
std::vector<Named> read_frame_names(const Atlas& atlas, const Words& title, const std::set<std::size_t>& superseded) {
    std::map<Words, std::vector<std::size_t>> groups;
    std::vector<std::string> names(atlas.frames.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = unmarked_name(atlas.frames[index].name);
        if (!superseded.contains(index)) groups[words_of(names[index])].push_back(index);
    }
    const bool titled = std::ranges::all_of(
        groups, [&](const auto& group) { return std::ranges::mismatch(title, group.first).in1 == title.end(); });

    std::vector<Named> named;
    for (auto& [words, frames] : groups) {
        std::ranges::stable_sort(frames, natural_less,
                                 [&](std::size_t frame) -> std::string_view { return names[frame]; });
        Reading reading = read_words({words.begin() + (titled ? std::ssize(title) : 0), words.end()},
                                     are_connected_sheets(atlas, frames));
        // A tile set numbers its tiles; that does not make them the frames of one block.
        reading.plain = reading.plain && (frames.size() == 1 || (groups.size() > 1 && frames.size() <= 16));
        std::string name{without_extension(atlas.frames[frames.front()].name)};
        named.push_back({std::move(reading), clip_of_frames(std::move(name), frames, atlas.frames)});
    }
    return named;
}

std::vector<Named> read_tag_names(const Atlas& atlas, const std::set<std::size_t>& superseded) {
    std::vector<Named> tags;
    for (const AtlasClip& clip : atlas.clips)
        if (!clip.guessed && !superseded.contains(clip.frames.front()))
            tags.push_back(
                {read_words(words_of(unmarked_name(clip.name)), are_connected_sheets(atlas, clip.frames)), clip});
    return tags;
}

/// Whether one letter after the first is wrong, missing or extra, or two are swapped.
bool is_typo_for(std::string_view word, std::string_view known) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(word, known).in1 - word.begin());
    if (same == 0 || word.size() < 4) return false;
    const auto rest = [same](std::string_view text, std::size_t skipped) {
        return text.substr(std::min(same + skipped, text.size()));
    };
    return rest(word, 1) == rest(known, 1) || rest(word, 1) == rest(known, 0) || rest(word, 0) == rest(known, 1) ||
           (rest(word, 2) == rest(known, 2) && std::ranges::is_permutation(word, known));
}

/// The first unknown word that is a typo for one of ours, and that one.
std::optional<std::pair<std::string, std::string>> typo_in(const Reading& reading) {
    for (const std::string& word : reading.unknown)
        for (const char* known : {"idle", "shine", "clear", "vanish", "dissolve", "ghost", "garbage", "side", "locked"})
            if (is_typo_for(word, known)) return std::pair{word, std::string{known}};
    return std::nullopt;
}

bool is_piece_idle(const Part& part) { return part.subject.size() == 1 && part == Part{part.subject}; }

/// Where most pieces have art, one that has none takes a name with other words in it, such as `T_purple`.
void accept_odd_names(const std::vector<Named>& named, std::map<Part, AtlasClip>& parts) {
    if (std::ranges::count_if(parts, [](const auto& entry) { return is_piece_idle(entry.first); }) < 4) return;
    for (const auto& [reading, clip] : named)
        if (is_piece_idle(reading.part) && !reading.bottom && !typo_in(reading)) parts.try_emplace(reading.part, clip);
}

/// A block that is named as in a texture pack, with a side and a top, shows its side in front too.
void fill_missing_fronts(std::map<Part, AtlasClip>& parts) {
    for (const auto& [part, clip] : std::map{parts})
        if (part.side && parts.contains({part.subject, part.role, false, true}))
            parts.try_emplace({part.subject, part.role}, clip);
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
            if (counts && !reading.bottom && (reading.specific || reading.plain)) parts.try_emplace(reading.part, clip);
        }
    }
}

}  // namespace

std::string to_string(const Part& part) {
    std::string text = part.subject == "block" && (part.role > 0 || part.side || part.top) ? "" : part.subject + " ";
    if (part.state != PartState::usual) text += part.state == PartState::locked ? "locked " : "ghost ";
    if (part.connected) text += "connected ";
    if (part.role > 0) text += std::string{roles[part.role].name} + " ";
    if (part.side) text += "side ";
    if (part.top) text += "top ";
    text.pop_back();
    return text;
}

std::map<Part, AtlasClip> named_parts(const Atlas& atlas, std::string_view title) {
    const std::set<std::size_t> superseded = superseded_frames(atlas);
    const std::vector<Named> tags = read_tag_names(atlas, superseded);
    const std::vector<Named> frames = read_frame_names(atlas, words_of(unmarked_name(title)), superseded);
    std::map<Part, AtlasClip> parts;
    accept_names(tags, parts);
    accept_names(frames, parts);
    accept_odd_names(tags, parts);
    accept_odd_names(frames, parts);
    fill_missing_fronts(parts);
    return parts;
}

std::vector<Misnamed> misnamed_art(const Atlas& atlas, std::string_view title, const std::map<Part, AtlasClip>& parts) {
    if (parts.empty()) return {};
    const std::set<std::size_t> superseded = superseded_frames(atlas);
    std::set<std::size_t> seen;
    for (const auto& [part, clip] : parts) seen.insert(clip.frames.begin(), clip.frames.end());
    std::vector<Named> named = read_tag_names(atlas, superseded);
    std::ranges::move(read_frame_names(atlas, words_of(unmarked_name(title)), superseded), std::back_inserter(named));

    std::vector<Misnamed> misnamed;
    for (const auto& [reading, clip] : named) {
        if (reading.unknown.empty() || seen.contains(clip.frames.front())) continue;
        // A packed sheet may hold a whole game's art, in which a letter means nothing.
        const bool names_piece = reading.part.subject != "block" && !atlas.cut;
        if (const auto typo = typo_in(reading)) misnamed.push_back({clip, typo->first, typo->second});
        else if (names_piece) misnamed.push_back({clip, reading.unknown.back()});
        seen.insert(clip.frames.begin(), clip.frames.end());
    }
    return misnamed;
}

}  // namespace skewfall::game
