#include <algorithm>
#include <optional>
#include <utility>

#include <game/theme/backing.hpp>
#include <game/theme/color_summary.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// A few clear texels, as in slightly rounded corners, do not count.
bool has_holes(const Image& picture) {
    const auto holes = std::ranges::count_if(picture.pixels(), [](Color pixel) { return pixel.a < 32; });
    return holes * 16 > std::ssize(picture.pixels());
}

struct Backing {
    Color ground;
    SharedClip sides;

    void put_behind(SharedClip& clip) const {
        clip = redrawn(std::move(clip), [this](const Image& picture) {
            Image backed{picture.size(), ground};
            draw_over(backed, picture);
            return backed;
        });
    }
};

std::optional<Backing> backing_for(const SharedClip& idle, bool connected) {
    const Image picture = first_picture(idle);
    const ColorSummary summary = color_summary_of(picture);
    if (summary.coverage == 0 || !(connected ? summary.coverage < 0.995f : has_holes(picture))) return std::nullopt;
    constexpr PixelSize side_size{32, 32};
    const Color side_color = mix(summary.mean, {0, 0, 0}, 0.3f);
    SharedSprite side = sprite_of(connected ? Image{side_size, side_color} : bevelled(Image{side_size, side_color}));
    side.tint = idle.frames.front().payload.tint;
    return Backing{mix(summary.mean, {0, 0, 0}, 0.56f), {{{side}}, forever}};
}

void back_locked(ThemeClip& locked) {
    const auto backing = locked.sides ? std::nullopt : backing_for(locked.front, locked.connected.has_value());
    if (!backing) return;
    backing->put_behind(locked.front);
    if (locked.connected) backing->put_behind(*locked.connected);
    locked.sides = backing->sides;
}

}  // namespace

void add_backing(PartialLook& look, bool has_shared_sides) {
    if (look.locked) back_locked(look.locked->clip);
    const std::optional<SharedClip>& idle = look.fronts.front();
    if (!idle || look.sides.front() || has_shared_sides) return;
    const std::optional<Backing> backing = backing_for(*idle, look.connected.front().has_value());
    if (!backing) return;
    // The clear is left as it is, so that the block can still vanish.
    for (std::size_t role = 0; roles[role].name != "clear"; ++role)
        for (std::optional<SharedClip>* const clip : {&look.fronts[role], &look.connected[role]})
            if (*clip) backing->put_behind(**clip);
    look.sides.front() = backing->sides;
    if (look.fronts.back() && !look.sides.back()) look.sides.back() = SharedClip{{{{.tint = clear_color}}}};
}

}  // namespace skewfall::game
