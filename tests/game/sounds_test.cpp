#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <thread>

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

    std::vector<float> hear(Cue cue, Milliseconds time = 2s) {
        sounds.play(cue);
        return hear(time);
    }
};

float peak_of(const std::vector<float>& frames) {
    const auto [low, high] = std::ranges::minmax(frames);
    return std::max(-low, high);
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
