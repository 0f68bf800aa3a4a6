#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <tools/preview/opened_file.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// Makes the previews of a file that has a theme. They share one copy of the art, so switching between them is cheap.
/// Needs no GL, and need not outlive the file or the previews. A `clip` is an index of `OpenedFile::clips`.
class ThemePreviews {
public:
    /// With no filter, each texture keeps its own.
    explicit ThemePreviews(const OpenedFile& opened, std::optional<Filter> filter = {});

    /// The art that all the previews share.
    [[nodiscard]] const Art& art() const;

    /// A cube that loops the clip from time zero, or the first piece's idle if there is no clip. The period is one
    /// pass, or zero for a still.
    [[nodiscard]] PreviewScene cube(std::optional<std::size_t> clip = {}) const;
    /// The seven pieces, in step with `cube`. For a clip with a role in the theme, each piece plays its own clip of
    /// that role. With no clip, the theme's pieces idle.
    [[nodiscard]] PreviewScene pieces(std::optional<std::size_t> clip = {}) const;
    /// Pieces drop into a well, shine as they lock, and clear their rows. They use the theme's clips, but a `clip` that
    /// has no role in the theme becomes their idle.
    [[nodiscard]] PreviewScene board(std::optional<std::size_t> clip = {}) const;
    /// Every clip, named, on a grid about `aspect` times as wide as it is high.
    [[nodiscard]] PreviewScene contact_sheet(double aspect) const;
    /// The name, the pieces and the board side by side, for a wide picture.
    [[nodiscard]] PreviewScene poster(std::optional<std::size_t> clip = {}) const;

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;  ///< Grows when a clip is first used on pieces.
};

}  // namespace skewfall::preview
