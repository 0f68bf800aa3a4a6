#include <climits>
#include <cstdint>

#include <skewfall/formats/detail/atlas/tag_owners.hpp>
#include <support/load_scope.hpp>

// Each piece of evidence for or against a choice has a cost, and dynamic programming finds the least total.
namespace skewfall::detail {
namespace {

int cost_of_owning(const SheetSprite& sprite, const Tag& tag) {
    const int titled = tag.name == sprite.title || without_words(tag.name, sprite.title) != tag.name ? -8 : 0;
    if (!sprite.tags.empty()) return titled + (sprite.tags.contains(name_in_frames(tag, sprite)) ? -8 : 2);
    if (tag.from > sprite.last_number) return titled + 8;
    if (tag.to > sprite.last_number) return titled + 3;  // Its last frames may have been empty.
    return titled + (tag.to == sprite.last_number ? -1 : 0);
}

/// Aseprite keeps a sprite's tags in order of first frame, and the longer first.
int cost_of_following(const Tag& before, const Tag& tag) {
    if (tag.from < before.from || (tag.from == before.from && tag.to > before.to)) return 8;
    return tag.name == before.name || (tag.from == before.from && tag.to == before.to) ? 3 : 0;
}

/// Most sprites have tags, and most start with one.
int cost_of_coming_first(const Tag& tag) { return tag.from == 0 ? -2 : 1; }

/// The best way to place the tags so far.
struct TagPlacing {
    std::int64_t cost = INT_MAX;
    std::uint32_t sprite = 0;  ///< The owner of the last tag.
    bool tied = false;

    void consider(TagPlacing other, int extra_cost = 0) {
        other.cost += extra_cost;
        if (other.cost == cost) tied = true;
        else if (other.cost < cost) *this = other;
    }
};

}  // namespace

std::string name_in_frames(const Tag& tag, const SheetSprite& sprite) {
    return sprite.tags.contains(tag.name) ? tag.name : without_words(tag.name, sprite.title);
}

TagOwners owners_of_tags(std::span<const Tag> tags, std::span<const SheetSprite> sprites) {
    for (const Tag& tag : tags) charge(Cost::steps, sprites.size() * (1 + tag.name.size() / 16));
    std::vector<TagPlacing> best(sprites.size());  // By the sprite of the last tag.
    std::vector<std::uint32_t> owner_before;       // By tag, and then by its sprite.
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const Tag& tag = tags[index];
        TagPlacing on_earlier_sprite = index == 0 ? TagPlacing{.cost = 0} : TagPlacing{};
        for (std::uint32_t sprite = 0; sprite < sprites.size(); ++sprite) {
            TagPlacing choice;
            if (index > 0) choice.consider(best[sprite], cost_of_following(tags[index - 1], tag));
            if (index == 0 || sprite > 0) choice.consider(on_earlier_sprite, cost_of_coming_first(tag));
            if (index > 0) on_earlier_sprite.consider(best[sprite]);
            owner_before.push_back(choice.sprite);
            best[sprite] = {choice.cost + cost_of_owning(sprites[sprite], tag), sprite, choice.tied};
        }
    }
    TagPlacing last;
    for (const TagPlacing& placing : best) last.consider(placing);
    TagOwners owners{std::vector<std::size_t>(tags.size()), tags.empty() || !last.tied};
    for (std::size_t index = tags.size(), sprite = last.sprite; index-- > 0;) {
        owners.sprites[index] = sprite;
        sprite = owner_before[index * sprites.size() + sprite];
    }
    return owners;
}

}  // namespace skewfall::detail
