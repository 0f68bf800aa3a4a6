#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <skewfall/scene/scene.hpp>

namespace skewfall {
class Renderer;
}

namespace skewfall::detail {

class Art;
class AtlasLayout;
class FrameAtlas;

/// For each frame, a hash of its pixels, its filter and its place in the atlas.
using FrameMarks = std::vector<std::uint64_t>;

/// The frames of a scene, cut out, filtered and packed: all that makes its first draw slow. It needs no GL, so art can
/// be made ready on the thread that loads it, while the old is still being drawn.
class PreparedArt {
public:
    /// `last` are the marks of the art that this is to replace. A save seldom changes many frames, and those that are
    /// the same are neither cut nor copied again. Throws Error if the frames are more than the GPU can hold.
    explicit PreparedArt(const Scene& scene, const FrameMarks& last = {});
    PreparedArt(PreparedArt&&) noexcept;
    PreparedArt& operator=(PreparedArt&&) noexcept;
    ~PreparedArt();

    [[nodiscard]] const FrameMarks& marks() const { return marks_; }

    /// Call it once, with the renderer's context current, before the scene is first drawn. It copies into the texture
    /// of the art that was last handed over, if that is large enough: the new is taken to replace the old, which is
    /// slow to draw again. If that was not the `last` that it was told of, the picture is right, but later.
    void hand_to(Renderer& renderer);

private:
    friend class FrameAtlas;

    std::weak_ptr<Art> art_;
    std::unique_ptr<AtlasLayout> layout_;
    FrameMarks marks_;
    std::shared_ptr<Color> texels_;  ///< The frames that were cut, one after another.
    std::vector<const Color*> cut_;  ///< Where each frame is among them; null if it was not cut.
};

}  // namespace skewfall::detail
