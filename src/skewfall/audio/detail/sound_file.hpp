#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include <skewfall/audio/detail/samples.hpp>
#include <skewfall/core/result.hpp>

namespace skewfall::detail {

/// A sound file that has been checked, which is quick, but not decoded, which for music is not.
class SoundFile {
public:
    /// The contents decide the format, whatever the name ends in.
    static Result<SoundFile> read(const std::filesystem::path& file);

    /// More than two channels are mixed down to one. It stops early once `abandoned`, if given, returns true.
    [[nodiscard]] Samples decode(const std::function<bool()>& abandoned = {}) const;

    bool operator==(const SoundFile&) const = default;

private:
    explicit SoundFile(std::string bytes) : bytes_{std::move(bytes)} {}
    static Result<SoundFile> read_checked(const std::filesystem::path& file);

    std::string bytes_;
};

}  // namespace skewfall::detail
