#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <tools/preview/opened_file.hpp>

namespace skewfall::studio {

struct SheetPage {
    std::string name;
    Image image;      ///< Premultiplied.
    TexelRect place;  ///< The page's position on the sheet.
};

struct SheetFrame {
    std::string name;  ///< May be empty.
    std::size_t page = 0;
    TexelRect rect;  ///< As it lies on the page. May be empty.
    AtlasTurn turn = AtlasTurn::none;
    PixelSize size;  ///< Upright and untrimmed.
};

/// What one frame of a clip shows.
struct SheetSprite {
    std::optional<std::size_t> frame;  ///< An index of `Sheet::frames`. With none, plain `tint`.
    Color tint;
};

struct SheetClip {
    std::string name;
    Clip<SheetSprite> steps;

    /// The first step of the clip that shows `frame`.
    [[nodiscard]] std::optional<std::size_t> step_of(std::size_t frame) const;
};

/// The art of any kind of file as its artist knows it: images side by side, frames on them, and clips of those.
struct Sheet {
    PixelSize size;  ///< Encloses all the pages. Empty if there are none.
    std::vector<SheetPage> pages;
    std::vector<SheetFrame> frames;
    std::vector<SheetClip> clips;  ///< In the order of `OpenedFile::clips`, or else a scene's own.

    /// The name of `frame` and of its file, as far as they are known.
    [[nodiscard]] std::string title_of(const SheetFrame& frame) const;

    /// Where `frame` is among the pages.
    [[nodiscard]] TexelRect place_of(const SheetFrame& frame) const;
    /// The smallest frame that has the texel at `point`.
    [[nodiscard]] std::optional<std::size_t> frame_at(UserPoint point) const;
    /// Of the clips that show `frame`, the shortest.
    [[nodiscard]] std::optional<std::size_t> clip_with(std::size_t frame) const;
};

[[nodiscard]] Sheet sheet_of(const preview::OpenedFile& opened);

}  // namespace skewfall::studio
