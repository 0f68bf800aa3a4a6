#pragma once

#include <cstdio>
#include <string>

namespace skewfall::detail {

/// Writes a line to standard error. That may be a full disk or a terminal that has closed, so a failure is ignored.
inline void print_message(std::string line) {
    line += '\n';
    std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace skewfall::detail
