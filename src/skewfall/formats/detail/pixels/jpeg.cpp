#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>
#include <string>
#include <utility>

#include <jpeglib.h>
// Its codes are numbered by the version that jpeglib.h defines, so it must come second.
#include <jerror.h>

#include <skewfall/formats/detail/pixels/decoders.hpp>
#include <skewfall/formats/detail/pixels/decoding.hpp>
#include <support/little_endian.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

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
            for (const int marker : {exif_marker, profile_marker})
                jpeg_set_marker_processor(&info, marker, note_marker);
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

    /// The ICC profile, put together from its numbered parts.
    [[nodiscard]] std::string profile() const {
        std::string whole;
        for (const std::string_view part : profile_parts_) whole += part;
        return whole;
    }
    [[nodiscard]] std::string_view exif() const { return exif_; }

    jpeg_decompress_struct info{};

private:
    bool attempt(auto calls) {
        if (setjmp(on_error_) != 0) return false;
        calls();
        return true;
    }

    /// In place of `jpeg_save_markers`, whose time grows with the square of the number of markers.
    static boolean note_marker(j_decompress_ptr source) {
        using namespace std::string_view_literals;
        constexpr std::string_view profile_header = "ICC_PROFILE\0"sv;
        JpegDecoder& self = *static_cast<JpegDecoder*>(source->client_data);
        const std::string_view left{reinterpret_cast<const char*>(source->src->next_input_byte),
                                    source->src->bytes_in_buffer};
        const std::size_t size = std::max(256 * little_endian(left, 0, 1) + little_endian(left, 1, 1), 2U);
        const std::string_view body = size <= left.size() ? left.substr(2, size - 2) : "";
        if (self.exif_.empty() && body.starts_with(exif_header)) self.exif_ = body;
        if (body.starts_with(profile_header) && body.size() > profile_header.size() + 2)
            self.profile_parts_.at(little_endian(body, profile_header.size(), 1)) =
                body.substr(profile_header.size() + 2);
        source->src->skip_input_data(source, static_cast<long>(size));
        return TRUE;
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
    std::string_view exif_;
    std::array<std::string_view, 256> profile_parts_;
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

}  // namespace

PixelSize stated_jpeg_size(std::string_view bytes) {
    JpegDecoder jpeg{bytes};
    jpeg.read_header();
    return jpeg.size();
}

DecodedImage decode_jpeg(std::string_view bytes) {
    JpegDecoder jpeg{bytes};
    const bool has_header = jpeg.read_header();
    if (!jpeg.size().empty()) check_image_size(jpeg.size().width, jpeg.size().height);
    if (!has_header) jpeg.throw_error();

    jpeg_decompress_struct& info = jpeg.info;
    const bool has_inks = info.out_color_space == JCS_CMYK;
    DecodedImage decoded{
        .still = true, .colors = {.profile = jpeg.profile(), .inks = has_inks}, .exif = std::string{jpeg.exif()}};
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
    decoded.clip.frames.push_back({std::move(image)});
    return decoded;
}

}  // namespace skewfall::detail
