#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <skewfall/render/detail/blocks/frame_atlas.hpp>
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
    /// Brings the sprites to the scene's time, after an upload.
    void resolve(const SceneData& scene, const ResolveProgram& resolver, DrawStats& stats);

    void bind() const;

    /// Makes the next `resolve` do its work, whatever has changed.
    void forget_sprites() { resolved_at_.reset(); }

    [[nodiscard]] bool filtered() const { return atlas_.layout().filtered(); }
    /// Whether any colour has been other than white.
    [[nodiscard]] bool tinted() const { return tinted_; }

private:
    /// As resolve.vert reads them. Times count from the epoch.
    struct StyleRecord {
        std::int32_t base;    ///< The start or, if that is long past, a later time with a whole clip time.
        std::uint32_t phase;  ///< The time into a pass at `base`.
        std::int32_t end;
        Speed speed;
        std::uint32_t first_frame, frame_count, pass;
        Color color;
    };

    struct FrameRecord {
        std::uint32_t end;
        std::uint32_t corner_and_filter;
        std::uint32_t size;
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
    RecordBuffer sprites_{"sprites"};
    BufferView sprites_view_{sprites_, GL_RGBA32UI};

    std::array<StyleRecord, Changes::page_size> staging_{};
    std::size_t frames_uploaded_ = 0;
    Revision styles_seen_ = 0;
    std::optional<Milliseconds> resolved_at_;  ///< Empty when the sprites are out of date at any time.
    Milliseconds epoch_{0};
    bool tinted_ = false;
    bool animated_ = false;
};

}  // namespace skewfall::detail
