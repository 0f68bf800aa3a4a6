#pragma once

#include <filesystem>
#include <set>
#include <string_view>

namespace skewfall {

/// A kind of file that we write.
struct OutputKind {
    std::string_view name;       ///< For messages: "a PNG".
    std::string_view signature;  ///< How every such file starts. A `?` stands for any byte.
};

inline constexpr OutputKind png_output{"a PNG", "\x89PNG"};
inline constexpr OutputKind gif_output{"a GIF", "GIF8"};

/// What an output may replace: never an input; and unless it is forced, neither a write-protected file nor one that
/// holds something of another kind.
struct OutputRule {
    OutputKind kind;  ///< If empty, any file matches. Use that for names that the program chooses.
    bool force = false;
    std::set<std::filesystem::path> inputs;

    /// Throws Error if there is an ordinary file at `file` that may not be replaced.
    void check(const std::filesystem::path& file) const;
};

/// Tests only the permission bits, so that the answer is the same for the superuser.
[[nodiscard]] bool is_write_protected(const std::filesystem::path& file);

}  // namespace skewfall
