#pragma once

#include <istream>
#include <optional>
#include <string>

namespace skewfall::cli {

/// Splits UTF-8, or UTF-16 with a byte-order mark, into lines with any line ends. It reads nothing past the end of a
/// line that has text, so the writer may wait for an answer before it sends more.
class LineReader {
public:
    explicit LineReader(std::istream& input);

    /// The next line as UTF-8, with no mark or line end. Empty at the end of the input. Throws Error past 16 MiB.
    [[nodiscard]] std::optional<std::string> next();

private:
    [[nodiscard]] std::string next_unit();

    std::istream* input_;
    std::string unread_;  ///< The byte that was read to look for a byte-order mark.
    std::string mark_;    ///< UTF-16's byte order mark, or empty for UTF-8.
    std::string line_feed_ = "\n";
    std::string carriage_return_ = "\r";
    bool after_return_ = false;
};

}  // namespace skewfall::cli
