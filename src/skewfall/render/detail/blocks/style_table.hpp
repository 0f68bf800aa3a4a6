#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <skewfall/render/detail/blocks/frame_atlas.hpp>
#include <skewfall/render/detail/blocks/shape.hpp>
#include <skewfall/render/detail/gl/program.hpp>
#include <skewfall/render/detail/gl/record_buffer.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

namespace skewfall::detail {

/// The program that turns styles into sprites.
struct ResolveProgram {
    explicit ResolveProgram(const ShaderFiles& files = {})
        : program{{.vertex = "resolve.vert", .captured = "sprite"}, {"styles", "frames"}, files} {}

    Program program;
    GLint now = program.uniform("now");
    GlVertexArray no_attributes;
};

/// A scene's art and styles on the GPU, and the sprite that each style shows now. When only time has passed, the CPU
/// sets one uniform and the GPU does the rest, however many different starts there are.
class StyleTable {
public:
    /// `atlas` serves every scene that has the same art, and must outlive this.
    explicit StyleTable(FrameAtlas& atlas) : atlas_{atlas} {}

    void upload(const SceneData& scene, DrawStats& stats);
    /// Whether there are so many styles that it pays to resolve only those in sight.
    [[nodiscard]] static bool has_many(const SceneData& scene) { return scene.blocks.styles().limit() > 4096; }
    /// Brings to the scene's time the sprites of the styles in `ranges`, which it sorts and joins. Call it after an
    /// upload.
    void resolve(const SceneData& scene, std::vector<Run>& ranges, const ResolveProgram& resolver, DrawStats& stats);

    void bind() const;

    /// Makes the next `resolve` do its work, whatever has changed.
    void forget_sprites() { resolved_at_.reset(); }

    [[nodiscard]] bool filtered() const { return atlas_.layout().filtered(); }
    /// Whether the art has any frame but the white one of plain colours.
    [[nodiscard]] bool textured() const { return atlas_.layout().count() > 1; }
    /// Whether any colour has been other than white.
    [[nodiscard]] bool tinted() const { return tinted_; }
    [[nodiscard]] bool glowing() const { return glowing_; }
    /// Whether any block has had looks for its faces.
    [[nodiscard]] bool faced() const { return faced_; }

private:
    /// As resolve.vert reads them. Times count from the epoch.
    struct StyleRecord {
        std::int32_t base;    ///< The start or, if that is long past, a later time with a whole clip time.
        std::uint32_t phase;  ///< The time into a pass at `base`.
        std::int32_t end;
        Speed speed;
        std::uint32_t first_frame, frames_and_glow, pass;
        Color color;
    };

    struct FrameRecord {
        std::uint32_t end;
        std::uint32_t corner_and_filter;
        std::uint32_t size_and_glow;  ///< One less than each side in 14 bits, under 4 of glow.
        Color tint;
    };

    [[nodiscard]] StyleRecord record_of(const Style& style, const ArtData& art) const;
    void upload_frames(const ArtData& art, DrawStats& stats);
    void upload_styles(const SceneData& scene, DrawStats& stats);

    FrameAtlas& atlas_;
    int packing_seen_ = 0;
    std::uint64_t art_seen_ = 0;
    RecordBuffer frames_{"frames"};
    BufferView frames_view_{frames_, GL_RGBA32UI};
    RecordBuffer styles_{"styles"};
    BufferView styles_view_{styles_, GL_RGBA32UI};
    RecordBuffer faces_{"styles of faces", sizeof(std::uint32_t)};
    BufferView faces_view_{faces_, GL_R32UI};
    RecordBuffer sprites_{"sprites"};
    BufferView sprites_view_{sprites_, GL_RGBA32UI};

    std::array<StyleRecord, Changes::page_size> staging_{};
    std::size_t frames_uploaded_ = 0;
    Revision styles_seen_ = 0;
    Revision faces_seen_ = 0;
    std::vector<Run> resolved_;
    std::optional<Milliseconds> resolved_at_;  ///< Empty when the sprites are out of date at any time.
    Milliseconds epoch_{0};
    bool tinted_ = false;
    bool glowing_ = false;
    bool faced_ = false;
    bool animated_ = false;
};

}  // namespace skewfall::detail
