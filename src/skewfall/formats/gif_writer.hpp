#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <skewfall/core/image.hpp>
#include <skewfall/core/time.hpp>

namespace skewfall {

/// Makes a GIF that loops for ever. Frames are compressed as they come, so a long one takes little memory.
///
/// Each frame stores only the pixels that changed, in up to 255 colours chosen for them; with no more colours than
/// that it is exact. A GIF has no partial alpha: what is translucent becomes opaque, and a smooth edge is cut where
/// it has faded by half.
class GifWriter {
public:
    /// A GIF's times are multiples of this.
    static constexpr Milliseconds tick{10};

    /// Browsers slow any shorter frame down to 100 ms.
    static constexpr Milliseconds shortest_frame{20};

    /// Each side must be from 1 to 65,535.
    explicit GifWriter(PixelSize size);
    GifWriter(GifWriter&&) noexcept;
    GifWriter& operator=(GifWriter&&) noexcept;
    ~GifWriter();

    /// Adds a frame of the writer's size. A repeat of the last frame only lengthens that one. Times are rounded to
    /// `tick` without drifting, and are at least `shortest_frame`.
    void add(const Image& frame, Milliseconds duration);

    /// Ends the GIF, which must have a frame, and returns its bytes.
    [[nodiscard]] std::string finish() &&;

    /// Ends the GIF, and writes it in one step: a failure leaves `file` as it was. Throws Error.
    void save(const std::filesystem::path& file, bool force = false) &&;

private:
    class Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace skewfall
