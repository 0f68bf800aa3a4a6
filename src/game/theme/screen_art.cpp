#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/xml_element.hpp>

#include <game/theme/screen_art.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

/// The least that OpenGL 3.3 allows a texture, so that menus can be drawn on any GPU.
constexpr int longest_panel_side = 1024;

/// The picture that `element` gives by its `Filename`, its `Texture` or an `<Animation>` inside it.
std::optional<SharedClip> read_screen_clip(const XmlElement& element, ArtReader& art) {
    const std::optional<XmlElement> child = element.child("Animation");
    const bool by_file = element.has("Filename");
    if (std::ranges::count(std::array{by_file, element.has("Texture"), child.has_value()}, true) > 1)
        element.error(fmt::format("<{}> has more than one picture", element.name()),
                      "keep one of Filename, Texture and <Animation>");
    if (by_file && !element.path("Filename")) return std::nullopt;
    std::optional<Animation> animation = art.texture(element, by_file ? "Filename" : "Texture");
    if (child) animation = art.animation(*child, forever);
    return animation ? std::optional{std::move(animation->clip)} : std::nullopt;
}

void require_picture(const XmlElement& element) {
    if (!element.has("Texture") && !element.child("Animation")) element.require("Filename");
}

float read_dim(const XmlElement& element) {
    return static_cast<float>(element.number("Dim", {0, 1}).value_or(ThemePicture{}.dim));
}

ThemePicture read_theme_picture(const XmlElement& element, ArtReader& art) {
    require_picture(element);
    const auto fit = element.keyword<PictureFit>("Fit", {{"cover", PictureFit::cover},
                                                         {"contain", PictureFit::contain},
                                                         {"stretch", PictureFit::stretch},
                                                         {"tile", PictureFit::tile}});
    return {read_screen_clip(element, art), fit.value_or(PictureFit::cover), read_dim(element)};
}

bool holds_picture(const std::filesystem::path& file) {
    const Result<FileKind> kind = kind_of(file);
    return kind && (*kind == FileKind::image || *kind == FileKind::atlas);
}

std::shared_ptr<SceneFile> read_backdrop_scene(const XmlElement& element, const std::filesystem::path& file) {
    Result<SceneFile> loaded = load_scene(file);
    element.report(loaded.diagnostics());
    if (!loaded) return nullptr;
    if (world_kind_of(file)) loaded->view.background.reset();  // It has none, so the theme's sky shows.
    return std::make_shared<SceneFile>(std::move(*loaded));
}

PictureFit read_scene_fit(const XmlElement& element) {
    return element.keyword<PictureFit>("Fit", {{"cover", PictureFit::cover}, {"contain", PictureFit::contain}})
        .value_or(PictureFit::cover);
}

/// A part of one colour needs no texture, which is much quicker to draw without a GPU.
SharedSprite panel_part(const Image& whole, TexelRect rect, Color tint, Filter filter) {
    Image part = part_of(whole, rect);
    const Color first = part.at(0, 0);
    if (std::ranges::count(part.pixels(), first) == std::ssize(part.pixels())) return {.tint = first * tint};
    return {.texture = std::make_shared<const Texture>(Texture{std::move(part), filter}), .tint = tint};
}

Typeface read_typeface(const XmlElement& element, std::string_view attribute) {
    const std::optional<std::filesystem::path> file = element.path(attribute);
    if (!file) return {};
    const Result<Typeface> loaded = load_typeface(*file);
    if (!loaded) {
        element.reject(attribute, "cannot be used: " + loaded.error().message, loaded.error().remedy);
        return {};
    }
    element.report(loaded.diagnostics());
    return *loaded;
}

}  // namespace

ThemeBackdrop read_backdrop(const XmlElement& element, ArtReader& art) {
    if (const auto file = element.path("Filename"); file && !holds_picture(*file))
        return {.file = read_backdrop_scene(element, *file),
                .picture = {.fit = read_scene_fit(element), .dim = read_dim(element)}};
    ThemeBackdrop backdrop{.picture = read_theme_picture(element, art),
                           .tile_scale = static_cast<float>(element.number("Scale", {0.05, 64}).value_or(1))};
    if (element.has("Scale") && backdrop.picture.fit != PictureFit::tile)
        element.reject("Scale", "is ignored, since the picture is not tiled", "add Fit=\"tile\"", Severity::warning);
    return backdrop;
}

ThemePicture read_well(const XmlElement& element, ArtReader& art) { return read_theme_picture(element, art); }

ThemeWalls read_walls(const XmlElement& element, ArtReader& art) {
    ThemeWalls walls{.clip = read_screen_clip(element, art)};
    const double usual = walls.clip ? 0.5 : walls.thickness;
    walls.thickness = static_cast<float>(element.number("Thickness", {0.2, 1}).value_or(usual));
    return walls;
}

std::optional<PanelArt> read_panel(const XmlElement& element, ArtReader& art) {
    require_picture(element);
    const std::optional<int> border = element.integer("Border", {1, longest_panel_side});
    PanelArt panel;
    panel.width = static_cast<float>(element.number("Width", {1, 32}).value_or(panel.width));
    const std::optional<SharedClip> clip = read_screen_clip(element, art);
    if (!clip) return std::nullopt;
    if (clip->frames.size() > 1)
        element.warn("a panel shows only the first frame of its picture", "give it a still one");

    const SharedSprite& sprite = clip->frames.front().payload;
    Image image = pixels_of(sprite);
    const auto [shorter, longer] = std::minmax({image.width(), image.height()});
    if (shorter < 3 || longer > longest_panel_side) {
        element.error(fmt::format("the panel's picture is {}x{}", image.width(), image.height()),
                      fmt::format("make each side from 3 to {} texels", longest_panel_side));
        return std::nullopt;
    }
    panel.border = border.value_or(shorter / 3);
    if (2 * panel.border >= shorter) {
        element.reject("Border", "leaves the picture no middle", fmt::format("make it {} or less", (shorter - 1) / 2));
        return std::nullopt;
    }
    image = turned_frame(image, image.rect(), sprite.turn);
    const std::array xs{0, panel.border, image.width() - panel.border, image.width()};
    const std::array ys{0, panel.border, image.height() - panel.border, image.height()};
    for (std::size_t y = 0; y < 3; ++y)
        for (std::size_t x = 0; x < 3; ++x)
            panel.parts[3 * y + x] = panel_part(image, {xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]},
                                                sprite.tint, sprite.texture->filter);
    return panel;
}

FontFamily read_font(const XmlElement& element) {
    element.require("Filename");
    return {read_typeface(element, "Filename"), read_typeface(element, "Bold"),
            static_cast<float>(element.number("Scale", {0.5, 1.5}).value_or(1))};
}

}  // namespace skewfall::game
