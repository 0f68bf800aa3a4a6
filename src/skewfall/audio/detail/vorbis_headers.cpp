#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include <skewfall/audio/detail/vorbis_headers.hpp>

namespace skewfall::detail {
namespace {

/// Reads the fields after a packet's signature, lowest bit first. Past its end they are zero.
class VorbisBits {
public:
    explicit VorbisBits(std::string_view packet) : packet_{packet} {}

    std::uint64_t take(std::uint64_t count) {
        std::uint64_t value = 0;
        for (std::uint64_t bit = 0; bit < count; ++bit, ++at_)
            if (inside()) value |= (std::uint64_t{static_cast<unsigned char>(packet_[at_ / 8])} >> at_ % 8 & 1U) << bit;
        return value;
    }

    void skip(std::uint64_t count) { at_ += count; }
    [[nodiscard]] bool inside() const { return at_ / 8 < packet_.size(); }

private:
    std::string_view packet_;
    std::uint64_t at_ = 56;
};

void skip_codeword_lengths(VorbisBits& bits, std::uint64_t entries) {
    if (bits.take(1) == 1) {  // They are in order, so only the number of each length is given.
        bits.skip(5);
        for (std::uint64_t done = 0; done < entries && bits.inside();)
            done += bits.take(static_cast<std::uint64_t>(std::bit_width(entries - done)));
        return;
    }
    const bool sparse = bits.take(1) == 1;
    for (std::uint64_t entry = 0; entry < entries && bits.inside(); ++entry)
        if (!sparse || bits.take(1) == 1) bits.skip(5);
}

/// The greatest number whose power of `dimensions` is no more than `entries`.
std::uint64_t lattice_side(std::uint64_t entries, std::uint64_t dimensions) {
    return static_cast<std::uint64_t>(
        std::pow(static_cast<double>(entries) + 0.5, 1 / static_cast<double>(dimensions)));
}

}  // namespace

bool vorbis_comments_fit(std::string_view packet) {
    VorbisBits bits{packet};
    bits.skip(8 * bits.take(32));  // The encoder's name.
    for (std::uint64_t left = bits.take(32); left > 0 && bits.inside(); --left) bits.skip(8 * bits.take(32));
    return bits.inside();
}

bool vorbis_codebooks_fit(std::string_view packet) {
    constexpr std::uint64_t most_values = 1U << 22U;
    VorbisBits bits{packet};
    std::uint64_t values = 0;
    for (std::uint64_t left = bits.take(8) + 1; left > 0; --left) {
        bits.skip(24);
        const std::uint64_t dimensions = bits.take(16);
        const std::uint64_t entries = bits.take(24);
        values += dimensions * entries;
        if (dimensions == 0 || entries == 0 || values > most_values) return false;
        skip_codeword_lengths(bits, entries);

        const std::uint64_t lookup = bits.take(4);
        if (lookup == 0) continue;
        bits.skip(64);
        const std::uint64_t width = bits.take(4) + 1;
        bits.skip(1 + width * (lookup == 1 ? lattice_side(entries, dimensions) : entries * dimensions));
    }
    return bits.inside();
}

}  // namespace skewfall::detail
