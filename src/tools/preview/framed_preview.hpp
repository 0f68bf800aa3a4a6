#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tools/preview/opened_file.hpp>
#include <tools/preview/presets.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

enum class Show : std::uint8_t { poster, sheet, cube, pieces, board };

/// How to show a file. A scene takes neither a `show` nor a `clip`.
struct PreviewOptions {
    std::optional<Show> show;  ///< If empty, chosen to suit the file and the clip.
    std::string clip;          ///< The name of a clip or a frame. May be empty.
    double aspect = 1;         ///< The picture's width over its height.

    // These override the file's own settings.
    std::optional<Preset> projection;
    std::optional<double> azimuth;  ///< These two are of an orbit.
    std::optional<double> elevation;
    std::optional<Sides> sides;
    std::optional<Edges> edges;
};

/// A preview scene with the view to draw it in.
struct FramedPreview {
    PreviewScene preview_scene;
    View view;
    std::vector<std::string> notes;  ///< The theme's notes, if the preview shows pieces in that theme.
};

/// A scene keeps its own view, except where `options` override it. Fails if `options` name something that the file
/// lacks.
Result<FramedPreview> frame_preview(OpenedFile opened, const PreviewOptions& options);

/// Draws `framed` over all of the bound framebuffer, which is `size` pixels in size.
void draw(game::Painter& painter, const FramedPreview& framed, PixelSize size);

}  // namespace skewfall::preview
