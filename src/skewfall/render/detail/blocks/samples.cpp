#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include <skewfall/geometry/detail/face_axes.hpp>
#include <skewfall/render/detail/blocks/samples.hpp>

namespace skewfall::detail {
namespace {

/// With fewer, the shadows of single directions of the sky would show.
constexpr int fewest_for_sky = 32;

/// Multiples of an irrational `step` fill 0 to 1 evenly.
double evenly(int index, double step) { return glm::fract(0.5 + index * step); }

int sky_samples(const Light& light, int count) {
    return count < fewest_for_sky ? 0 : static_cast<int>(static_cast<float>(count) * (1 - light.shadow) * light.sky);
}

/// The direction that is `height` along `axis`, and `turns` round it.
glm::vec3 direction_round(glm::dvec3 axis, double height, double turns) {
    const Lens frame = Lens::from_direction(
        axis, std::abs(axis.x) < 0.9 * glm::length(axis) ? glm::dvec3{1, 0, 0} : glm::dvec3{0, 1, 0});
    const double angle = 2 * std::numbers::pi * turns;
    return height * frame.eye +
           std::sqrt(1 - height * height) * (std::cos(angle) * frame.right + std::sin(angle) * frame.up);
}

}  // namespace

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

bool light_varies(const Light& light, int count) {
    return count > 1 && (light.softness_degrees > 0 || sky_samples(light, count) > 0);
}

SampleLight light_of_sample(const Light& light, UpAxis up, int sample, int count) {
    Light own = light;
    const int of_sky = sky_samples(light, count);
    if (sample < of_sky) {
        // They go round in order, so that the faces turned to the light seldom change.
        own.sun =
            direction_round(unit_up(up), 0.06 + 0.94 * evenly(sample, std::numbers::phi), (sample + 0.5) / of_sky);
        own.sun_color = light.shadow_color;
        // A shadow that is not black stands for the light that other faces throw back.
        own.shadow = 0.8f;
        own.brightness *= 1.2f;
        return {own, 1 / (1 - own.shadow / 2)};  // A wall in the open sees only half the sky, but is to be no darker.
    }
    const int of_sun = count - of_sky;
    own.shadow = std::min(light.shadow * static_cast<float>(count) / static_cast<float>(of_sun), 1.0f);
    if (light.softness_degrees > 0 && count > 1) {
        const double drop = 1 - std::cos(glm::radians(double{light.softness_degrees}));
        own.sun =
            direction_round(light.sun, 1 - drop * (sample - of_sky + 0.5) / of_sun, evenly(sample, std::numbers::phi));
    }
    return {own};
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
