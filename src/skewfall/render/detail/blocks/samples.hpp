#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <skewfall/render/detail/blocks/block_pass.hpp>
#include <skewfall/render/detail/gl/texture_target.hpp>

// A picture with several samples is the mean of that many, each seen from another place in the pixel.
namespace skewfall::detail {

/// Sets `offsets` to `count` places in a pixel, from its centre. No two share a row or a column.
void find_sample_offsets(int count, std::vector<glm::dvec2>& offsets);

/// Adds up pictures on the GPU. It serves every scene.
class SampleSum {
public:
    /// Binds a clear framebuffer to draw a sample in. Only the pixels of `area` count.
    void begin_sample(PixelSize size, TexelRect area, int count);
    void end_sample(bool is_first, BlockTools& tools, DrawStats& stats) const;
    /// Blends the mean over the bound framebuffer.
    void show(int count, BlockTools& tools, DrawStats& stats) const;

private:
    static void copy(const TextureTarget& source, float factor, BlockTools& tools, DrawStats& stats);

    PixelSize size_;
    std::pair<GLenum, GLenum> formats_;
    std::optional<TextureTarget> sample_;
    std::optional<TextureTarget> sum_;
};

}  // namespace skewfall::detail
