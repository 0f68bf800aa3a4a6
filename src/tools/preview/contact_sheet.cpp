#include <algorithm>

#include <tools/preview/contact_sheet.hpp>
#include <tools/preview/loop.hpp>

namespace skewfall::preview {
namespace {

constexpr glm::vec2 card_size{1.7f, 1.9f};
constexpr glm::vec2 card_pitch = card_size + 0.12f;
constexpr float picture_room = 1.3f;
constexpr float picture_lift = 0.13f;

const Sprite& first_sprite(const Scene& scene, ClipId clip) { return scene.clip(clip).frames.front().payload; }

TexelRect rect_of(const Scene& scene, const Sprite& sprite) {
    if (!sprite.texture) return {0, 0, 1, 1};
    const Image& image = scene.texture(sprite.texture).image;
    return sprite.rect.value_or(image.rect());
}

/// The approximate fraction of the sprite that is not transparent.
double drawn_share(const Scene& scene, const Sprite& sprite) {
    if (!sprite.texture) return sprite.tint.a > 0 ? 1 : 0;
    constexpr int samples = 16;
    const Image& image = scene.texture(sprite.texture).image;
    const TexelRect rect = rect_of(scene, sprite);
    double drawn = 0;
    for (int row = 1; row < 2 * samples; row += 2) {
        for (int column = 1; column < 2 * samples; column += 2) {
            const Color texel =
                image.at(rect.x + rect.width * column / (2 * samples), rect.y + rect.height * row / (2 * samples));
            if ((texel * sprite.tint).a > 0) ++drawn;
        }
    }
    return drawn / (samples * samples);
}

bool is_tile(const Scene& scene, const ContactCard& card) {
    const Sprite& sprite = first_sprite(scene, card.clip);
    const TexelRect rect = rect_of(scene, sprite);
    return rect.width == rect.height && drawn_share(scene, sprite) > 0.9;
}

/// The column count that makes the cards largest, and then the rows most even.
std::size_t columns_for(std::size_t count, double aspect) {
    const auto rows_for = [count](std::size_t columns) { return (count + columns - 1) / columns; };
    const auto width_needed = [&](std::size_t columns) {
        return std::max(static_cast<double>(columns) * card_pitch.x,
                        static_cast<double>(rows_for(columns)) * card_pitch.y * aspect);
    };
    std::size_t best = 1;
    for (std::size_t columns = 2; columns <= count; ++columns)
        if (width_needed(columns) < width_needed(best)) best = columns;
    return best;
}

}  // namespace

Block flat_block(const Scene& scene, const ContactCard& card, glm::vec2 room) {
    const TexelRect rect = rect_of(scene, first_sprite(scene, card.clip));
    const glm::vec2 shape{rect.width, rect.height};
    return {.size = {shape * std::min(room.x / shape.x, room.y / shape.y), 0},
            .color = card.tint,
            .clip = card.clip,
            .playback = {.loops = forever}};
}

void add_contact_sheet(PreviewScene& preview_scene, std::span<const ContactCard> cards, double aspect,
                       const game::ThemeColors& colors) {
    Scene& scene = preview_scene.scene;
    const auto tiles = std::ranges::count_if(cards, [&](const ContactCard& each) { return is_tile(scene, each); });
    const bool cubes = tiles * 4 >= std::ssize(cards) * 3;
    const std::size_t columns = columns_for(cards.size(), aspect);
    std::set<Milliseconds> passes;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const ContactCard& card = cards[index];
        const glm::vec2 middle = glm::vec2{index % columns, index / columns} * card_pitch * glm::vec2{1, -1};
        const bool cube = cubes && is_tile(scene, card);
        Block block = flat_block(scene, card, glm::vec2{cube ? 1 : picture_room});
        // A cube stands half out of its card, so that it is centred whichever way its sides recede.
        block.size.z = cube ? 1 : 0;
        block.position = {middle + glm::vec2{0, picture_lift}, block.size.z / 2};
        scene.spawn(block);
        if (const SpriteClip& clip = scene.clip(card.clip); clip.frames.size() > 1) passes.insert(clip.duration());

        const glm::vec2 low = middle - card_size / 2.0f;
        const glm::vec2 high = middle + card_size / 2.0f;
        preview_scene.backings.push_back({{low.x, high.x, high.y, low.y}, faded(colors.wall, 0.4f), 0.06f});
        preview_scene.captions.push_back({.anchor = {middle.x, low.y + 0.13},
                                          .size = 0.2,
                                          .room = card_size.x - 0.14,
                                          .text = card.name,
                                          .color = colors.text});
        preview_scene.bounds = preview_scene.bounds | Box{{low, 0}, {high, 0}};
    }
    preview_scene.period = common_period(passes);
}

}  // namespace skewfall::preview
