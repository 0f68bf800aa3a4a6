#pragma once

namespace skewfall {

/// Loaders convert an image that has a colour profile, or a gamma far from sRGB's, to sRGB. While this lives, loaders
/// on its thread give the stored values instead. Use it for images that are data:
///
///     const StoredColors as_stored;
///     const Image normals = load_image("normals.png").value();
class StoredColors {
public:
    /// With false, it changes nothing.
    explicit StoredColors(bool wanted = true);
    StoredColors(const StoredColors&) = delete;
    StoredColors& operator=(const StoredColors&) = delete;
    ~StoredColors();

    /// Whether one lives on this thread.
    [[nodiscard]] static bool wanted();

private:
    bool wanted_before_;
};

}  // namespace skewfall
