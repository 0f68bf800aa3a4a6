#pragma once

#include <memory>

#include <tools/output/loop_format.hpp>

// What `LoopFormat::open` points to.
namespace skewfall::output {

// These two are lossless, alpha included.
[[nodiscard]] std::unique_ptr<LoopEncoder> open_apng(const LoopShape& shape);
[[nodiscard]] std::unique_ptr<LoopEncoder> open_webp(const LoopShape& shape);

// These two run the user's `ffmpeg`. They show what is clear over black.
[[nodiscard]] std::unique_ptr<LoopEncoder> open_mp4(const LoopShape& shape);
[[nodiscard]] std::unique_ptr<LoopEncoder> open_webm(const LoopShape& shape);

}  // namespace skewfall::output
