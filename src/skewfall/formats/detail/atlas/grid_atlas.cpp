#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/detail/atlas/readers.hpp>

namespace skewfall::detail {

void read_grid_atlas(Atlas pictures, const AtlasGrid& grid, AtlasBuilder& builder) {
    builder.set_format(pictures.format + " grid");
    if (!builder.accepts_grid(pictures.frames.front().size, grid)) return;
    for (AtlasPage& page : pictures.pages) builder.add_page(std::move(page));

    std::size_t count = 0;
    for (const AtlasFrame& picture : pictures.frames) {
        if (builder.full()) return;
        const std::vector<TexelRect> cells = cells_of(picture.rect, grid);
        count = cells.size();
        for (std::size_t cell = 0; cell < count; ++cell) {
            const std::string name =
                pictures.frames.size() == 1 ? std::to_string(cell) : fmt::format("{} {}", cell, picture.name);
            AtlasFrame frame = whole_frame(name, picture.page, cells[cell]);
            frame.duration = picture.duration;
            builder.add_frame(std::move(frame));
        }
    }
    for (std::size_t cell = 0; cell < count && !builder.full(); ++cell) {
        for (AtlasClip clip : pictures.clips) {
            clip.name = clip.name.empty() ? std::to_string(cell) : fmt::format("{} {}", cell, clip.name);
            for (std::size_t& frame : clip.frames) frame = frame * count + cell;
            builder.add_clip(std::move(clip));
        }
    }
}

}  // namespace skewfall::detail
