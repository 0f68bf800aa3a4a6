#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include <skewfall/core/result.hpp>

namespace skewfall {

namespace detail {
struct SoundData;
class SoundDecoder;
}  // namespace detail

/// The values of a sound.
struct Samples {
    int rate = 44100;                    ///< Frames a second: 1,000 to 768,000.
    int channels = 1;                    ///< 1 or 2.
    std::vector<std::int16_t> values{};  ///< Frame by frame, left before right.
};

/// An effect or a piece of music. Copies share its memory. It is decoded as it plays, so loading is quick.
class Sound {
public:
    /// Silence.
    Sound() = default;
    explicit Sound(const Samples& samples);

    explicit operator bool() const { return data_ != nullptr; }
    [[nodiscard]] std::chrono::microseconds duration() const;
    /// Frames a second; 0 for silence.
    [[nodiscard]] int rate() const;
    /// Decodes the whole sound. More than two channels are mixed down to one.
    [[nodiscard]] Samples decode() const;

    /// Compares the contents.
    bool operator==(const Sound& other) const;

private:
    friend Result<Sound> load_sound(const std::filesystem::path& file);
    friend class detail::SoundDecoder;

    std::shared_ptr<const detail::SoundData> data_;
};

/// Reads a WAV, FLAC, MP3, Ogg Vorbis or Opus file. The contents decide the format, whatever the name ends in.
Result<Sound> load_sound(const std::filesystem::path& file);

}  // namespace skewfall
