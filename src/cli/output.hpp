#pragma once

#include <filesystem>

#include <skewfall/formats/detail/file_log.hpp>

namespace skewfall::cli {

/// Throws Error if `output` is one of `inputs`, or plainly cannot be written. Call it before any long work.
void check_output(const detail::FileLog& inputs, const std::filesystem::path& output);

/// Throws Error if `log` is a file of a kind that we open. A window may come to read any such file, at any time.
void check_log_output(const std::filesystem::path& log);

}  // namespace skewfall::cli
