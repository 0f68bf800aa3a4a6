#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace skewfall::detail {

/// Sorts by the 24 bits above the low 32, keeping the order of equals. For thousands of values it is several times
/// quicker than std::sort. `spare` is room to work in.
inline void radix_sort(std::vector<std::uint64_t>& values, std::vector<std::uint64_t>& spare) {
    spare.resize(values.size());
    for (const unsigned shift : {32U, 40U, 48U}) {
        std::array<std::uint32_t, 256> starts{};
        for (const std::uint64_t value : values) ++starts[value >> shift & 255U];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint64_t value : values) spare[starts[value >> shift & 255U]++] = value;
        values.swap(spare);
    }
}

}  // namespace skewfall::detail
