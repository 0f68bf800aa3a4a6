#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <tools/preview/opened_file.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// The ways of showing a subject that has a theme. Its exhibits share one copy of the art, so going from one to
/// another prepares nothing. It keeps what it needs of the subject, needs no GL, and may be outlived by its exhibits.
/// A `clip` is an index of `OpenedFile::clips`.
class ThemePreviews {
public:
    /// With no filter, each texture keeps its own.
    explicit ThemePreviews(const OpenedFile& opened_file, std::optional<Filter> filter = {});

    /// What all its scenes share.
    [[nodiscard]] const Art& art() const;

    /// The clip over and over, from time zero; with none, the first piece's idle. The period is one pass of it, unless
    /// it is a still.
    [[nodiscard]] PreviewScene cube(std::optional<std::size_t> clip = {}) const;
    /// The seven pieces, in step with `cube`. For a clip with a role in the theme, each piece plays its own of that
    /// role. With no clip, the theme's pieces idle.
    [[nodiscard]] PreviewScene pieces(std::optional<std::size_t> clip = {}) const;
    /// Pieces drop into a well, shine as they lock, and clear their rows. They wear the theme, but for a clip that has
    /// no role in it: that becomes their idle.
    [[nodiscard]] PreviewScene board(std::optional<std::size_t> clip = {}) const;
    /// Every clip, named, on a grid about `aspect` times as wide as it is high.
    [[nodiscard]] PreviewScene contact_sheet(double aspect) const;
    /// The name, the pieces and the board side by side, for a wide picture.
    [[nodiscard]] PreviewScene poster(std::optional<std::size_t> clip = {}) const;

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;  ///< It grows as clips are first put on pieces.
};

}  // namespace skewfall::preview
