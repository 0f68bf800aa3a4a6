#pragma once

#include <array>

namespace skewfall::bench {

/// The yardstick: a clear and one quad over the whole target, with a filtered texture, in raw OpenGL.
/// Make a Renderer first.
class Floor {
public:
    Floor();
    Floor(const Floor&) = delete;
    Floor& operator=(const Floor&) = delete;
    ~Floor();

    /// Draws over `bench_target` pixels of the bound framebuffer.
    void draw() const;

private:
    unsigned program_;
    unsigned vertex_array_ = 0;
    unsigned texture_ = 0;
};

}  // namespace skewfall::bench
