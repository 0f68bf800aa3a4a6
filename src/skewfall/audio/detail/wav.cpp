#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/core.h>

#include <skewfall/audio/detail/wav.hpp>
#include <skewfall/core/diagnostic.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

struct WavContents {
    bool floats = false;
    std::size_t channels = 0;
    std::size_t sample_bytes = 0;
    int rate = 0;
    std::string_view data;
};

[[noreturn]] void refuse_wav(std::string message) {
    throw Error{{.message = std::move(message), .remedy = "export it again, as 16-bit PCM"}};
}

/// What the chunk called `name` holds.
std::string_view wav_chunk(std::string_view bytes, std::string_view name) {
    for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
        const std::uint64_t size = little_endian(bytes, at + 4, 4);
        if (bytes.substr(at, 4) == name) {
            // A program that wrote to a pipe could not go back to give the size, and left a huge one.
            const bool unknown = size >= 0x7fff0000U;
            if (!unknown && size > bytes.size() - at - 8) refuse_wav("this WAV file is cut short");
            return bytes.substr(at + 8, size);
        }
        at += 8 + size + size % 2;
    }
    refuse_wav(fmt::format("this WAV file has no \"{}\" chunk", name));
}

WavContents parse_wav(std::string_view bytes) {
    constexpr std::uint64_t integer_tag = 1;
    constexpr std::uint64_t float_tag = 3;
    constexpr std::uint64_t extensible_tag = 0xfffe;

    const std::string_view format = wav_chunk(bytes, "fmt ");
    const bool extensible = format.size() >= 2 && little_endian(format, 0, 2) == extensible_tag;
    if (format.size() < (extensible ? 26U : 16U)) refuse_wav("this WAV file's header is too short");
    const std::uint64_t tag = little_endian(format, extensible ? 24 : 0, 2);
    if (tag != integer_tag && tag != float_tag)
        refuse_wav(fmt::format("this WAV file is compressed (format {:#x})", tag));

    const std::uint64_t rate = little_endian(format, 4, 4);
    const std::uint64_t bits = little_endian(format, 14, 2);
    const WavContents wav{.floats = tag == float_tag,
                          .channels = little_endian(format, 2, 2),
                          .sample_bytes = (bits + 7) / 8,
                          .rate = static_cast<int>(rate),
                          .data = wav_chunk(bytes, "data")};
    if (wav.floats ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        refuse_wav(fmt::format("this WAV file has samples of {} bits", bits));
    if (rate < 1000 || rate > 768'000) refuse_wav(fmt::format("this WAV file has a rate of {} Hz", rate));
    if (wav.channels == 0 || little_endian(format, 12, 2) != wav.channels * wav.sample_bytes)
        refuse_wav("this WAV file's channels do not add up to its frame size");
    if (wav.data.size() < wav.channels * wav.sample_bytes) refuse_wav("this WAV file holds no sound");
    return wav;
}

/// From -1 to 1.
double wav_sample(const WavContents& wav, std::size_t index) {
    const std::size_t at = index * wav.sample_bytes;
    const std::uint32_t bits = little_endian(wav.data, at, std::min<std::size_t>(wav.sample_bytes, 4));
    if (wav.floats) {
        const double value =
            wav.sample_bytes == 4
                ? std::bit_cast<float>(bits)
                : std::bit_cast<double>(std::uint64_t{little_endian(wav.data, at + 4, 4)} << 32U | bits);
        return std::isnan(value) ? 0 : std::clamp(value, -1.0, 1.0);
    }
    if (wav.sample_bytes == 1) return (static_cast<double>(bits) - 128) / 128;
    return static_cast<std::int32_t>(bits << (32 - 8 * wav.sample_bytes)) * 0x1p-31;
}

}  // namespace

bool is_wav(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
}

void check_wav(std::string_view bytes) {
    const WavContents wav = parse_wav(bytes);
    charge(Cost::decoded, wav.data.size() / wav.sample_bytes * sizeof(std::int16_t));
}

Samples decode_wav(std::string_view bytes) {
    const WavContents wav = parse_wav(bytes);
    const std::size_t merged = wav.channels > 2 ? wav.channels : 1;
    const std::size_t frames = wav.data.size() / (wav.channels * wav.sample_bytes);
    Samples samples{.rate = wav.rate, .channels = wav.channels == 2 ? 2 : 1};
    samples.values.resize(frames * wav.channels / merged);
    for (std::size_t next = 0; std::int16_t& value : samples.values) {
        double sum = 0;
        for (std::size_t channel = 0; channel < merged; ++channel) sum += wav_sample(wav, next++);
        value = static_cast<std::int16_t>(std::min(std::round(sum / static_cast<double>(merged) * 32768), 32767.0));
    }
    return samples;
}

}  // namespace skewfall::detail
