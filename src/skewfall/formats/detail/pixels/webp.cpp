#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <skewfall/formats/detail/pixels/blend.hpp>
#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <skewfall/formats/detail/pixels/patch_canvas.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// The chunks of a WebP. `bytes` must outlive it.
class WebpFile {
public:
    explicit WebpFile(std::string_view bytes) {
        if (bytes.size() < 12 || bytes.size() - 8 < little_endian(bytes, 4, 4)) refuse_cut_short();
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
        charge(Cost::parts, bytes.size() / 256);  // It lists every chunk.
        demuxer_.reset(WebPDemux(&data));
        if (!demuxer_) refuse_damaged("its chunks are not those of a WebP");
    }

    [[nodiscard]] std::uint32_t get(WebPFormatFeature feature) const { return WebPDemuxGetI(demuxer_.get(), feature); }

    /// The body of the first chunk of `type`. Empty if there is none.
    [[nodiscard]] std::string chunk(const char* type) const {
        WebPChunkIterator found{};
        if (WebPDemuxGetChunk(demuxer_.get(), type, 1, &found) == 0) return {};
        return {found.chunk.bytes, found.chunk.bytes + found.chunk.size};
    }

    /// `number` counts from 1. libwebp walks a list to find the frame.
    [[nodiscard]] WebPIterator frame(std::uint32_t number) const {
        charge(Cost::drawing, number);
        WebPIterator found{};
        if (WebPDemuxGetFrame(demuxer_.get(), static_cast<int>(number), &found) == 0)
            refuse_damaged("it has no frames");
        return found;
    }

private:
    std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer_{nullptr, WebPDemuxDelete};
};

Image decode_webp_frame(const WebPIterator& frame) {
    check_image_size(frame.width, frame.height);
    Image image{{frame.width, frame.height}};
    WebPDecoderConfig config{};
    WebPInitDecoderConfig(&config);
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {.rgba = reinterpret_cast<std::uint8_t*>(image.pixels().data()),
                            .stride = image.width() * static_cast<int>(sizeof(Color)),
                            .size = image.pixels().size_bytes()};
    const VP8StatusCode status = WebPDecode(frame.fragment.bytes, frame.fragment.size, &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc{};
    if (status != VP8_STATUS_OK) refuse_damaged("its pixels are damaged");
    return image;
}

void draw_webp_frame(const WebPIterator& frame, PatchCanvas& canvas) {
    const TexelRect rect{frame.x_offset, frame.y_offset, frame.width, frame.height};
    // As in browsers, the file's background colour is ignored.
    const PatchDisposal disposal =
        frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND ? PatchDisposal::clear : PatchDisposal::keep;
    canvas.add(rect, Milliseconds{frame.duration}, disposal, [&](Image& image) {
        if (!image.contains(rect)) refuse_damaged("one of its frames is outside it");
        const Image patch = decode_webp_frame(frame);
        if (frame.blend_method == WEBP_MUX_NO_BLEND) copy_pixels(patch, patch.rect(), image, rect.x, rect.y);
        else blend_onto(image, patch, rect.x, rect.y, {});
    });
}

DecodedImage decode_webp_animation(const WebpFile& webp) {
    // The time to find all the frames grows with the square of their number.
    constexpr std::uint32_t most_webp_frames = 10'000;
    const std::uint32_t frames = webp.get(WEBP_FF_FRAME_COUNT);
    if (frames > most_webp_frames)
        refuse_image(fmt::format("the animation has more than {} frames", most_webp_frames), "shorten it");
    const PixelSize size{static_cast<int>(webp.get(WEBP_FF_CANVAS_WIDTH)),
                         static_cast<int>(webp.get(WEBP_FF_CANVAS_HEIGHT))};
    PatchCanvas canvas{size, frames};
    for (std::uint32_t number = 1; number <= frames; ++number) draw_webp_frame(webp.frame(number), canvas);
    const Loops plays = webp.get(WEBP_FF_LOOP_COUNT);
    return {.clip = std::move(canvas).take_clip(plays == 0 ? forever : plays)};
}

}  // namespace

PixelSize stated_webp_size(std::string_view bytes) {
    PixelSize size;
    WebPGetInfo(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &size.width, &size.height);
    return size;
}

DecodedImage decode_webp(std::string_view bytes) {
    const WebpFile webp{bytes};
    const WebPIterator first = webp.frame(1);
    const bool moves = (webp.get(WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG) != 0;
    DecodedImage decoded = moves ? decode_webp_animation(webp) : single_frame_image(decode_webp_frame(first));
    decoded.colors.profile = webp.chunk("ICCP");
    decoded.exif = webp.chunk("EXIF");
    return decoded;
}

}  // namespace skewfall::detail
