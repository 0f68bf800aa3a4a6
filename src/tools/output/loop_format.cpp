#include <algorithm>
#include <array>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/gif_writer.hpp>
#include <support/words.hpp>

#include <tools/output/encoders.hpp>
#include <tools/output/loop_format.hpp>

namespace skewfall::output {
namespace {

class GifEncoder final : public LoopEncoder {
public:
    explicit GifEncoder(PixelSize size) : writer_{size} {}

    void add(const Image& frame, Milliseconds duration) override { writer_.add(frame, duration); }
    std::string finish() override { return std::move(writer_).finish(); }

private:
    GifWriter writer_;
};

std::unique_ptr<LoopEncoder> open_gif(const LoopShape& shape) { return std::make_unique<GifEncoder>(shape.size); }

constexpr std::array all_loop_formats{
    LoopFormat{"GIF", ".gif", gif_output, false, open_gif},
    LoopFormat{"APNG", ".apng", png_output, false, open_apng},
    LoopFormat{"WebP", ".webp", {"a WebP", "RIFF????WEBP"}, false, open_webp},
    LoopFormat{"MP4", ".mp4", {"an MP4 video", "????ftyp"}, true, open_mp4},
    LoopFormat{"WebM", ".webm", {"a WebM video", "\x1A\x45\xDF\xA3"}, true, open_webm},
};

}  // namespace

std::span<const LoopFormat> loop_formats() { return all_loop_formats; }

const LoopFormat* loop_format_of(const std::filesystem::path& file) {
    const std::span<const LoopFormat> formats = loop_formats();
    const auto found = std::ranges::find(formats, lower_case(utf8_of(file.extension())), &LoopFormat::extension);
    return found == formats.end() ? nullptr : &*found;
}

}  // namespace skewfall::output
