#include <bit>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/scene/detail/styles.hpp>

namespace skewfall::detail {

std::uint64_t Style::hash() const {
    const auto pair = [](std::uint32_t high, std::uint32_t low) { return std::uint64_t{high} << 32U | low; };
    std::uint64_t hash = hash_step(0, static_cast<std::uint64_t>(start.count()));
    hash = hash_step(hash, pair(loops + glow, clip));
    return hash_step(hash, pair(std::bit_cast<std::uint32_t>(speed), std::bit_cast<std::uint32_t>(color)));
}

std::optional<Milliseconds> finish_time(const Style& style, const ArtData& art) {
    if (style.loops == forever) return std::nullopt;
    return style.start + style.speed.scene_time(art.clips.at(style.clip).duration * std::int64_t{style.loops});
}

Styles::Styles() : table_{Changes::page_size} {
    uses_.reserve(Changes::page_size);
    face_table_.reserve(Changes::page_size);
    free_faces_.reserve(Changes::page_size);
    face_table_.emplace_back();
    face_changes_.touch_new(0);
}

std::uint32_t Styles::acquire(const Style& style, const ArtData& art) {
    if (const std::uint32_t known = table_.find(style); known != no_index) {
        ++uses_[known].count;
        return known;
    }
    const ClipEntry& clip = art.clips.at(style.clip);
    Use use{.count = 1, .faces = clip.has_faces && !style.of_one_face ? acquire_faces(style, art) : 0};
    if (use.faces == 0) {
        use.traits.coverage = style.color.a == 255 ? clip.coverage : Coverage{Opacity::translucent};
        use.traits.textured = clip.textured;
        use.traits.animated = clip.frame_count > 1;
        use.traits.holes_move = use.traits.animated && use.traits.coverage.opacity != Opacity::opaque;
    } else {
        for (const std::uint32_t face : face_table_[use.faces]) {
            use.traits.coverage.include(traits(face).coverage);
            use.traits.textured |= traits(face).textured;
            use.traits.animated |= traits(face).animated;
            use.traits.holes_move |= traits(face).holes_move;
        }
    }
    const std::uint32_t index = table_.insert(style);
    if (index == uses_.size()) uses_.emplace_back();
    uses_[index] = use;
    changes_.touch_new(index);
    tally(use.traits, 1);
    return index;
}

std::uint32_t Styles::acquire_faces(const Style& style, const ArtData& art) {
    const ClipEntry& clip = art.clips.at(style.clip);
    const glm::ivec3 upward = unit_up(up);
    const Face front = up == UpAxis::y ? Face::front : Face::bottom;
    FaceStyles styles{};
    for (const Face face : all_faces) {
        const FaceLook& look = normal_of(face) == upward                         ? clip.faces.top
                               : normal_of(face) == -upward                      ? clip.faces.bottom
                               : face == front && clip.faces.front != FaceLook{} ? clip.faces.front
                                                                                 : clip.faces.sides;
        Style own = style;
        own.of_one_face = true;
        own.color = look.color.value_or(style.color);
        if (clip.sides && face != Face::front) own.clip = clip.sides.index;
        if (look.clip) own.clip = look.clip.index;
        if (look.clip && style.loops == clip.source.loops) own.loops = art.clips[look.clip].source.loops;
        styles.at(static_cast<std::size_t>(face)) = acquire(own, art);
    }
    if (free_faces_.empty()) {
        free_faces_.push_back(static_cast<std::uint32_t>(face_table_.size()));
        face_table_.emplace_back();
    }
    const std::uint32_t index = free_faces_.back();
    free_faces_.pop_back();
    face_table_[index] = styles;
    face_changes_.touch_new(index);
    return index;
}

void Styles::release(std::uint32_t index) {
    if (--uses_[index].count > 0) return;
    table_.erase(index);
    tally(traits(index), -1);
    if (faces(index) == 0) return;
    for (const std::uint32_t face : face_table_[faces(index)]) release(face);
    free_faces_.push_back(faces(index));
}

void Styles::tally(const Traits& traits, int change) {
    count_ += change;
    if (traits.coverage == Coverage{Opacity::translucent, true}) translucent_casters_ += change;
    if (traits.coverage.any_opaque && traits.holes_move) changing_casters_ += change;
}

bool Styles::are_one_body(std::uint32_t first, std::uint32_t second) const {
    const Style& a = table_[first];
    const Style& b = table_[second];
    const bool never_end = (a.loops == forever && b.loops == forever) || !traits(first).animated;
    return first == second || (a.clip == b.clip && a.color == b.color && never_end);
}

}  // namespace skewfall::detail
