#pragma once

#include <string>
#include <string_view>

#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/xml_element.hpp>

// One reader for each family of formats. Each reads the builder's file; `text` is its contents, in UTF-8.
namespace skewfall::detail {

/// Aseprite, TexturePacker, PixiJS and Phaser, with the files that it links.
void read_json_atlas(const std::string& text, AtlasBuilder& builder);

/// A `<TextureAtlas>`: Starling, Sparrow, Kenney, or TexturePacker's generic XML.
void read_starling_atlas(const XmlElement& root, std::string_view text, AtlasBuilder& builder);

/// A Tiled tileset, in XML or JSON.
void read_tiled_atlas(AtlasBuilder& builder);

/// libGDX and Spine, old and new.
void read_libgdx_atlas(std::string_view text, AtlasBuilder& builder);
[[nodiscard]] bool looks_like_libgdx(std::string_view text);

/// Every picture in a folder and those below it. An export in the folder itself gives its frames in place of its
/// sheets. A picture replaces the export's frame of the same name.
void read_folder_atlas(AtlasBuilder& builder, const AtlasOptions& options = {});

/// Cuts each frame of `pictures`, all of which lie whole and have one size. With several, each cell gets their clips.
void read_grid_atlas(Atlas pictures, const AtlasGrid& grid, AtlasBuilder& builder);

}  // namespace skewfall::detail
