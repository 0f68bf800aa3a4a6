#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <preview/showroom.hpp>
#include <studio/background.hpp>
#include <studio/sheet.hpp>

namespace skewfall::studio {

/// What to open, and how.
struct Request {
    std::filesystem::path file;
    std::optional<Grid> grid;
    std::optional<Filter> filter;  ///< In place of each texture's own.

    bool operator==(const Request&) const = default;
};

/// A file, ready to be shown. It has either a showroom or a scene.
struct Document {
    std::filesystem::path file;
    std::string summary;  ///< "Aseprite JSON · 12 frames"
    std::vector<std::string> notes;
    Sheet sheet;
    std::optional<PixelSize> image;  ///< If it is one that a grid can cut up.

    std::optional<preview::Showroom> showroom;
    std::optional<preview::Exhibit> scene;
    Projection projection;
    std::optional<Camera> camera;  ///< Of a scene that has one of its own.
    Glow background;
};

/// Does all that is slow and needs no GL, on any thread.
Result<Document> open_document(const Request& request);

}  // namespace skewfall::studio
