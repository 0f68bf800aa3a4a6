#pragma once

#include <string_view>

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

}  // namespace skewfall::detail
