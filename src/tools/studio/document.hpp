#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tools/preview/framing.hpp>
#include <tools/preview/theme_previews.hpp>
#include <tools/studio/background.hpp>
#include <tools/studio/sheet.hpp>

namespace skewfall::studio {

/// What to open, and how.
struct Request {
    std::filesystem::path file;
    std::optional<AtlasGrid> grid;
    std::optional<Filter> filter;  ///< Overrides each texture's own filter.

    bool operator==(const Request&) const = default;
};

/// A file, ready to be shown. It has either `previews` or `scene`.
struct Document {
    std::filesystem::path file;
    std::string summary;  ///< "Aseprite JSON · 12 frames"
    std::vector<std::string> notes;
    Sheet sheet;
    std::optional<PixelSize> image;  ///< The image's size, if a grid can cut the file up.
    AtlasGrid likely_grid;           ///< A first guess at the image's cells.

    std::optional<preview::ThemePreviews> previews;
    std::shared_ptr<const game::Theme> theme;  ///< Set with `previews`.
    bool is_theme_file = false;                ///< The file is a `<Theme>`, and not only art.
    std::shared_ptr<preview::PreviewScene> scene;
    std::optional<preview::Framing> framing;  ///< Set with `scene`.
    Projection projection;
    FaceStyle faces;
    std::optional<Light> light;
    Glow background;

    /// The scene, if there is one. A theme's samples stand up.
    [[nodiscard]] preview::Subject subject() const {
        return framing ? framing->subject() : preview::Subject{.up = UpAxis::y};
    }
    /// The box round the scene's blocks. Empty if there is no scene.
    [[nodiscard]] Box bounds() const { return subject().bounds; }

    /// Whether there are any blocks for a projection to draw.
    [[nodiscard]] bool has_blocks() const { return previews || !bounds().empty(); }
};

/// Loads the file and prepares its art. Needs no GL, and may run on any thread.
Result<Document> open_document(const Request& request);

}  // namespace skewfall::studio
