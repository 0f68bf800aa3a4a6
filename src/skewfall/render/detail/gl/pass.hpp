#pragma once

#include <string_view>

#include <skewfall/core/image.hpp>
#include <skewfall/core/scope.hpp>

namespace skewfall::detail {

class GpuTimer;

/// Names the GL commands that are issued during its life: it is a CPU scope, a debug group for RenderDoc and apitrace
/// where the driver has KHR_debug, and a GPU timer while a profiler wants one. Passes nest.
class Pass {
public:
    /// `name` is a literal.
    explicit Pass(std::string_view name);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

private:
    Scope scope_;
    GpuTimer* timer_;
};

/// While a profiler wants it, counts the pixels that are drawn during its life, for the frame's overdraw. These do not
/// nest.
class PixelCount {
public:
    explicit PixelCount(PixelSize target);
    PixelCount(const PixelCount&) = delete;
    PixelCount& operator=(const PixelCount&) = delete;
    ~PixelCount();

private:
    GpuTimer* timer_;
};

}  // namespace skewfall::detail
