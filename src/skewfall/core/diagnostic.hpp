#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>

namespace skewfall {

/// An error fails a load; a warning does not.
enum class Severity : std::uint8_t { warning, error };

/// Something wrong with a file or with the machine, in words for the person who can fix it.
struct Diagnostic {
    Severity severity = Severity::error;
    std::filesystem::path file{};  ///< Empty when no file is at fault.
    int line = 0;                  ///< From 1; 0 when unknown.
    std::string message{};         ///< What is wrong, with no full stop.
    std::string remedy{};          ///< How to fix it, with no full stop; may be empty.

    bool operator==(const Diagnostic&) const = default;
};

/// One line: `neon.xml:12: error: Rect ends at x=320, but neon.png is 256 wide; keep it inside the image`.
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

/// Whether any of `diagnostics` is an error.
[[nodiscard]] bool has_error(std::span<const Diagnostic> diagnostics);

/// Thrown by `Result::value` when there is no value, and by constructors that cannot make their object.
class Error : public std::runtime_error {
public:
    explicit Error(Diagnostic diagnostic);

    [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

}  // namespace skewfall
