#pragma once

namespace skewfall::detail {

[[noreturn]] void fail_expectation(const char* message);

/// Stops the program, in every build, when a caller breaks a contract. Bad files get a Diagnostic instead.
constexpr void expect(bool condition, const char* message) {
    if (!condition) [[unlikely]]
        fail_expectation(message);
}

}  // namespace skewfall::detail
