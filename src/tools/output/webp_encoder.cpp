#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <string>

#include <fmt/core.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <skewfall/core/diagnostic.hpp>

#include <tools/output/encoders.hpp>

namespace skewfall::output {
namespace {

class WebpEncoder final : public LoopEncoder {
public:
    explicit WebpEncoder(PixelSize size) {
        WebPAnimEncoderOptions options{};
        WebPAnimEncoderOptionsInit(&options);
        options.anim_params = {.bgcolor = 0, .loop_count = 0};
        encoder_.reset(WebPAnimEncoderNew(size.width, size.height, &options));
        if (!encoder_) throw std::bad_alloc{};
        WebPConfigInit(&config_);
        WebPConfigLosslessPreset(&config_, 1);  // Of 9. Higher levels take many times as long, to save little.
    }

    void add(const Image& frame, Milliseconds duration) override {
        WebPPicture picture{};
        WebPPictureInit(&picture);
        const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> owner{&picture, WebPPictureFree};
        picture.use_argb = 1;
        picture.width = frame.width();
        picture.height = frame.height();
        if (WebPPictureImportRGBA(&picture, reinterpret_cast<const std::uint8_t*>(frame.pixels().data()),
                                  frame.width() * static_cast<int>(sizeof(Color))) == 0)
            throw std::bad_alloc{};
        check(WebPAnimEncoderAdd(encoder_.get(), &picture, static_cast<int>(time_.count()), &config_));
        time_ += duration;
    }

    std::string finish() override {
        check(WebPAnimEncoderAdd(encoder_.get(), nullptr, static_cast<int>(time_.count()), nullptr));
        WebPData data{};
        const std::unique_ptr<WebPData, void (*)(WebPData*)> owner{&data, WebPDataClear};
        check(WebPAnimEncoderAssemble(encoder_.get(), &data));
        return {data.bytes, data.bytes + data.size};
    }

private:
    void check(int succeeded) const {
        if (succeeded == 0)
            throw Error{
                {.message = fmt::format("the WebP cannot be made ({})", WebPAnimEncoderGetError(encoder_.get())),
                 .remedy = "ask for a smaller or a shorter one"}};
    }

    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder_{nullptr, WebPAnimEncoderDelete};
    WebPConfig config_{};
    Milliseconds time_{0};
};

}  // namespace

std::unique_ptr<LoopEncoder> open_webp(const LoopShape& shape) {
    if (std::max(shape.size.width, shape.size.height) > WEBP_MAX_DIMENSION)
        throw Error{{.message = fmt::format("a WebP has at most {} pixels on a side", WEBP_MAX_DIMENSION),
                     .remedy = "ask for a smaller one"}};
    return std::make_unique<WebpEncoder>(shape.size);
}

}  // namespace skewfall::output
