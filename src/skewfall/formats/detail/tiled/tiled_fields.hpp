#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <skewfall/core/color.hpp>
#include <skewfall/formats/detail/atlas/frames.hpp>
#include <skewfall/formats/detail/json.hpp>
#include <skewfall/formats/detail/problems.hpp>

namespace skewfall::detail {

/// Reads the values of one object in a Tiled file. Numbers may be in quotes. A getter returns an empty value if its
/// key is absent or bad, and a bad one is also an error. It must not outlive its arguments.
class TiledFields {
public:
    TiledFields(const Json& object, const std::filesystem::path& file, Problems& problems)
        : object_{&object}, file_{&file}, problems_{&problems} {}

    /// The same for another object of the file.
    [[nodiscard]] TiledFields of(const Json& object) const { return {object, *file_, *problems_}; }
    /// The same, but reporting to `problems`.
    [[nodiscard]] TiledFields with_problems(Problems& problems) const { return {*object_, *file_, problems}; }
    [[nodiscard]] const Json& operator[](std::string_view key) const { return (*object_)[key]; }
    [[nodiscard]] const std::filesystem::path& file() const { return *file_; }
    [[nodiscard]] int line() const { return object_->line; }
    [[nodiscard]] Problems& problems() const { return *problems_; }

    [[nodiscard]] std::optional<double> number(std::string_view key, double low = -largest_atlas_number,
                                               double high = largest_atlas_number) const;
    [[nodiscard]] std::optional<int> whole(std::string_view key, int low = 0) const;
    /// Absence is an error too. After an error, the result is `low`.
    [[nodiscard]] int required_whole(std::string_view key, int low = 0) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
    /// `#rrggbb` or `#aarrggbb`, with or without the `#`.
    [[nodiscard]] std::optional<Color> color(std::string_view key) const;
    /// A file that exists and that the load may read. `if_missing` applies only to one that does not exist.
    [[nodiscard]] std::optional<std::filesystem::path> path(std::string_view key,
                                                            Severity if_missing = Severity::error) const;

    /// Reports `key="value" problem` at the value's line.
    void reject(std::string_view key, std::string_view problem, std::string remedy,
                Severity severity = Severity::error) const;
    /// Reports an error at the object's line.
    void error(std::string message, std::string remedy) const;

private:
    const Json* object_;
    const std::filesystem::path* file_;
    Problems* problems_;
};

}  // namespace skewfall::detail
