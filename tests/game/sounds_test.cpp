#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numbers>
#include <numeric>
#include <thread>
#include <utility>

#include <support/app_folders.hpp>
#include <support/files.hpp>

#include <game/sound/game_cues.hpp>
#include <game/sound/sounds.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"
#include "support/wav.hpp"

using namespace skewfall;
using namespace std::chrono_literals;
using game::Cue;

namespace {

constexpr int mix_rate = Audio::render_rate;

/// The game's sounds, heard through OpenAL's loopback device.
struct Listener {
    game::Sounds sounds;

    Audio& audio = sounds.open(test::source_path("assets/sounds"), AudioOutput::memory);

    void use(const game::Theme& theme) {
        sounds.use(theme);
        hear(1ms);
    }

    std::vector<float> hear(Milliseconds time) {
        std::vector<float> frames(static_cast<std::size_t>(time.count() * mix_rate / 1000) * 2);
        audio.render(frames);
        return frames;
    }

    /// The next `time` of the music, once it has faded to suit `game`, or a menu if that is null.
    std::vector<float> hear_music(const rules::Game* game, bool paused = false, Milliseconds time = 200ms) {
        if (game != nullptr) sounds.follow(*game);
        sounds.end_frame(paused);
        hear(1600ms);
        return hear(time);
    }

    std::vector<float> hear(Cue cue, Milliseconds time = 2s) {
        sounds.play(cue);
        return hear(time);
    }
};

float peak_of(const std::vector<float>& frames) {
    const auto [low, high] = std::ranges::minmax(frames);
    return std::max(-low, high);
}

/// The mean level, in decibels from full scale.
double level_of(const std::vector<float>& frames) {
    const double energy = std::inner_product(frames.begin(), frames.end(), frames.begin(), 0.0);
    return 10 * std::log10(energy / static_cast<double>(frames.size()));
}

/// A game whose events have been cleared. Its stack is in danger after four pieces.
rules::Game dot_game(rules::Microseconds gravity, int pieces = 0) {
    rules::Game game{{.rows = 4, .figures = {{.name = "Dot", .blocks = {{0, 0}}}}, .gravity = {gravity}}, {}, 1};
    for (int piece = 0; piece < pieces; ++piece) test::tap(game, rules::Action::hard_drop);
    game.clear_events();
    return game;
}

/// The amplitude of one frequency on the left.
double strength_at(double hertz, const std::vector<float>& frames) {
    double across = 0;
    double up = 0;
    for (std::size_t index = 0; index < frames.size(); index += 2) {
        const double angle = std::numbers::pi * hertz * static_cast<double>(index) / mix_rate;
        across += frames[index] * std::cos(angle);
        up += frames[index] * std::sin(angle);
    }
    return 4 * std::hypot(across, up) / static_cast<double>(frames.size());
}

/// Loads a theme beside tone.wav: a tenth of a second of 1,000 Hz, at nearly full scale.
Result<game::Theme> sounding_theme(const std::string& body) {
    std::vector<double> tone(2400);
    for (std::size_t index = 0; index < tone.size(); ++index)
        tone[index] = 0.99 * std::sin(2 * std::numbers::pi * static_cast<double>(index) / 24);
    const test::Scratch folder;
    folder.write("tone.wav", test::wav_bytes(tone, {.bits = 24, .rate = 24000}));
    folder.write("song.mp3", "ID3");
    std::filesystem::copy(test::source_path("tests/formats/fixtures/tones.ogg"), folder / "tones.ogg");
    return game::load_theme(folder.write("theme.xml", "<Theme>\n" + body + "</Theme>"));
}

std::vector<std::string_view> heard_in(rules::Game& game, bool was_in_danger = false) {
    const game::GameCues cues = game::cues_for(game, was_in_danger);
    game.clear_events();
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < cues.pitches.size(); ++index)
        if (cues.pitches[index]) names.push_back(game::cue_names[index]);
    return names;
}

/// The samples that OpenAL's wave writer has put in `file`, leaving out the silent ones.
std::vector<float> sound_in(const std::filesystem::path& file) {
    const Result<std::string> bytes = read_file(file);
    const std::size_t chunk = bytes ? bytes->find("data") : std::string::npos;
    if (chunk == std::string::npos || bytes->size() < chunk + 12) return {};
    std::vector<float> samples((bytes->size() - chunk - 8) / sizeof(float));
    std::memcpy(samples.data(), bytes->data() + chunk + 8, samples.size() * sizeof(float));
    std::erase(samples, 0.0f);
    return samples;
}

}  // namespace

TEST_CASE("every cue is heard, leaves headroom, and ends", "[sound]") {
    Listener listener;
    CHECK(peak_of(listener.hear(100ms)) == 0);
    for (std::size_t index = 0; index < game::cue_names.size(); ++index) {
        CAPTURE(game::cue_names[index]);
        const float peak = peak_of(listener.hear(static_cast<Cue>(index)));
        CHECK(peak > 0.04f);
        CHECK(peak < 0.6f);
        CHECK(peak_of(listener.hear(20ms)) < 0.001f);
    }
}

TEST_CASE("the mix never clips, however much plays at once", "[sound]") {
    Listener listener;
    listener.use(sounding_theme("<Sound Name='move' Filename='tone.wav'/><Music Filename='tone.wav'/>").value());
    float peak = 0;
    for (int round = 0; round < 10; ++round) {
        for (int voice = 0; voice < 40; ++voice) listener.sounds.play(round % 2 == 0 ? Cue::move : Cue::clear_4);
        peak = std::max(peak, peak_of(listener.hear(170ms)));
    }
    CHECK(peak > 0.7f);
    CHECK(peak < 1.0001f);  // The loopback's floats are not clamped: with no limiter they would pass 10.
}

TEST_CASE("a theme replaces the effects that it names, and keeps the rest", "[sound]") {
    Listener listener;
    const float own_lock = peak_of(listener.hear(Cue::lock));
    CHECK(strength_at(1000, listener.hear(Cue::move, 100ms)) < 0.02);
    listener.use(sounding_theme("<Sound Name='MOVE' Filename='tone.wav'/><Sound Name='turn' Volume='0'/>").value());
    CHECK(peak_of(listener.hear(Cue::turn)) == 0);
    CHECK(peak_of(listener.hear(Cue::lock)) == Approx(own_lock).epsilon(0.02));
    CHECK(strength_at(1000, listener.hear(Cue::move, 100ms)) > 0.3);
}

TEST_CASE("music loops, has its own volume, and stops with its theme", "[sound]") {
    Listener listener;
    listener.use(sounding_theme("<Music Filename='tones.ogg'/>").value());
    listener.hear(1s);
    const double full = strength_at(440, listener.hear(200ms));
    CHECK(full > 0.3);

    listener.sounds.set_volumes(0, 0.5f);
    listener.hear(100ms);
    const std::vector<float> quieter = listener.hear(Cue::clear_4, 200ms);
    CHECK(strength_at(440, quieter) == Approx(full / 4).epsilon(0.1));
    CHECK(peak_of(quieter) < 0.15f);

    listener.use(test::shipped_theme());
    listener.hear(100ms);
    CHECK(peak_of(listener.hear(300ms)) < 0.001f);
}

TEST_CASE("a theme's layers stay in step, and join with play, speed and danger", "[sound]") {
    Listener listener;
    listener.use(sounding_theme("<Music Filename='tone.wav' Volume='0.1'><Layer Name='play' Filename='tone.wav'/>"
                                "<Layer Name='fast' Filename='tone.wav'/><Layer Name='faster' Filename='tone.wav'/>"
                                "<Layer Name='danger' Filename='tone.wav' Volume='0.5'/></Music>")
                     .value());
    // Copies of one tone add up only while they are in step.
    const double base = strength_at(1000, listener.hear_music(nullptr));
    const auto layers_in = [&](const rules::Game& game, bool paused = false) {
        return Approx(strength_at(1000, listener.hear_music(&game, paused)) / base).epsilon(0.02);
    };
    CHECK(layers_in(dot_game(1s)) == 2);
    CHECK(layers_in(dot_game(250ms)) == 3);
    CHECK(layers_in(dot_game(40ms)) == 4);
    CHECK(layers_in(dot_game(40ms, 4)) == 4.5);
    CHECK(layers_in(dot_game(40ms, 4), true) == 0.4);
    CHECK(layers_in(dot_game(40ms, 5), true) == 1);  // The game is over.

    listener.sounds.follow(dot_game(40ms));
    listener.sounds.end_frame(false);
    CHECK(strength_at(1000, listener.hear(100ms)) < 1.3 * base);  // The layers fade in.
}

TEST_CASE("the music follows a quick player where gravity is low, but not where there is none", "[sound]") {
    const bool falls = GENERATE(true, false);
    rules::Mode mode = test::bar_mode();
    if (falls) mode.gravity = {1s};
    rules::Game game{mode, {}, 1};
    CHECK(game::layers_for(game) == game::LayerShares{1, 0, 0, 0});
    for (int piece = 1; piece <= 15; ++piece) {
        test::tap(game, rules::Action::hard_drop);
        game.advance_to(piece * 660ms);
    }
    CHECK(game::layers_for(game) == game::LayerShares{1, falls ? 1.0f : 0.0f, 0, 0});
}

TEST_CASE("the game's own music rises, stays under the effects, and can be turned off by a theme", "[sound]") {
    Listener listener;
    listener.sounds.set_volumes(0.8f, 0.5f);
    const double clear = level_of(listener.hear(Cue::clear_1, 200ms));
    listener.sounds.finish_loading();
    const double calm = level_of(listener.hear_music(nullptr, false, 2500ms));
    const rules::Game game = dot_game(40ms, 4);
    const double full = level_of(listener.hear_music(&game, false, 2500ms));
    CHECK(calm > -40);
    CHECK(full > calm + 2);
    CHECK(full < clear - 2);

    listener.use(sounding_theme("<Music Volume='0'/>").value());
    CHECK(peak_of(listener.hear_music(&game)) < 0.001f);
}

TEST_CASE("the game's own layers have one length, loop with no click, and do not clip together", "[sound]") {
    const game::ThemeMusic music = game::load_own_music(test::source_path("assets/sounds/music"));
    std::vector<game::ThemeSound> layers{music.layers.begin(), music.layers.end()};
    layers.push_back(music.base);
    std::vector<int> sum;
    for (const game::ThemeSound& layer : layers) {
        REQUIRE(layer.sound.duration() == 205s);
        const auto [rate, channels, values] = layer.sound.decode();
        const auto step = static_cast<std::size_t>(channels);
        REQUIRE(rate == 22050);
        CHECK(std::abs(values.front()) < 300);

        // The jump back to the loop's start is no larger than the steps that follow it.
        const auto start = static_cast<std::size_t>(music.loop_start.count() * rate / 1'000'000) * step;
        int largest = 0;
        for (std::size_t at = start; at < start + 1000; ++at)
            largest = std::max(largest, std::abs(values[at + step] - values[at]));
        CHECK(std::abs(values[start] - values[values.size() - step]) <= largest);

        sum.resize(values.size() / step);
        const std::int16_t* value = values.data();
        for (int& total : sum) total += *std::exchange(value, value + step);
    }
    const auto [low, high] = std::ranges::minmax(sum);
    CHECK(std::max(-low, high) < 32'768);
}

TEST_CASE("the second pass of the game's own music repeats the first, sample for sample", "[sound]") {
    Listener listener;
    listener.sounds.finish_loading();
    const rules::Game game = dot_game(40ms, 4);
    listener.hear_music(&game, false, 3500ms);  // To just after the loop's start.
    const std::vector<float> first = listener.hear(1s);
    listener.hear(199s);
    std::vector<float> difference = listener.hear(1s);
    std::ranges::transform(difference, first, difference.begin(), std::minus{});
    CHECK(peak_of(first) > 0.1f);
    CHECK(peak_of(difference) < 0.005f);
}

TEST_CASE("a back-to-back chain, a long combo and further perfect clears grow higher and louder", "[sound]") {
    const Cue cue = GENERATE(Cue::back_to_back, Cue::flourish);
    rules::Mode mode = test::bar_mode();
    mode.rows = 12;
    mode.figures.front().blocks.clear();
    for (int block = 0; block < 20; ++block) mode.figures.front().blocks.push_back({block % 5 - 2, block / 5});
    rules::Game game{mode, {}, 1};
    float pitch = 0;
    float softening = 1;
    for (int quad = 1; quad <= 6; ++quad) {
        test::tap(game, rules::Action::hard_drop);
        game::GameCues cues = game::cues_for(game, false);
        REQUIRE(cues[cue].has_value() == (quad > 1));
        game.clear_events();
        game.advance_to(quad * 1s);
        if (quad == 1) continue;
        CHECK(std::exchange(pitch, *cues[cue]) < *cues[cue]);
        const float now = cues.softening[static_cast<std::size_t>(cue)];
        CHECK(std::exchange(softening, now) > now);
    }
}

TEST_CASE("each clear of a combo is higher than the last", "[sound]") {
    Listener listener;
    listener.use(sounding_theme("<Sound Name='combo' Filename='tone.wav' Volume='0.5'/>").value());
    rules::Game game{test::bar_mode(), {}, 1};
    std::vector<int> notes;
    for (int clear = 1; clear <= 5; ++clear) {
        test::tap(game, rules::Action::hard_drop);
        listener.sounds.follow(game);
        const std::vector<float> heard = listener.hear(50ms);
        for (int note = 0; note <= 12; ++note)
            if (strength_at(1000 * std::exp2(note / 12.0), heard) > 0.2) notes.push_back(note);
        listener.hear(2s);
        game.clear_events();
        game.advance_to(clear * 1s);
    }
    CHECK(notes == std::vector{0, 2, 4, 7});
}

TEST_CASE("a game's events call for their cues, and danger only as it begins", "[sound]") {
    using Names = std::vector<std::string_view>;
    rules::Game game{{.rows = 4, .figures = {{.name = "Dot", .blocks = {{0, 0}}}}}, {}, 1};
    CHECK(heard_in(game).empty());
    for (const auto action : {rules::Action::left, rules::Action::right, rules::Action::hold}) test::tap(game, action);
    CHECK(heard_in(game) == Names{"move", "hold"});
    for (int piece = 0; piece < 3; ++piece) test::tap(game, rules::Action::hard_drop);
    CHECK(heard_in(game) == Names{"hard-drop"});
    test::tap(game, rules::Action::hard_drop);
    rules::Game warned = game;
    CHECK(heard_in(game) == Names{"hard-drop", "danger"});
    CHECK(heard_in(warned, true) == Names{"hard-drop"});
    game.advance_to(10s);
    CHECK(heard_in(game, true) == Names{"lock", "game-over"});
}

TEST_CASE("a theme's mistakes about sound name their line and cause", "[sound]") {
    for (const auto& [body, words] : std::vector<std::pair<std::string, std::string>>{
             {"<Sound Name='boom' Filename='tone.wav'/>", "hard-drop"},
             {"<Sound Name='move'/>", "Filename"},
             {"<Sound Name='move' Volume='1'/><Sound Name='move' Volume='0'/>", "earlier"},
             {"<Sound Name='move' Filename='gone.wav'/>", "not found"},
             {"<Music Filename='tone.wav'><Layer Name='slow' Filename='tone.wav'/></Music>", "faster"},
             {"<Music Filename='tone.wav'><Layer Name='fast' Filename='tones.ogg'/></Music>", "at 24000 Hz"},
             {"<Music Volume='1'><Layer Name='fast' Filename='tone.wav'/></Music>", "Filename"},
             {"<Music Filename='song.mp3'/>", "cannot be decoded"}}) {
        const Result<game::Theme> theme = sounding_theme(body);
        REQUIRE_FALSE(theme);
        CAPTURE(to_string(theme.error()));
        CHECK(theme.error().line == 2);
        CHECK(to_string(theme.error()).find(words) != std::string::npos);
    }
}

// OpenAL reads its configuration once, so the test below runs in a process of its own.
TEST_CASE("sound starts when a device appears, and music carries on after the device is lost", "[sound]") {
    const test::Scratch folder;
    const auto configuration = folder.write(
        "alsoft.conf", "frequency=8000\nchannels=mono\nsample-type=float32\n[wave]\nfile=device/out.wav\n");
    const test::ProcessOptions options{.environment = {{"ALSOFT_CONF", configuration}, {"ALSOFT_DRIVERS", "wave"}},
                                       .folder = folder.path()};
    const test::Outcome outcome = test::Process{{executable_path(), "[wave-device]"}, options}.wait();
    INFO(outcome.out << outcome.err);
    CHECK(outcome.status == 0);
}

// The device is OpenAL's wave writer. It is absent while its folder is, and is disconnected when a write fails.
TEST_CASE("the wave device comes and goes", "[.wave-device]") {
    std::vector<double> ramp(8000 * 60);  // Its level tells how far the music has got.
    for (std::size_t index = 0; index < ramp.size(); ++index) ramp[index] = static_cast<double>(index) / 8000 / 100;
    const test::Scratch folder;
    folder.write("ramp.wav", test::wav_bytes(ramp, {.rate = 8000}));
    game::Sounds sounds;
    sounds.use(*game::load_theme(folder.write("theme.xml", "<Theme><Music Filename='ramp.wav'/></Theme>")));
    sounds.open(folder.path());
    std::this_thread::sleep_for(300ms);  // The first try at a device fails meanwhile.

    const std::filesystem::path output = "device/out.wav";
    create_directory(output.parent_path());
    std::vector<float> first;
    REQUIRE(test::eventually([&] { return (first = sound_in(output)).size() > 12'000; }));

    const bool reopened = [&] {
        const test::FullDisk full;
        return test::eventually([&] { return file_size(output) <= 16; });
    }();
    REQUIRE(reopened);
    std::vector<float> second;
    REQUIRE(test::eventually([&] { return (second = sound_in(output)).size() > 1000; }));
    CHECK(second[1000] > 2 * first[1000]);
}
