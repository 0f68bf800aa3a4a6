#include "corpus.hpp"

#include <cstdlib>
#include <iostream>

namespace skewfall::test {

std::filesystem::path source_path(const std::filesystem::path& relative) { return SKEWFALL_SOURCE_DIR / relative; }

std::optional<std::filesystem::path> corpus_path(const std::filesystem::path& relative) {
    const char* corpus = std::getenv("SKEWFALL_CORPUS");
    if (corpus != nullptr && std::filesystem::exists(corpus / relative))
        return std::filesystem::absolute(corpus / relative);
    // tools/test repeats lines of this form after its summary.
    std::cout << "SKIPPED: a test needs " << relative << " in the folder that SKEWFALL_CORPUS names\n";
    return std::nullopt;
}

}  // namespace skewfall::test
