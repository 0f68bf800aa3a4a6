#pragma once

#include <skewfall/render/offscreen.hpp>

namespace skewfall::detail {

/// An opaque picture that stays on the GPU, for what is dear to draw and seldom changes.
class Layer {
public:
    /// While it lives, drawing goes to another framebuffer.
    class Binding {
    public:
        explicit Binding(unsigned framebuffer);
        Binding(const Binding&) = delete;
        Binding& operator=(const Binding&) = delete;
        ~Binding();

    private:
        unsigned drawn_;
        unsigned read_;
    };

    explicit Layer(PixelSize size);

    [[nodiscard]] Binding bind() const { return Binding{framebuffer_}; }
    /// Copies it to the bound framebuffer, standing on the bottom edge, `left` pixels from the left one.
    void paste(int left) const;

    [[nodiscard]] PixelSize size() const { return target_.size(); }

private:
    Layer(PixelSize size, const Binding& host);

    Offscreen target_;
    unsigned framebuffer_;
};

}  // namespace skewfall::detail
