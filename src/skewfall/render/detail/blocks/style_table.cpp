#include <algorithm>

#include <skewfall/render/detail/blocks/style_table.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/detail/gl/texture_units.hpp>

namespace skewfall::detail {
namespace {

/// The GPU counts time in 32 bits, from an epoch that is moved whenever the clock leaves an era: once in 6 days.
constexpr Milliseconds era{1 << 30};

constexpr std::size_t sprite_bytes = 16;

std::uint32_t joined_halves(int low, int high) {
    return static_cast<std::uint32_t>(low) | static_cast<std::uint32_t>(high) << 16U;
}

}  // namespace

void StyleTable::upload(const SceneData& scene, DrawStats& stats) {
    if (std::exchange(art_seen_, scene.art.revision()) != scene.art.revision()) styles_seen_ = 0;
    upload_frames(scene.art, stats);
    upload_styles(scene, stats);
}

void StyleTable::bind() const {
    atlas_.bind(atlas_unit);
    sprites_view_.bind(sprites_unit);
}

StyleTable::StyleRecord StyleTable::record_of(const Style& style, const ArtData& art) const {
    const ClipEntry& clip = art.clips.at(style.clip);
    const auto from_epoch = [this](Milliseconds time) {
        return static_cast<std::int32_t>(std::clamp(time - epoch_, -era, era).count());
    };
    const Milliseconds skipped =
        std::max(epoch_ - style.start, Milliseconds{0}) / style.speed.denominator * style.speed.denominator;
    return {.base = from_epoch(style.start + skipped),
            .phase = static_cast<std::uint32_t>((style.speed.clip_time(skipped) % clip.duration).count()),
            .end = from_epoch(finish_time(style, art).value_or(epoch_ + era)),
            .speed = style.speed,
            .first_frame = clip.first_frame,
            .frame_count = static_cast<std::uint32_t>(clip.source.frames.size()),
            .pass = static_cast<std::uint32_t>(clip.duration.count()),
            .color = style.color};
}

void StyleTable::upload_frames(const ArtData& art, DrawStats& stats) {
    const std::vector<FrameEntry>& frames = art.frames();
    atlas_.update(art, stats);
    if (std::exchange(packing_seen_, atlas_.packing()) != atlas_.packing()) frames_uploaded_ = 0;
    if (frames_uploaded_ == frames.size()) return;
    if (frames_.reserve(frames.size() * sizeof(FrameRecord))) frames_uploaded_ = 0;

    std::vector<FrameRecord> records;
    for (const FrameEntry& frame : std::span{frames}.subspan(frames_uploaded_)) {
        const Patch& patch = art.patches()[frame.patch];
        const stbrp_rect& place = atlas_.layout().place(frame.patch);
        const auto filter = static_cast<std::uint32_t>(atlas_.layout().filter(frame.patch));
        records.push_back({.end = static_cast<std::uint32_t>(frame.end.count()),
                           .corner_and_filter = joined_halves(place.x, place.y) | filter << 30U,
                           .size = joined_halves(patch.rect.width, patch.rect.height),
                           .tint = frame.tint});
        tinted_ |= frame.tint != Color{};
    }
    frames_.write<FrameRecord>(std::exchange(frames_uploaded_, frames.size()), records, stats);
    resolved_at_.reset();
}

void StyleTable::upload_styles(const SceneData& scene, DrawStats& stats) {
    const Styles& styles = scene.blocks.styles();
    if (styles_.reserve(styles.limit() * sizeof(StyleRecord))) styles_seen_ = 0;
    if (styles_seen_ == 0 || scene.time < epoch_ || scene.time >= epoch_ + era) {
        epoch_ = scene.time - era / 2;
        styles_seen_ = 0;
    }
    styles.changes().for_each_since(styles_seen_, styles.limit(), [&](std::size_t first, std::size_t end) {
        for (; first < end; first += Changes::page_size) {
            const std::span page = std::span{staging_}.first(std::min(end - first, Changes::page_size));
            for (auto index = static_cast<std::uint32_t>(first); StyleRecord & record : page) {
                record = record_of(styles[index++], scene.art);
                tinted_ |= record.color != Color{};
                animated_ |= record.frame_count > 1;
            }
            styles_.write<StyleRecord>(first, page, stats);
        }
        resolved_at_.reset();
    });
    styles_seen_ = styles.changes().latest();
}

void StyleTable::resolve(const SceneData& scene, const ResolveProgram& resolver, DrawStats& stats) {
    const std::uint32_t count = scene.blocks.styles().limit();
    if (count == 0 || (resolved_at_ && (resolved_at_ == scene.time || !animated_))) return;
    const Pass pass{"resolve"};
    sprites_.reserve(count * sprite_bytes);
    resolver.program.use();
    glUniform1i(resolver.now, static_cast<GLint>((scene.time - epoch_).count()));
    styles_view_.bind(0);
    frames_view_.bind(1);
    glBindVertexArray(resolver.no_attributes.name());
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sprites_.name());
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(count));
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    resolved_at_ = scene.time;
    ++stats.draw_calls;
}

}  // namespace skewfall::detail
