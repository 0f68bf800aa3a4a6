#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace skewfall::test {

struct WavFormat {
    int bits = 16;
    bool floats = false;
    bool extensible = false;
    int channels = 1;
    int rate = 44100;
};

/// A WAV file of `values`, from -1 to just under 1. It has a chunk of odd length that a reader must step over.
inline std::string wav_bytes(const std::vector<double>& values, const WavFormat& format = {}) {
    const auto number = [](std::int64_t value, int size) {
        std::string bytes;
        for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index));
        return bytes;
    };
    const auto chunk = [&](const std::string& name, const std::string& body) {
        return name + number(std::ssize(body), 4) + body + std::string(body.size() % 2, '\0');
    };
    const auto stored = [&](double value) -> std::int64_t {
        if (!format.floats) return std::llround(std::ldexp(value, format.bits - 1)) + (format.bits == 8 ? 128 : 0);
        return format.bits == 64 ? std::bit_cast<std::int64_t>(value)
                                 : std::bit_cast<std::int32_t>(static_cast<float>(value));
    };

    const int tag = format.floats ? 3 : 1;
    const std::int64_t frame = format.channels * format.bits / 8;
    std::string header = number(format.extensible ? 0xfffe : tag, 2) + number(format.channels, 2) +
                         number(format.rate, 4) + number(format.rate * frame, 4) + number(frame, 2) +
                         number(format.bits, 2);
    if (format.extensible)
        header += number(22, 2) + number(format.bits, 2) + number(0, 4) + number(tag, 4) + number(0x00100000, 4) +
                  number(0x719b3800aa000080, 8);
    std::string data;
    for (const double value : values) data += number(stored(value), format.bits / 8);
    return chunk("RIFF", "WAVE" + chunk("JUNK", "odd") + chunk("fmt ", header) + chunk("data", data));
}

}  // namespace skewfall::test
