#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace skewfall::detail {

/// The text of the files in shaders/: those built in, or a copy of a folder as it was at one moment.
class ShaderFiles {
public:
    ShaderFiles() = default;
    /// Throws Error if the folder cannot be read.
    explicit ShaderFiles(std::filesystem::path folder);

    struct Expanded {
        std::string text;
        std::vector<std::filesystem::path> files;  ///< By the number that `#line` gives each in a driver's log.
    };

    /// The file with its `#include "name"` lines replaced. Throws Error for a missing file or a cycle.
    [[nodiscard]] Expanded expand(const std::string& name) const;

private:
    void append(const std::string& name, Expanded& expanded) const;

    std::filesystem::path folder_;
    std::map<std::string, std::string> texts_;
};

}  // namespace skewfall::detail
