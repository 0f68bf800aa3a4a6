#pragma once

#include <memory>

#include <skewfall/scene/scene.hpp>

namespace skewfall {
class Renderer;
}

namespace skewfall::detail {

class Art;
class AtlasLayout;
class FrameAtlas;

/// The frames of a scene, cut out, filtered and packed: all that makes its first draw slow. It needs no GL, so art can
/// be made ready on the thread that loads it, while the old is still being drawn.
class PreparedArt {
public:
    /// Throws Error if the frames are more than the GPU can hold.
    explicit PreparedArt(const Scene& scene);
    PreparedArt(PreparedArt&&) noexcept;
    PreparedArt& operator=(PreparedArt&&) noexcept;
    ~PreparedArt();

    /// Call it once, with the renderer's context current, before the scene is first drawn. It is one copy, into the
    /// texture of the art that was last handed over if that is large enough: the new is taken to replace the old,
    /// which is slow to draw again.
    void hand_to(Renderer& renderer);

private:
    friend class FrameAtlas;

    std::weak_ptr<Art> art_;
    std::unique_ptr<AtlasLayout> layout_;
    int rows_ = 0;  ///< Of the layout, that are in use.
    std::shared_ptr<Color> sheet_;
};

}  // namespace skewfall::detail
