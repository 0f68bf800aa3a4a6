#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <optional>

#include <skewfall/formats/detail/atlas/names.hpp>
#include <skewfall/formats/detail/atlas/sheet_sprites.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

constexpr std::string_view name_punctuation = " _-./\\#:|()[]";

bool is_punctuation(char letter) { return name_punctuation.find(letter) != std::string_view::npos; }
bool starts_word(std::string_view text, std::size_t at) { return at == 0 || is_punctuation(text[at - 1]); }
bool ends_word(std::string_view text, std::size_t end) { return end == text.size() || is_punctuation(text[end]); }

std::string_view without_punctuation(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(name_punctuation), text.size()));
    return text.substr(0, text.find_last_not_of(name_punctuation) + 1);
}

/// The longest run of whole words in `text` that is one of `names`, and starts at `first` or later, or "".
std::string longest_known_words(std::string_view text, const NameSet& names, std::size_t first) {
    std::string_view longest;
    for (std::size_t at = first; at < text.size() && !names.empty(); ++at) {
        if (!starts_word(text, at)) continue;
        charge(Cost::steps, 1 + text.size() / 4);
        for (std::size_t end = text.size(); end > at + longest.size(); --end)
            if (ends_word(text, end) && names.contains(text.substr(at, end - at))) longest = text.substr(at, end - at);
    }
    return std::string{longest};
}

std::string_view final_digits(std::string_view text) { return text.substr(text.find_last_not_of(decimal_digits) + 1); }

/// Whether `name` ends as Aseprite's own format does: ` 12.aseprite`.
bool has_usual_number(std::string_view name) {
    const std::string_view stem = without_extension(name);
    const std::string_view digits = final_digits(stem);
    return has_aseprite_extension(name) && (digits.size() == 1 || (!digits.empty() && digits.front() != '0')) &&
           stem.substr(0, stem.size() - digits.size()).ends_with(' ');
}

struct FrameName {
    std::string title;
    std::string layer;
    std::string tag;
    std::optional<std::size_t> number;
};

class FrameNameParser {
public:
    FrameNameParser(std::span<const AtlasFrame> frames, std::span<const Tag> tags, const NameSet& layers)
        : layers_{&layers}, usual_{std::ranges::any_of(frames, has_usual_number, &AtlasFrame::name)} {
        for (const Tag& tag : tags) tags_.insert(tag.name);
    }

    /// Whether the frames are numbered in Aseprite's own format.
    [[nodiscard]] bool usual() const { return usual_; }

    [[nodiscard]] FrameName parse(std::string_view name) const {
        FrameName parts;
        std::string_view rest = without_extension(name);
        if (!usual_ || has_usual_number(name)) parts.number = take_number(rest);
        rest = rest.substr(0, rest.find_last_not_of(" _-") + 1);

        const bool from_sprite = has_aseprite_extension(name);
        if (const std::size_t mark = rest.find(" #"); mark != std::string_view::npos) {
            parts.tag = rest.substr(mark + 2);
            rest = rest.substr(0, mark);
        }
        if (const std::size_t open = rest.rfind(" ("); open != std::string_view::npos && rest.ends_with(')')) {
            const std::string_view layer = rest.substr(open + 2, rest.size() - open - 3);
            if (layers_->empty() || layers_->contains(layer)) {
                parts.layer = layer;
                rest = rest.substr(0, open);
            }
        }
        parts.title = rest;
        if (parts.tag.empty()) {
            // A sprite's title often has the name of its tag or layer, as `hero_walk.aseprite` does.
            parts.tag = longest_known_words(parts.title, tags_, from_sprite ? parts.title.find(' ') : 0);
            parts.title = without_words(parts.title, parts.tag);
        }
        if (parts.layer.empty() && !from_sprite) {
            parts.layer = longest_known_words(parts.title, *layers_, 0);
            parts.title = without_words(parts.title, parts.layer);
        }
        parts.title = std::string{without_punctuation(parts.title)};
        return parts;
    }

private:
    /// Removes the number from the end of `text`, or else from its start.
    std::optional<std::size_t> take_number(std::string_view& text) const {
        std::string_view digits = final_digits(text);
        // The digits may be a tag's, as in `hero #attack2`.
        if (digits.size() < text.size() && tags_.contains(text.substr(text.rfind('#') + 1))) return std::nullopt;
        const bool leads = digits.empty();
        if (leads) digits = text.substr(0, text.find_first_not_of(decimal_digits));
        std::uint32_t number = 0;
        if ((leads && !ends_word(text, digits.size())) ||
            std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{})
            return std::nullopt;
        text = text.substr(leads ? digits.size() : 0, text.size() - digits.size());
        return number;
    }

    NameSet tags_;
    const NameSet* layers_;
    bool usual_;
};

/// Distinguishes a format such as `{frame1}` from a sheet whose empty first frame was left out.
bool counts_from_one(std::span<const FrameName> names, std::span<const Tag> tags, bool usual_format) {
    std::set<std::size_t> numbers;
    for (const FrameName& name : names)
        if (name.number) numbers.insert(*name.number);
    if (numbers.empty() || *numbers.begin() != 1) return false;
    if (std::ranges::any_of(names, [](const FrameName& name) { return !name.tag.empty(); })) return !usual_format;
    const std::size_t highest = *numbers.rbegin();
    std::size_t tags_end = 0;
    for (const Tag& tag : tags) tags_end = std::max(tags_end, tag.to + 1);
    // Aseprite's own format counts from 0, so only a perfect fit says otherwise. A gap shows that frames were left out.
    return usual_format ? tags_end == highest && numbers.size() == highest : tags_end <= highest;
}

}  // namespace

std::string without_words(std::string_view text, std::string_view part) {
    for (std::size_t at = text.find(part); at != std::string_view::npos && !part.empty(); at = text.find(part, at + 1))
        if (starts_word(text, at) && ends_word(text, at + part.size())) {
            std::string rest{without_punctuation(text.substr(0, at))};
            rest.append(" ").append(without_punctuation(text.substr(at + part.size())));
            return std::string{without_punctuation(rest)};
        }
    return std::string{text};
}

std::vector<SheetSprite> sprites_on_sheet(std::span<const AtlasFrame> frames, std::span<const Tag> tags,
                                          const NameSet& layers) {
    const FrameNameParser parser{frames, tags, layers};
    std::vector<FrameName> names;
    names.reserve(frames.size());
    for (const AtlasFrame& frame : frames) names.push_back(parser.parse(frame.name));
    const std::size_t base = counts_from_one(names, tags, parser.usual()) ? 1 : 0;

    std::vector<SheetSprite> sprites;
    std::map<std::string_view, std::size_t> layer_places;  // In the last sprite.
    std::size_t next_number = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const FrameName& name = names[index];
        const bool same_title = index > 0 && name.title == names[index - 1].title;
        const bool same_run = same_title && name.layer == names[index - 1].layer && name.tag == names[index - 1].tag;
        if (!same_run) next_number = 0;
        const std::size_t number = name.number ? *name.number - base : next_number;
        if (!same_title || (name.tag.empty() && number < next_number)) {
            sprites.push_back({.title = name.title});
            layer_places.clear();
        }
        SheetSprite& sprite = sprites.back();
        const auto [place, fresh] = layer_places.try_emplace(name.layer, sprite.layers.size());
        if (fresh) sprite.layers.push_back({.name = name.layer});
        sprite.layers[place->second].frames.push_back({index, number, name.tag});
        if (!name.tag.empty()) sprite.tags.insert(name.tag);
        sprite.last_number = std::max(sprite.last_number, number);
        sprite.has_gaps = sprite.has_gaps || (name.tag.empty() && number > next_number);
        next_number = number + 1;
    }
    return sprites;
}

}  // namespace skewfall::detail
