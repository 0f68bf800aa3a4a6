#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace skewfall {

/// Writes a line to standard error. That may be a full disk or a terminal that has closed, so a failure is ignored.
inline void print_message(std::string line) {
    line += '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

/// Stops the program after a programmer's mistake.
[[noreturn]] inline void abort_with(const std::string& message) {
    print_message("skewfall: bad call: " + message);
    std::abort();
}

}  // namespace skewfall
