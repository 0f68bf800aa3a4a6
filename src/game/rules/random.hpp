#pragma once

#include <cstdint>

namespace skewfall::rules {

using Seed = std::uint64_t;

/// SplitMix64. The standard library's distributions differ between platforms, which would break replays.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_{seed} {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to `bound` - 1. The bias, at most `bound` in 2^64, is too small to ever show.
    constexpr std::uint64_t below(std::uint64_t bound) { return next() % bound; }

private:
    std::uint64_t state_;
};

}  // namespace skewfall::rules
