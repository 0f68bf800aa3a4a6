#include <bit>

#include <skewfall/scene/detail/styles.hpp>

namespace skewfall::detail {

std::uint64_t Style::hash() const {
    const auto pair = [](std::uint32_t high, std::uint32_t low) { return std::uint64_t{high} << 32U | low; };
    std::uint64_t hash = hash_step(0, static_cast<std::uint64_t>(start.count()));
    hash = hash_step(hash, pair(loops, clip));
    return hash_step(hash, pair(std::bit_cast<std::uint32_t>(speed), std::bit_cast<std::uint32_t>(color)));
}

std::optional<Milliseconds> finish_time(const Style& style, const ArtData& art) {
    if (style.loops == forever) return std::nullopt;
    return style.start + style.speed.scene_time(art.clips.at(style.clip).duration * std::int64_t{style.loops});
}

Styles::Styles() : table_{Changes::page_size} { uses_.reserve(Changes::page_size); }

std::uint32_t Styles::acquire(const Style& style, const ArtData& art) {
    if (const std::uint32_t known = table_.find(style); known != no_index) {
        ++uses_[known].count;
        return known;
    }
    const ClipEntry& clip = art.clips.at(style.clip);
    Style of_sides = style;
    of_sides.clip = clip.sides;
    const std::uint32_t sides = of_sides == style ? no_index : acquire(of_sides, art);

    const std::uint32_t index = table_.insert(style);
    uses_.resize(table_.limit());
    uses_[index] = {.count = 1,
                    .sides = sides == no_index ? index : sides,
                    .opacity = style.color.a == 255 ? clip.opacity : Opacity::translucent};
    changes_.touch_new(index);
    return index;
}

void Styles::release(std::uint32_t index) {
    if (--uses_[index].count > 0) return;
    table_.erase(index);
    if (sides(index) != index) release(sides(index));
}

}  // namespace skewfall::detail
