#include <cmath>
#include <numbers>

#include <skewfall/audio/sound.hpp>
#include <support/files.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"
#include "support/wav.hpp"

namespace skewfall::detail {
namespace {

Result<Sound> sound_of(std::string_view bytes) {
    const test::Scratch folder;
    return load_sound(folder.write("sound", bytes));
}

std::string complaint_about(std::string_view bytes) {
    const Result<Sound> sound = sound_of(bytes);
    return sound ? "" : to_string(sound.error());
}

/// A quarter of a second at 22,050 Hz from oggenc: sines of 440 Hz on the left and 660 on the right, at half scale.
std::string tones_ogg() { return read_file(test::source_path("tests/formats/fixtures/tones.ogg")).value(); }

}  // namespace

TEST_CASE("every kind of WAV gives the same samples") {
    test::WavFormat format = GENERATE(test::WavFormat{8}, test::WavFormat{16}, test::WavFormat{24}, test::WavFormat{32},
                                      test::WavFormat{32, true}, test::WavFormat{64, true});
    format.extensible = GENERATE(false, true);
    format.channels = GENERATE(1, 2);
    CAPTURE(format.bits, format.floats, format.extensible);
    const Samples samples = sound_of(test::wav_bytes({0, 0.5, -0.5, -1, 0.25, 0.75}, format))->decode();
    CHECK(samples.rate == format.rate);
    CHECK(samples.channels == format.channels);
    CHECK(samples.values == std::vector<std::int16_t>{0, 16384, -16384, -32768, 8192, 24576});
}

TEST_CASE("loud floats are held to full scale, and surround sound is mixed down") {
    CHECK(sound_of(test::wav_bytes({3, -3, NAN}, {32, true}))->decode().values ==
          std::vector<std::int16_t>{32767, -32768, 0});
    CHECK(sound_of(test::wav_bytes({0.5, 0.5, 0, 0}, {.channels = 4}))->decode().values ==
          std::vector<std::int16_t>{8192});
}

TEST_CASE("a WAV written to a pipe, which gives no length, is read to its end") {
    std::string bytes = test::wav_bytes({0.5, 0.25});
    bytes.replace(bytes.find("data") + 4, 4, "\xff\xff\xff\xff");
    CHECK(sound_of(bytes)->decode().values == std::vector<std::int16_t>{16384, 8192});
}

TEST_CASE("Ogg Vorbis decodes to the tones that were encoded") {
    const Samples samples = sound_of(tones_ogg())->decode();
    REQUIRE(samples.channels == 2);
    REQUIRE(samples.rate == 22050);
    REQUIRE(samples.values.size() == 11024);
    double worst = 0;
    for (std::size_t index = 1000; index < 10000; ++index) {
        const std::size_t frame = index / 2;
        const double turns = (index % 2 == 0 ? 440 : 660) * static_cast<double>(frame) / 22050;
        worst = std::max(worst, std::abs(samples.values[index] / 32768.0 - std::sin(2 * std::numbers::pi * turns) / 2));
    }
    CHECK(worst < 0.06);
}

TEST_CASE("FLAC, MP3 and Opus decode to the tone that was encoded") {
    const std::string name = GENERATE("flac/tone.flac", "mp3/tone.mp3", "ogg/tone.opus");
    CAPTURE(name);
    const Samples samples = load_sound(test::source_path("tests/fuzz/inputs") / name)->decode();
    REQUIRE(samples.channels == 1);
    REQUIRE(samples.rate == 16000);
    REQUIRE(samples.values.size() == 4000);
    double worst = 0;
    for (std::size_t frame = 1000; frame < 3000; ++frame) {
        const double turns = 440 * static_cast<double>(frame) / 16000;
        worst = std::max(worst, std::abs(samples.values[frame] / 32768.0 - std::sin(2 * std::numbers::pi * turns) / 2));
    }
    CHECK(worst < 0.08);
}

TEST_CASE("a FLAC must be whole, and state a length within the limit") {
    const std::string whole = read_file(test::source_path("tests/fuzz/inputs/flac/tone.flac")).value();
    const auto with_length = [&](std::string_view frames) { return std::string{whole}.replace(22, 4, frames); };
    CHECK(complaint_about(whole.substr(0, whole.size() - 20)).find("cut short") != std::string::npos);
    CHECK(complaint_about(with_length("\x7F\xFF\xFF\xFF")).find("20 minutes") != std::string::npos);
    CHECK(complaint_about(with_length({"\0\0\0\0", 4})).find("its length") != std::string::npos);
}

TEST_CASE("an MP3 that would stop early is refused") {
    const auto silent_frames = [](char rate_code, std::size_t size, int count) {
        std::string bytes;
        for (int frame = 0; frame < count; ++frame)
            bytes.append({'\xFF', '\xFB', rate_code, '\xC0'}).append(size - 4, '\0');
        return bytes;
    };
    const std::string quiet = silent_frames('\x14', 96, 200);  // 32 kbit/s at 48 kHz.
    CHECK(sound_of(quiet)->decode().values.size() == 200 * 1152);
    CHECK(complaint_about(silent_frames('\xE4', 960, 3) + quiet).find("its length") != std::string::npos);
}

TEST_CASE("a sound that cannot be played says why") {
    const std::string wav = test::wav_bytes({0.5, 0.25});
    std::string unknown_codec = wav;
    unknown_codec[wav.find("fmt ") + 8] = 99;
    std::string damaged = tones_ogg();
    damaged[200] ^= 1;
    for (const auto& [bytes, words] :
         std::vector<std::pair<std::string, std::string>>{{"", "empty"},
                                                          {"words, and no sound at all", "cannot be decoded"},
                                                          {unknown_codec, "cannot be decoded"},
                                                          {wav.substr(0, wav.size() - 1), "cut short"},
                                                          {test::wav_bytes({}), "no sound"},
                                                          {test::wav_bytes({0.5}, {.rate = 5}), "rate of 5 Hz"},
                                                          {damaged, "damaged"},
                                                          {tones_ogg().substr(0, 2000), "cut short"}}) {
        CAPTURE(words, complaint_about(bytes));
        CHECK(complaint_about(bytes).find(words) != std::string::npos);
    }
}

TEST_CASE("a WAV with any one byte spoilt is refused or read, and never more than it holds") {
    const std::string whole = test::wav_bytes({0.5, 0.25, 0, 1}, {.bits = 24, .extensible = true});
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CHECK_FALSE(sound_of(whole.substr(0, at)));
        for (const char spoilt : {'\0', '\xff'}) {
            std::string bytes = whole;
            bytes[at] = spoilt;
            if (const Result<Sound> sound = sound_of(bytes)) CHECK(sound->decode().values.size() <= whole.size());
        }
    }
}

}  // namespace skewfall::detail
