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

/// Whether the samples of a picture have different lights.
[[nodiscard]] bool light_varies(const Light& light, int count);

/// The light of one sample.
struct SampleLight {
    Light light;
    float on_walls = 1;  ///< Multiplies the shades of upright faces.
};

/// That of one of `count` samples: from a part of the sun's disc, or from a part of the sky.
[[nodiscard]] SampleLight light_of_sample(const Light& light, UpAxis up, int sample, int count);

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
