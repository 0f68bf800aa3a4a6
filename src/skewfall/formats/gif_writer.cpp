#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

#include <gif_lib.h>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/formats/detail/pixels/palette.hpp>
#include <skewfall/formats/detail/pixels/rectangles.hpp>
#include <skewfall/formats/gif_writer.hpp>
#include <support/files.hpp>

namespace skewfall {

namespace {

constexpr int largest_gif_number = 65535;

/// Whether the pixel lies between clear pixels and ones that are over twice as opaque, as outside a smooth edge.
bool is_fringe(const Image& image, int x, int y) {
    const TexelRect near = detail::clipped_to(image, {x - 1, y - 1, 3, 3});
    std::uint8_t least = 255;
    std::uint8_t most = 0;
    for (int row = near.y; row < near.y + near.height; ++row)
        for (int column = near.x; column < near.x + near.width; ++column) {
            least = std::min(least, image.at(column, row).a);
            most = std::max(most, image.at(column, row).a);
        }
    return least == 0 && 2 * image.at(x, y).a < most;
}

Image with_whole_alpha(const Image& image) {
    Image whole{image.size()};
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const Color pixel = image.at(x, y); pixel.a >= 128 || (pixel.a > 0 && !is_fringe(image, x, y)))
                whole.at(x, y) = {pixel.r, pixel.g, pixel.b};
    return whole;
}

/// Whether `after` is clear anywhere that `before` is not, which a patch cannot draw.
bool uncovers(const Image& before, const Image& after) {
    return !std::ranges::equal(before.pixels(), after.pixels(), [](Color old, Color now) { return now.a >= old.a; });
}

}  // namespace

/// Holds one frame back, because its time and its disposal depend on the next.
class GifWriter::Encoder {
public:
    explicit Encoder(PixelSize size) : canvas_{size}, gif_{EGifOpen(&bytes_, append, nullptr)} {
        if (!gif_) throw std::bad_alloc{};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), 3, "\1\0\0"));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const Image& frame, Milliseconds duration) {
        detail::expect(frame.size() == canvas_.size(), "GifWriter::add: expected a frame of the writer's size");
        Image next = with_whole_alpha(frame);
        if (first_.size().empty()) first_ = next;
        else if (next != held_) write_held(uncovers(held_, next));
        held_ = std::move(next);
        held_time_ += duration;
    }

    std::string finish() {
        detail::expect(!held_.size().empty(), "GifWriter: expected a frame");
        write_held(uncovers(held_, first_));  // Not every viewer clears the canvas between loops.
        gif_.reset();
        return std::move(bytes_);
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int append(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    }

    /// Writing to memory fails only when memory runs out.
    static void check(int status) {
        if (status == GIF_ERROR) throw std::bad_alloc{};
    }

    void write_held(bool then_clear) {
        std::int64_t ticks = std::max(held_time_ + tick / 2, shortest_frame) / tick;
        held_time_ -= ticks * tick;
        constexpr int long_stretch = 60000;
        for (; ticks > largest_gif_number; ticks -= long_stretch) write_patch(long_stretch, false);
        write_patch(static_cast<int>(ticks), then_clear);
    }

    /// Writes the patch that turns the canvas into the held frame.
    void write_patch(int ticks, bool then_clear) {
        const TexelRect whole = held_.rect();
        const TexelRect rect = then_clear || patches_ == 0 ? whole : changed_rect();
        std::vector<Color> changed;
        for (int y = rect.y; y < rect.y + rect.height; ++y)
            for (int x = rect.x; x < rect.x + rect.width; ++x)
                if (changed_at(x, y)) changed.push_back(held_.at(x, y));
        const detail::IndexedPixels indexed = detail::index_colors(changed, 255);
        const auto unchanged = static_cast<GifPixelType>(indexed.palette.size());

        write_heading(rect, indexed.palette,
                      {then_clear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, ticks, unchanged});
        auto next_index = indexed.indices.begin();
        std::vector<GifPixelType> line;
        for (int y = rect.y; y < rect.y + rect.height; ++y) {
            line.clear();
            for (int x = rect.x; x < rect.x + rect.width; ++x)
                line.push_back(changed_at(x, y) ? *next_index++ : unchanged);
            check(EGifPutLine(gif_.get(), line.data(), rect.width));
        }
        canvas_ = then_clear ? Image{held_.size()} : held_;
        ++patches_;
    }

    void write_heading(TexelRect rect, const std::vector<Color>& palette, const GraphicsControlBlock& control) {
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));

        std::array<GifColorType, 256> colors{};
        std::ranges::transform(palette, colors.begin(),
                               [](Color color) { return GifColorType{color.r, color.g, color.b}; });
        const int bits = std::max(static_cast<int>(std::bit_width(palette.size())), 1);
        const ColorMapObject map{1 << bits, bits, false, colors.data()};
        check(EGifPutImageDesc(gif_.get(), rect.x, rect.y, rect.width, rect.height, false, &map));
    }

    [[nodiscard]] bool changed_at(int x, int y) const { return held_.at(x, y) != canvas_.at(x, y); }

    [[nodiscard]] TexelRect changed_rect() const {
        return detail::bounds_where(held_.size(), [this](int x, int y) { return changed_at(x, y); });
    }

    Image canvas_;  ///< What a viewer shows before the held frame, ignoring palette errors.
    Image first_;
    Image held_;
    Milliseconds held_time_{0};  ///< The held frame's time, plus the remainder from rounding.
    int patches_ = 0;
    std::string bytes_;
    std::unique_ptr<GifFileType, Close> gif_;
};

GifWriter::GifWriter(PixelSize size) {
    detail::expect(!size.empty() && std::max(size.width, size.height) <= largest_gif_number,
                   "GifWriter: expected sides from 1 to 65,535");
    encoder_ = std::make_unique<Encoder>(size);
}

GifWriter::GifWriter(GifWriter&&) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&&) noexcept = default;
GifWriter::~GifWriter() = default;

void GifWriter::add(const Image& frame, Milliseconds duration) {
    detail::expect(encoder_ != nullptr, "GifWriter::add: expected a writer that has not been saved");
    encoder_->add(frame, duration);
}

std::string GifWriter::finish() && {
    detail::expect(encoder_ != nullptr, "GifWriter: expected a writer that has not been ended");
    return std::exchange(encoder_, nullptr)->finish();
}

void GifWriter::save(const std::filesystem::path& file, bool force) && {
    write_file(file, std::move(*this).finish(), {gif_output, force});
}

}  // namespace skewfall
