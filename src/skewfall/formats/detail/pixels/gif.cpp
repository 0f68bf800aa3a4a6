#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <gif_lib.h>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/patch_canvas.hpp>
#include <support/little_endian.hpp>

namespace skewfall::detail {
namespace {

constexpr GraphicsControlBlock plain_gif_control{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// The rows of a patch, in the order stored.
std::vector<int> gif_rows(const GifImageDesc& patch) {
    std::vector<int> rows;
    const auto pass = [&](int first, int step) {
        for (int row = first; row < patch.Height; row += step) rows.push_back(row);
    };
    pass(0, patch.Interlace ? 8 : 1);
    if (patch.Interlace)
        for (const int step : {8, 4, 2}) pass(step / 2, step);
    return rows;
}

/// How many frames `bytes`, which start between two records, seem to hold. It decodes none of them.
std::size_t gif_frame_count(std::string_view bytes) {
    const auto skip = [&bytes](std::size_t count) { bytes.remove_prefix(std::min(count, bytes.size())); };
    std::size_t frames = 0;
    while (bytes.starts_with('!') || bytes.starts_with(',')) {
        if (bytes.starts_with(',')) {
            const std::uint32_t flags = little_endian(bytes, 9, 1);
            skip(9 + ((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0U));  // Its place, and its own palette.
            ++frames;
        }
        skip(2);
        while (!bytes.empty() && bytes.front() != '\0') skip(1 + little_endian(bytes, 0, 1));
        skip(1);
    }
    return frames;
}

/// Reads record by record, since giflib's DGifSlurp would allocate whatever the file asked for.
class GifDecoder {
public:
    explicit GifDecoder(std::string_view bytes) : left_{bytes} {
        int failure = 0;
        gif_.reset(DGifOpen(this, feed, &failure));
        if (!gif_) refuse(failure);
        frame_count_ = gif_frame_count(left_);
    }

    DecodedImage decode() {
        DecodedImage decoded;
        for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
            if (left_.empty() && canvas_) {
                decoded.warnings.push_back({.severity = Severity::warning,
                                            .message = "the GIF has no end mark, so frames may be missing",
                                            .remedy = "export or copy it again"});
                break;
            }
            skip_padding();
            if (canvas_ && left_.ends_with(';') && left_.find_first_of("!,;") != 0) {
                decoded.warnings.push_back(
                    {.severity = Severity::warning,
                     .message = "the GIF has stray bytes, and any frames after them are left out",
                     .remedy = "export it again"});
                break;
            }
            check(DGifGetRecordType(gif_.get(), &record));
            if (record == EXTENSION_RECORD_TYPE) read_extension();
            if (record == IMAGE_DESC_RECORD_TYPE) read_frame();
        }
        if (!canvas_) refuse_damaged("it has no frames");
        decoded.clip = std::move(*canvas_).take_clip(loops_);
        return decoded;
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int feed(GifFileType* gif, GifByteType* out, int wanted) {
        GifDecoder& self = *static_cast<GifDecoder*>(gif->UserData);
        const std::size_t count = self.left_.copy(reinterpret_cast<char*>(out), static_cast<std::size_t>(wanted));
        self.left_.remove_prefix(count);
        self.read_past_end_ |= std::cmp_less(count, wanted);
        return static_cast<int>(count);
    }

    [[noreturn]] void refuse(int failure) const {
        if (read_past_end_) refuse_cut_short();
        refuse_damaged(failure == D_GIF_ERR_NOT_ENOUGH_MEM ? "there is too little memory" : "its GIF data is damaged");
    }

    void check(int status) const {
        if (status == GIF_ERROR) refuse(gif_->Error);
    }

    /// Some writers put zeros between records. Trailing zeros are kept: the file may still be being written.
    void skip_padding() {
        if (const std::size_t next = left_.find_first_not_of('\0'); next != std::string_view::npos)
            left_.remove_prefix(next);
    }

    void read_extension() {
        int code = 0;
        GifByteType* block = nullptr;  // Its length, then its bytes.
        check(DGifGetExtension(gif_.get(), &code, &block));
        bool counts_loops = false;
        while (block != nullptr) {
            const std::string_view bytes{reinterpret_cast<const char*>(block + 1), block[0]};
            if (code == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control_);
            if (counts_loops && bytes.starts_with('\1')) {
                const Loops repeats = little_endian(bytes, 1, 2);
                loops_ = repeats == 0 ? forever : repeats + 1;
            }
            counts_loops |= code == APPLICATION_EXT_FUNC_CODE && (bytes == "NETSCAPE2.0" || bytes == "ANIMEXTS1.0");
            check(DGifGetExtensionNext(gif_.get(), &block));
        }
    }

    void read_frame() {
        check(DGifGetImageDesc(gif_.get()));
        const GifImageDesc& patch = gif_->Image;
        check_image_size(patch.Width, patch.Height);
        // Some writers state too small a canvas, or none.
        if (!canvas_)
            canvas_.emplace(PixelSize{std::max(gif_->SWidth, patch.Left + patch.Width),
                                      std::max(gif_->SHeight, patch.Top + patch.Height)},
                            frame_count_);

        PatchDisposal disposal = PatchDisposal::keep;
        if (control_.DisposalMode == DISPOSE_BACKGROUND) disposal = PatchDisposal::clear;
        if (control_.DisposalMode == DISPOSE_PREVIOUS) disposal = PatchDisposal::restore;
        canvas_->add({patch.Left, patch.Top, patch.Width, patch.Height}, Milliseconds{10 * control_.DelayTime},
                     disposal, [&](Image& image) { draw_patch(patch, image); });
        control_ = plain_gif_control;
    }

    void draw_patch(const GifImageDesc& patch, Image& image) {
        std::array<Color, 256> palette;
        palette.fill({0, 0, 0});
        if (const ColorMapObject* const map = patch.ColorMap != nullptr ? patch.ColorMap : gif_->SColorMap)
            std::transform(map->Colors, map->Colors + map->ColorCount, palette.begin(),
                           [](GifColorType color) { return Color{color.Red, color.Green, color.Blue}; });

        std::vector<GifPixelType> line(static_cast<std::size_t>(patch.Width));
        const int seen_width = std::min(patch.Width, image.width() - patch.Left);
        for (const int row : gif_rows(patch)) {
            check(DGifGetLine(gif_.get(), line.data(), patch.Width));
            if (patch.Top + row >= image.height()) continue;
            for (int x = 0; x < seen_width; ++x)
                if (const GifPixelType index = line[static_cast<std::size_t>(x)]; index != control_.TransparentColor)
                    image.at(patch.Left + x, patch.Top + row) = palette[index];
        }
    }

    std::string_view left_;
    bool read_past_end_ = false;
    std::size_t frame_count_ = 0;
    std::unique_ptr<GifFileType, Close> gif_;
    std::optional<PatchCanvas> canvas_;
    GraphicsControlBlock control_ = plain_gif_control;  ///< For the next frame.
    Loops loops_ = 1;                                   ///< Unless an extension says otherwise.
};

}  // namespace

DecodedImage decode_gif(std::string_view bytes) { return GifDecoder{bytes}.decode(); }

}  // namespace skewfall::detail
