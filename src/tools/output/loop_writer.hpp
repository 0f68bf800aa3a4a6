#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <tools/output/loop_format.hpp>

namespace skewfall::output {

/// The names that a pattern such as `run%03d.png` stands for.
class NumberedName {
public:
    /// Empty unless the name of `file` ends in .png, and has `%d`, or `%0Nd` for at least N digits.
    [[nodiscard]] static std::optional<NumberedName> of(const std::filesystem::path& file);

    [[nodiscard]] std::filesystem::path operator[](std::size_t number) const;

private:
    std::filesystem::path folder_;
    std::string before_;
    int digits_ = 1;
    std::string after_;
};

/// Whether a LoopWriter can write `file`, going by its name.
[[nodiscard]] bool names_a_loop(const std::filesystem::path& file);

/// Writes a loop as the name of `file` asks: one file in a `LoopFormat`, or PNGs that are numbered from 0. Each file is
/// written in one step, under the output rule. Its calls throw Error.
class LoopWriter {
public:
    /// Checks every name before the first of the `frames` is added. The kind in `rule` is ignored.
    LoopWriter(std::filesystem::path file, OutputRule rule, const LoopShape& shape, std::size_t frames);

    void add(const Image& frame, Milliseconds duration);
    /// Returns the first numbered file after the last one written, if there is one. A player would show it too.
    std::optional<std::filesystem::path> finish();

private:
    std::filesystem::path file_;
    OutputRule rule_;
    std::optional<NumberedName> names_;
    std::size_t added_ = 0;
    std::unique_ptr<LoopEncoder> encoder_;  ///< Null if there are `names_`.
};

}  // namespace skewfall::output
