#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>

// jpeglib.h must come before jerror.h.
#include <jerror.h>
#include <jpeglib.h>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// Owns libjpeg's decompressor, and turns its errors into exceptions.
class JpegDecoder {
public:
    /// `bytes` must outlive this.
    explicit JpegDecoder(std::string_view bytes) : bytes_{bytes} {
        info.err = jpeg_std_error(&errors_);
        info.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = fail_if_pixels_are_lost;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&info); }

    /// False if it fails. The size may be known even so.
    bool read_header() {
        return attempt([this] {
            jpeg_create_decompress(&info);
            jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
            jpeg_read_header(&info, TRUE);
        });
    }

    /// An error leaves `calls` by longjmp, so they must have no variable with a destructor.
    void run(auto calls) {
        if (!attempt(calls)) throw_error();
    }

    [[noreturn]] void throw_error() {
        if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc{};
        if (errors_.msg_code == JWRN_JPEG_EOF) refuse_cut_short();
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info), message.data());
        refuse_damaged(message.data());
    }

    [[nodiscard]] PixelSize size() const {
        return {static_cast<int>(info.image_width), static_cast<int>(info.image_height)};
    }

    jpeg_decompress_struct info{};

private:
    bool attempt(auto calls) {
        if (setjmp(on_error_) != 0) return false;
        calls();
        return true;
    }

    [[noreturn]] static void fail(j_common_ptr common) {
        std::longjmp(static_cast<JpegDecoder*>(common->client_data)->on_error_, 1);
    }

    /// libjpeg only warns when it invents pixels. The warnings that we allow are about headers and padding.
    static void fail_if_pixels_are_lost(j_common_ptr common, int level) {
        const int code = common->err->msg_code;
        if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM &&
            code != JWRN_NOT_SEQUENTIAL)
            fail(common);
    }

    std::string_view bytes_;
    jpeg_error_mgr errors_{};
    std::jmp_buf on_error_{};
};

/// However few bytes a scan has, it visits every 8 by 8 block, so each scan is charged.
void read_jpeg_scans(JpegDecoder& jpeg) {
    for (int status = JPEG_REACHED_SOS; status != JPEG_REACHED_EOI;) {
        if (status == JPEG_REACHED_SOS) charge(Cost::drawing, bytes_of(jpeg.size()) / sizeof(Color) / 16);
        jpeg.run([&] { status = jpeg_consume_input(&jpeg.info); });
    }
}

/// A JPEG stores inks inverted, so 255 is no ink.
Color color_of_inks(Color inks) { return Color{inks.r, inks.g, inks.b} * Color{inks.a, inks.a, inks.a}; }

}  // namespace

PixelSize stated_jpeg_size(std::string_view bytes) {
    JpegDecoder jpeg{bytes};
    jpeg.read_header();
    return jpeg.size();
}

Image decode_jpeg(std::string_view bytes) {
    JpegDecoder jpeg{bytes};
    const bool has_header = jpeg.read_header();
    if (!jpeg.size().empty()) check_image_size(jpeg.size().width, jpeg.size().height);
    if (!has_header) jpeg.throw_error();

    jpeg_decompress_struct& info = jpeg.info;
    const bool has_inks = info.out_color_space == JCS_CMYK;
    if (!has_inks) info.out_color_space = JCS_EXT_RGBA;
    jpeg.run([&] {
        info.buffered_image = jpeg_has_multiple_scans(&info);
        jpeg_start_decompress(&info);
    });
    if (info.buffered_image == TRUE) read_jpeg_scans(jpeg);

    Image image{jpeg.size()};
    jpeg.run([&] {
        if (info.buffered_image == TRUE) jpeg_start_output(&info, info.input_scan_number);
        for (int y = 0; y < image.height(); ++y) {
            auto* row = reinterpret_cast<JSAMPLE*>(&image.at(0, y));
            jpeg_read_scanlines(&info, &row, 1);
        }
    });
    if (has_inks)
        for (Color& pixel : image.pixels()) pixel = color_of_inks(pixel);
    return image;
}

}  // namespace skewfall::detail
