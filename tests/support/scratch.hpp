#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace skewfall::test {

/// A new, empty folder, removed with all that it holds when this is destroyed.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

    /// Writes a file, making any folders on the way, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::filesystem::path& name) const;

private:
    std::filesystem::path path_;
};

}  // namespace skewfall::test
