#include <algorithm>

#include <skewfall/render/detail/frame_atlas.hpp>
#include <skewfall/render/detail/prepared_art.hpp>
#include <skewfall/render/detail/ripmap.hpp>
#include <skewfall/scene/detail/scene_data.hpp>

namespace skewfall::detail {

PreparedArt::PreparedArt(const Scene& scene)
    : art_{data_of(scene)->art_owner}, layout_{std::make_unique<AtlasLayout>(FrameAtlas::known_limit())} {
    const Art& art = data_of(scene)->art;
    layout_->update(art, 1.125);  // So that a few late frames do not have all of them packed again.
    int rows = 0;
    for (std::uint32_t i = 0; i < layout_->count(); ++i)
        rows = std::max<int>(rows, layout_->place(i).y + layout_->place(i).h);
    sheet_ = Image{{layout_->size().width, rows}};
    for (std::uint32_t i = 0; i < layout_->count(); ++i) {
        const Patch& patch = art.patches()[i];
        isolate_frame(art.texture(patch.texture).image, patch.rect, layout_->filter(i), sheet_,
                      {layout_->place(i).x, layout_->place(i).y});
    }
}

PreparedArt::PreparedArt(PreparedArt&&) noexcept = default;
PreparedArt& PreparedArt::operator=(PreparedArt&&) noexcept = default;
PreparedArt::~PreparedArt() = default;

}  // namespace skewfall::detail
