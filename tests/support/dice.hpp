#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace skewfall::test {

/// Seeded chance that is the same with every C++ library.
class Dice {
public:
    explicit Dice(int seed) : state_{static_cast<std::uint64_t>(seed) * 0x2545F4914F6CDD1D} {}

    /// From `low` to `high`, both included.
    int whole(int low, int high) { return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1)); }
    double real(double low, double high) { return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53; }
    bool one_in(int count) { return whole(1, count) == 1; }
    std::size_t index(std::size_t size) { return next() % size; }
    template <class T> T one_of(std::initializer_list<T> choices) { return std::span{choices}[index(choices.size())]; }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27U) * 0x94D049BB133111EB;
        return z ^ z >> 31U;
    }

    std::uint64_t state_;
};

}  // namespace skewfall::test
