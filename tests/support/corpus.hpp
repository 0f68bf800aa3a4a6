#pragma once

#include <filesystem>
#include <optional>

namespace skewfall::test {

/// A file or folder of the source tree, such as "data/modes/marathon.xml".
[[nodiscard]] std::filesystem::path source_path(const std::filesystem::path& relative);

/// A file or folder of the outside corpus, which the environment variable SKEWFALL_CORPUS names. If it is not there,
/// this says that the test is skipped, and the test should return:
///
///     const auto cases = corpus_path("rules/cases.jsonl");
///     if (!cases) return;
[[nodiscard]] std::optional<std::filesystem::path> corpus_path(const std::filesystem::path& relative);

}  // namespace skewfall::test
