#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

namespace skewfall::detail {

/// The diagnostics of one load. Each is kept once, and a mistake that a file repeats many times is summarised.
class Problems {
public:
    void add(Diagnostic diagnostic);

    [[nodiscard]] bool has_error() const { return has_error_; }

    /// Whether the list is full. The first error is still added to a full list.
    [[nodiscard]] bool full() const;

    /// File by file, from the first line to the last.
    [[nodiscard]] std::vector<Diagnostic> sorted() const;

private:
    struct Repeats {
        std::set<int> lines;
        std::size_t last_listed = 0;
    };

    std::vector<Diagnostic> listed_;
    std::map<std::pair<std::filesystem::path, std::string>, Repeats> repeats_;  ///< By file and message.
    std::size_t count_ = 0;  ///< Counts different problems, listed or not.
    bool has_error_ = false;
};

}  // namespace skewfall::detail
