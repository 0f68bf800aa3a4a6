#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <skewfall/core/image.hpp>
#include <skewfall/core/time.hpp>
#include <support/output_rule.hpp>

namespace skewfall::output {

/// Turns frames into the bytes of a file that loops. It needs no GL, and compresses each frame as it comes.
/// Its calls throw Error.
class LoopEncoder {
public:
    LoopEncoder() = default;
    LoopEncoder(const LoopEncoder&) = delete;
    LoopEncoder& operator=(const LoopEncoder&) = delete;
    virtual ~LoopEncoder() = default;

    /// `frame` must have the size of the loop.
    virtual void add(const Image& frame, Milliseconds duration) = 0;
    /// Call it once, after at least one frame.
    [[nodiscard]] virtual std::string finish() = 0;
};

struct LoopShape {
    PixelSize size;
    int video_rate = 50;  ///< Frames a second. A video repeats each frame for as long as it lasts.
};

struct LoopFormat {
    const char* label;  ///< For a menu.
    std::string_view extension;
    OutputKind kind;
    bool is_video;
    /// Throws Error if the format cannot hold that shape, or needs a program that is missing.
    std::unique_ptr<LoopEncoder> (*open)(const LoopShape& shape);
};

/// GIF is the first.
[[nodiscard]] std::span<const LoopFormat> loop_formats();

/// The format that the extension of `file` names, in any case. Null if there is none.
[[nodiscard]] const LoopFormat* loop_format_of(const std::filesystem::path& file);

}  // namespace skewfall::output
