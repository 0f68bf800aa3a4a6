#include <algorithm>
#include <array>
#include <cstring>
#include <new>

#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/png_rows.hpp>

namespace skewfall::detail {
namespace {

/// Each step of a filter works on this many bytes, with no branches, so that the compiler makes vector operations of
/// it. Those past the pixel are rubbish, which the next step overwrites; rows have room for it at their ends.
constexpr std::size_t png_lanes = 16;

using Lane = std::uint8_t;

Lane lesser_lane(Lane first, Lane second) { return first < second ? first : second; }

Lane lane_distance(Lane first, Lane second) {
    return static_cast<Lane>((first < second ? second : first) - lesser_lane(first, second));
}

/// Whichever neighbour is nearest to `left + above - corner`. That is farthest from the corner unless the corner lies
/// between the others, so its distance need not be known when it would not fit in a byte.
Lane paeth_guess(Lane left, Lane above, Lane corner) {
    const Lane from_left = lane_distance(above, corner);
    const Lane from_above = lane_distance(left, corner);
    const Lane beyond = (left < corner ? 0 : 0xFF) ^ (above < corner ? 0xFF : 0);
    const Lane from_corner = lane_distance(from_left, from_above) | beyond;
    const Lane other = from_above <= from_corner ? above : corner;
    return from_left <= lesser_lane(from_above, from_corner) ? left : other;
}

/// Adds to each byte what `guess(left, above, corner)` makes of the same byte of the neighbouring pixels.
void unfilter_row(std::span<const Lane> filtered, const Lane* row_above, Lane* row, std::size_t pixel_size,
                  auto guess) {
    std::array<Lane, png_lanes> left{};
    std::array<Lane, png_lanes> corner{};
    for (std::size_t at = 0; at < filtered.size(); at += pixel_size) {
        const Lane* const bytes = &filtered[at];
        for (std::size_t lane = 0; lane < png_lanes; ++lane) {
            const Lane above = row_above[at + lane];
            left[lane] = static_cast<Lane>(bytes[lane] + guess(left[lane], above, corner[lane]));
            corner[lane] = above;
        }
        std::memcpy(row + at, left.data(), png_lanes);
    }
}

}  // namespace

PngRows::PngRows(std::string_view deflated, std::size_t pixel_size) : pixel_size_{pixel_size} {
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(deflated.data()));  // NOLINT(*-const-cast): it reads.
    stream_.avail_in = static_cast<uInt>(deflated.size());
    if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) throw std::bad_alloc{};
}

void PngRows::start(std::size_t size) {
    row_size_ = size;
    for (std::vector<std::uint8_t>* const bytes : {&filtered_, &row_, &above_}) bytes->assign(size + png_lanes, 0);
}

std::span<const std::uint8_t> PngRows::next() {
    stream_.next_out = filtered_.data();
    stream_.avail_out = static_cast<uInt>(1 + row_size_);
    const int status = inflate(&stream_, Z_SYNC_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc{};
    if (stream_.avail_out > 0)
        refuse_damaged(status == Z_DATA_ERROR ? "its compressed data is damaged" : "it has too few pixels");

    std::swap(row_, above_);
    const auto filtered = std::span{filtered_}.subspan(1, row_size_);
    const auto undo = [&](std::size_t step, auto guess) {
        unfilter_row(filtered, above_.data(), row_.data(), step, guess);
    };
    switch (filtered_.front()) {
        case 0: std::ranges::copy(filtered, row_.begin()); break;
        case 1: undo(pixel_size_, [](Lane left, Lane, Lane) { return left; }); break;
        case 2: undo(png_lanes, [](Lane, Lane above, Lane) { return above; }); break;
        case 3:
            undo(pixel_size_, [](Lane left, Lane above, Lane) { return (left & above) + ((left ^ above) >> 1); });
            break;
        case 4:
            undo(pixel_size_, [](Lane left, Lane above, Lane corner) { return paeth_guess(left, above, corner); });
            break;
        default: refuse_damaged("a row has a filter that PNG does not define");
    }
    return std::span{row_}.first(row_size_);
}

}  // namespace skewfall::detail
