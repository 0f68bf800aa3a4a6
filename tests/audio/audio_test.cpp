#include <algorithm>
#include <cmath>

#include <skewfall/audio/audio.hpp>

#include "support/catch.hpp"

using namespace skewfall;

namespace {

/// A steady level in both channels, for some seconds.
Sound steady_sound(double seconds) {
    return Sound{Samples{.channels = 2, .values = std::vector<std::int16_t>(2 * std::lround(44100 * seconds), 8192)}};
}

/// For how many of the next `seconds` there is sound, and whether it is unbroken.
std::pair<double, bool> heard_in(Audio& audio, std::size_t seconds) {
    std::vector<float> frames(seconds * 2 * Audio::render_rate);
    audio.render(frames);
    const auto is_loud = [](float level) { return level > 0.1f; };
    const auto loud = std::ranges::count_if(frames, is_loud);
    const auto first = std::ranges::find_if(frames, is_loud);
    return {static_cast<double>(loud) / 2 / Audio::render_rate, std::all_of(first, first + loud, is_loud)};
}

}  // namespace

TEST_CASE("an effect longer than its buffers plays whole, with no gap, at any pitch") {
    Audio audio{AudioOutput::memory};
    const float pitch = GENERATE(1.0f, 8.0f);
    audio.play(steady_sound(2.6), {.pitch = pitch});
    const auto [seconds, unbroken] = heard_in(audio, 3);
    CHECK(std::abs(seconds - 2.6 / pitch) < 0.01);
    CHECK(unbroken);
}

TEST_CASE("music plays its introduction once, and then repeats from its loop point") {
    Samples samples{.channels = 2, .values = std::vector<std::int16_t>(std::size_t{2} * 44100, 8192)};
    std::fill_n(samples.values.begin(), 2 * 11025, 0);
    Audio audio{AudioOutput::memory};
    audio.set_music(Sound{samples}, 1, std::chrono::milliseconds{250});
    const auto [seconds, unbroken] = heard_in(audio, 3);
    CHECK(std::abs(seconds - 2.75) < 0.01);
    CHECK(unbroken);

    // A point beyond the end counts as the beginning, so the silence comes back in each second.
    audio.set_music(Sound{samples}, 1, std::chrono::seconds{5});
    CHECK(std::abs(heard_in(audio, 3).first - 2.25) < 0.03);
}

TEST_CASE("music loops with no gap, until it is stopped") {
    Audio audio{AudioOutput::memory};
    audio.set_music(steady_sound(GENERATE(0.01, 1.3)));
    const auto [seconds, unbroken] = heard_in(audio, 3);
    CHECK(seconds > 2.99);
    CHECK(unbroken);
    audio.set_music({});
    CHECK(heard_in(audio, 1).first < 0.05);
}
