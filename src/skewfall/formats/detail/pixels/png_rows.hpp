#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <zlib.h>

namespace skewfall::detail {

/// Inflates and unfilters the rows of a PNG, one at a time. What follows the last that is asked for is never inflated.
///
/// stb_image and libpng undo the filters byte by byte, which is most of the wait between an artist's save and the
/// screen. This does all the bytes of a pixel at once, and needs no copy of the whole picture.
class PngRows {
public:
    /// `deflated` has no zlib header, and must outlive this. A filter looks `pixel_size` bytes back, from 1 to 8.
    PngRows(std::string_view deflated, std::size_t pixel_size);
    PngRows(const PngRows&) = delete;
    PngRows& operator=(const PngRows&) = delete;
    ~PngRows() { inflateEnd(&stream_); }

    /// Begins a picture, or a pass of an interlaced one, whose rows are `size` bytes long.
    void start(std::size_t size);
    /// It lasts until the next call. Throws Error.
    [[nodiscard]] std::span<const std::uint8_t> next();

private:
    z_stream stream_{};
    std::size_t pixel_size_;
    std::size_t row_size_ = 0;
    std::vector<std::uint8_t> filtered_;  ///< The number of a filter, and then a row.
    std::vector<std::uint8_t> row_;
    std::vector<std::uint8_t> above_;
};

}  // namespace skewfall::detail
