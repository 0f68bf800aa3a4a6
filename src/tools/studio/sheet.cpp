#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include <skewfall/core/color.hpp>
#include <skewfall/core/utf8.hpp>

#include <tools/studio/sheet.hpp>

namespace skewfall::studio {
namespace {

Image premultiplied_page(Image image) {
    for (Color& pixel : image.pixels()) pixel = premultiplied(pixel);
    return image;
}

/// Makes pages and frames of the textures and rectangles that clips show, each once.
class SheetGatherer {
public:
    explicit SheetGatherer(Sheet& sheet) : sheet_{sheet} {}

    SheetSprite add(const Texture* texture, std::optional<TexelRect> part, Color tint) {
        if (texture == nullptr) return {.tint = tint};
        const auto [page, new_page] = pages_.try_emplace(texture, sheet_.pages.size());
        if (new_page) sheet_.pages.push_back({.name = texture->source, .image = premultiplied_page(texture->image)});

        const TexelRect rect = part.value_or(texture->image.rect());
        const auto [frame, new_frame] =
            frames_.try_emplace({page->second, rect.x, rect.y, rect.width, rect.height}, sheet_.frames.size());
        if (new_frame) sheet_.frames.push_back({.page = page->second, .rect = rect, .size = {rect.width, rect.height}});
        return {frame->second, tint};
    }

private:
    Sheet& sheet_;
    std::map<const Texture*, std::size_t> pages_;
    std::map<std::tuple<std::size_t, int, int, int, int>, std::size_t> frames_;
};

/// True of a clip that is only colours and gaps, as each changing cell of an animated model is.
bool shows_no_picture(const Scene& scene, ClipId clip) {
    return std::ranges::all_of(scene.clip(clip).frames, [&scene](const auto& frame) {
        if (frame.payload.texture == TextureId{}) return true;
        const Texture& texture = scene.texture(frame.payload.texture);
        return texture.source.empty() && texture.image.pixels().size() == 1;
    });
}

Sheet scene_sheet(const Scene& scene) {
    Sheet sheet;
    SheetGatherer gatherer{sheet};
    for (const ClipId id : scene.art().clips()) {
        if (scene.art().is_made_of_others(id)) continue;
        const std::string& name = scene.art().name(id);
        if (name.empty() && shows_no_picture(scene, id)) continue;
        SheetClip clip{.name = name.empty() ? fmt::format("Clip {}", sheet.clips.size() + 1) : name};
        for (const auto& [sprite, duration] : scene.clip(id).frames) {
            const Texture* texture = sprite.texture == TextureId{} ? nullptr : &scene.texture(sprite.texture);
            clip.steps.frames.push_back({gatherer.add(texture, sprite.rect, sprite.tint), duration});
        }
        sheet.clips.push_back(std::move(clip));
    }
    return sheet;
}

Sheet theme_sheet(const std::vector<preview::OpenedClip>& clips) {
    Sheet sheet;
    SheetGatherer gatherer{sheet};
    for (const preview::OpenedClip& source : clips) {
        const auto add_sprite = [&](const SharedSprite& sprite) {
            return gatherer.add(sprite.texture.get(), sprite.rect, sprite.tint * source.tint);
        };
        SheetClip& clip = sheet.clips.emplace_back(SheetClip{.name = source.name});
        for (const auto& [sprite, duration] : source.clip.front.frames)
            clip.steps.frames.push_back({add_sprite(sprite), duration});
        for (const auto& face : {source.clip.sides, source.clip.top, source.clip.connected})
            if (face)
                for (const auto& frame : face->frames) add_sprite(frame.payload);
    }
    return sheet;
}

Sheet atlas_sheet(const Atlas& atlas, const std::vector<preview::OpenedClip>& clips) {
    Sheet sheet;
    for (const AtlasPage& page : atlas.pages)
        sheet.pages.push_back({.name = utf8_of(page.file.filename()),
                               .image = page.premultiplied ? page.image : premultiplied_page(page.image)});
    for (const AtlasFrame& frame : atlas.frames)
        sheet.frames.push_back({frame.name, frame.page, frame.rect, frame.turn, frame.size});
    for (const preview::OpenedClip& source : clips) {
        SheetClip& clip = sheet.clips.emplace_back(SheetClip{.name = source.name});
        for (const auto& [frame, duration] : source.atlas_frames.frames)
            clip.steps.frames.push_back({{.frame = frame}, duration});
    }
    return sheet;
}

/// In reading order, in rows that come to about a square.
void arrange_pages(Sheet& sheet) {
    double area = 0;
    int widest = 0;
    for (const SheetPage& page : sheet.pages) {
        area += static_cast<double>(page.image.width()) * page.image.height();
        widest = std::max(widest, page.image.width());
    }
    const int row_width = std::max(widest, static_cast<int>(1.3 * std::sqrt(area)));
    const int gap = std::max(2, widest / 32);
    TexelRect place{.x = -gap};
    for (SheetPage& page : sheet.pages) {
        place = {place.x + place.width + gap, place.y, page.image.width(), page.image.height()};
        if (place.x + place.width > row_width) place = {0, sheet.size.height + gap, place.width, place.height};
        page.place = place;
        sheet.size = {std::max(sheet.size.width, place.x + place.width),
                      std::max(sheet.size.height, place.y + place.height)};
    }
}

}  // namespace

std::optional<std::size_t> SheetClip::step_of(std::size_t frame) const {
    for (std::size_t i = 0; i < steps.frames.size(); ++i)
        if (steps.frames[i].payload.frame == frame) return i;
    return std::nullopt;
}

std::string Sheet::title_of(const SheetFrame& frame) const {
    const std::string& file = pages[frame.page].name;
    if (frame.name == file || frame.name.ends_with('/' + file) || file.empty()) return frame.name;
    return frame.name.empty() ? file : frame.name + " in " + file;
}

TexelRect Sheet::place_of(const SheetFrame& frame) const {
    const TexelRect& page = pages[frame.page].place;
    return {page.x + frame.rect.x, page.y + frame.rect.y, frame.rect.width, frame.rect.height};
}

std::optional<std::size_t> Sheet::frame_at(UserPoint point) const {
    const auto area_of = [this](std::size_t frame) { return frames[frame].rect.width * frames[frame].rect.height; };
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto [x, y, width, height] = place_of(frames[i]);
        const bool inside = point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
        if (inside && (!found || area_of(i) < area_of(*found))) found = i;
    }
    return found;
}

std::optional<std::size_t> Sheet::clip_with(std::size_t frame) const {
    const auto length_of = [this](std::size_t clip) { return clips[clip].steps.frames.size(); };
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < clips.size(); ++i)
        if (clips[i].step_of(frame) && (!found || length_of(i) < length_of(*found))) found = i;
    return found;
}

Sheet sheet_of(const preview::OpenedFile& opened) {
    Sheet sheet = opened.scene   ? scene_sheet(opened.scene->scene)
                  : opened.atlas ? atlas_sheet(*opened.atlas, opened.clips)
                                 : theme_sheet(opened.clips);
    arrange_pages(sheet);
    return sheet;
}

}  // namespace skewfall::studio
