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

/// How to show a subject. A scene takes neither a `show` nor a `clip`.
struct PreviewOptions {
    std::optional<Show> show;  ///< With none, whatever suits the subject and the clip.
    std::string clip;          ///< The name of one of its clips or frames. May be empty.
    double aspect = 1;         ///< Of the picture.

    // In place of the subject's own.
    std::optional<Preset> projection;
    std::optional<Sides> sides;
    std::optional<Edges> edges;
};

/// A finished picture of a subject: what is in it, and how it is seen.
struct FramedPreview {
    PreviewScene preview_scene;
    View view;
    std::vector<std::string> notes;  ///< Those of the subject's theme, if it has pieces in that theme.
};

/// A scene is seen as its file says, but for what the pose replaces. It fails if the pose names what the subject lacks.
Result<FramedPreview> frame_preview(OpenedFile opened_file, const PreviewOptions& options);

/// Draws it over all of the bound framebuffer, which is `size` pixels in size.
void draw(game::Painter& painter, const FramedPreview& framed, PixelSize size);

}  // namespace skewfall::preview
