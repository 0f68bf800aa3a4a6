#pragma once

#include <span>
#include <string_view>

namespace skewfall::test {

/// One of our parsers, as something to throw bytes at.
struct FuzzTarget {
    std::string_view name;  ///< Also that of its folder in tests/fuzz/inputs.
    /// Says whether the bytes were accepted. Whatever they are, it must return, and soon.
    bool (*read)(std::string_view bytes);
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

/// Runs `target` under a small share of the usual limits, and stops the program if it breaks a promise.
bool survive(const FuzzTarget& target, std::string_view bytes);

}  // namespace skewfall::test
