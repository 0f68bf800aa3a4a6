#include <algorithm>
#include <cmath>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/blocks/style_table.hpp>
#include <skewfall/render/detail/gl/pass.hpp>
#include <skewfall/render/detail/gl/texture_units.hpp>
#include <skewfall/scene/detail/mesher.hpp>

namespace skewfall::detail {
namespace {

/// The GPU counts time in 32 bits, from an epoch that is moved whenever the clock leaves an era: once in 6 days.
constexpr Milliseconds era{1 << 30};

constexpr std::size_t sprite_bytes = 16;

std::uint32_t joined_halves(int low, int high) {
    return static_cast<std::uint32_t>(low) | static_cast<std::uint32_t>(high) << 16U;
}

/// Sorts `ranges`, and joins those that are near enough for one call to be quicker than two.
void join_ranges(std::vector<Run>& ranges) {
    constexpr std::uint32_t least_gap = 256;
    std::erase_if(ranges, [](const Run& range) { return range.first >= range.end; });
    std::ranges::sort(ranges, {}, &Run::first);
    std::size_t count = 0;
    for (const Run& range : ranges) {
        if (count > 0 && range.first <= ranges[count - 1].end + least_gap)
            ranges[count - 1].end = std::max(ranges[count - 1].end, range.end);
        else ranges[count++] = range;
    }
    ranges.resize(count);
}

}  // namespace

void StyleTable::upload(const SceneData& scene, DrawStats& stats) {
    if (std::exchange(art_seen_, scene.art.revision()) != scene.art.revision()) styles_seen_ = 0;
    upload_frames(scene.art, stats);
    upload_styles(scene, stats);

    const Styles& styles = scene.blocks.styles();
    if (faces_.reserve(styles.face_table().size_bytes())) faces_seen_ = 0;
    faced_ = styles.face_table().size() > 1;
    styles.face_changes().for_each_since(
        faces_seen_, faced_ ? styles.face_table().size() : 0, [&](std::size_t first, std::size_t end) {
            faces_.write(first, styles.face_table().subspan(first, end - first), stats);
        });
    faces_seen_ = styles.face_changes().latest();
    for (RecordBuffer* const buffer : {&frames_, &styles_, &faces_}) buffer->commit();
}

void StyleTable::bind() const {
    atlas_.bind(atlas_unit);
    sprites_view_.bind(sprites_unit);
    if (faced_) faces_view_.bind(faces_unit);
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
            .frames_and_glow = static_cast<std::uint32_t>(clip.frame_count) | std::uint32_t{style.glow} << 24U,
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
        const auto glow = static_cast<std::uint32_t>(std::lround(15 * std::clamp(frame.glow, 0.0f, 1.0f)));
        glowing_ |= glow != 0;
        records.push_back(
            {.end = static_cast<std::uint32_t>(frame.end.count()),
             .corner_and_filter = joined_halves(place.x, place.y) | filter << 30U,
             .size_and_glow =
                 static_cast<std::uint32_t>((patch.size().width - 1) | (patch.size().height - 1) << 14) | glow << 28U,
             .tint = frame.tint});
        tinted_ |= frame.tint != Color{};
    }
    frames_.write<FrameRecord>(std::exchange(frames_uploaded_, frames.size()), records, stats);
    resolved_at_.reset();
}

void StyleTable::upload_styles(const SceneData& scene, DrawStats& stats) {
    const Styles& styles = scene.blocks.styles();
    if (styles.limit() > 1U << ChunkMesh::style_bits)
        throw Error{{.message = "the scene has more than 16 million styles of blocks and faces",
                     .remedy = "let more blocks share a clip, a start and a colour"}};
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
                animated_ |= (record.frames_and_glow & 0xFFFFFFU) > 1;
                glowing_ |= record.frames_and_glow > 0xFFFFFFU;
            }
            styles_.write<StyleRecord>(first, page, stats);
        }
        resolved_at_.reset();
    });
    styles_seen_ = styles.changes().latest();
}

void StyleTable::resolve(const SceneData& scene, std::vector<Run>& ranges, const ResolveProgram& resolver,
                         DrawStats& stats) {
    join_ranges(ranges);
    const bool is_current = resolved_at_ && (resolved_at_ == scene.time || !animated_);
    const auto is_resolved = [this](const Run& range) {
        return std::ranges::any_of(resolved_,
                                   [&](const Run& old) { return old.first <= range.first && range.end <= old.end; });
    };
    if (ranges.empty() || (is_current && std::ranges::all_of(ranges, is_resolved))) return;

    const Pass pass{"resolve"};
    sprites_.reserve(scene.blocks.styles().limit() * sprite_bytes);
    resolver.program.use();
    glUniform1i(resolver.now, static_cast<GLint>((scene.time - epoch_).count()));
    styles_view_.bind(0);
    frames_view_.bind(1);
    glBindVertexArray(resolver.no_attributes.name());
    glEnable(GL_RASTERIZER_DISCARD);
    for (const auto [first, end] : ranges) {
        glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sprites_.name(), static_cast<GLintptr>(first * sprite_bytes),
                          static_cast<GLsizeiptr>((end - first) * sprite_bytes));
        // The first vertex is a uniform, for the reason that Shape gives.
        resolver.program.set("first_style", static_cast<int>(first));
        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(end - first));
        glEndTransformFeedback();
        ++stats.draw_calls;
        stats.styles_resolved += end - first;
    }
    glDisable(GL_RASTERIZER_DISCARD);
    resolved_at_ = scene.time;
    resolved_ = ranges;
}

}  // namespace skewfall::detail
