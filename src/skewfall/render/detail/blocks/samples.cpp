#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include <skewfall/render/detail/blocks/lighting.hpp>
#include <skewfall/render/detail/blocks/samples.hpp>

namespace skewfall::detail {

void find_sample_offsets(int count, std::vector<glm::dvec2>& offsets) {
    if (std::ssize(offsets) == count) return;
    // Among many samples, each run of them must be spread out too, since it has a kind of light of its own.
    const glm::dvec2 steps =
        count < fewest_for_sky ? glm::dvec2{1e-3, std::numbers::phi} : glm::dvec2{0.7548777, 0.5698403};
    offsets.resize(static_cast<std::size_t>(count));
    for (const int axis : {0, 1}) {
        std::vector<std::pair<double, std::size_t>> ranked;
        ranked.reserve(offsets.size());
        for (int sample = 0; sample < count; ++sample) ranked.emplace_back(evenly(sample, steps[axis]), sample);
        std::ranges::sort(ranked);
        // They keep a little way in from the pixel's edges, so that rounding never takes one into the next pixel.
        for (double rank = 0.5; const auto& [place, sample] : ranked)
            offsets[sample][axis] = (rank++ / count - 0.5) * 0.97;
    }
}

void SampleSum::begin_sample(PixelSize size, TexelRect area, int count) {
    // The sum is of whole levels, and half floats hold those exactly up to 2,048.
    const GLenum format = count <= 8 ? GL_RGBA16F : GL_RGBA32F;
    // One of many samples may be brighter than white.
    const GLenum of_one = count < fewest_for_sky ? GL_RGBA8 : GL_RGBA16F;
    if (std::exchange(formats_, {format, of_one}) != std::pair{format, of_one} || !sum_ || !sum_->suits(size, 16)) {
        sum_.reset();
        sample_.emplace("a sample", size, std::initializer_list<GLenum>{of_one, GL_DEPTH_COMPONENT24});
        sum_.emplace("a sum of samples", size, std::initializer_list<GLenum>{format});
    }
    sample_->bind(size_ = size);
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.width, area.height);
    glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
}

void SampleSum::end_sample(bool is_first, BlockTools& tools, DrawStats& stats) const {
    sum_->bind(size_);
    (is_first ? glDisable : glEnable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    copy(*sample_, 255, tools, stats);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void SampleSum::show(int count, BlockTools& tools, DrawStats& stats) const {
    glEnable(GL_BLEND);
    copy(*sum_, 1 / (255 * static_cast<float>(count)), tools, stats);
    glDisable(GL_SCISSOR_TEST);
}

void SampleSum::copy(const TextureTarget& source, float factor, BlockTools& tools, DrawStats& stats) {
    glDisable(GL_DEPTH_TEST);
    source.bind_texture(0, faces_unit);
    tools.programs.use({BlockShader::scale}).set("factor", factor);
    tools.cover_viewport(stats);
    glDisable(GL_BLEND);
}

}  // namespace skewfall::detail
