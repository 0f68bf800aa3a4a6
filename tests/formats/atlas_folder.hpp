#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <skewfall/formats/atlas.hpp>

#include "scene_folder.hpp"

namespace skewfall::test {

using Indices = std::vector<std::size_t>;

class AtlasFolder : public SceneFolder {
public:
    Result<Atlas> open(std::string_view text, const std::filesystem::path& name = "sheet.txt") const {
        return load_atlas(write(name, text));
    }

    [[nodiscard]] Atlas open_clean(std::string_view text, const std::filesystem::path& name = "sheet.txt") const {
        Result<Atlas> loaded = open(text, name);
        REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
        return std::move(loaded).value();
    }

    void copy_sheet(const std::filesystem::path& name) const { write(name, read("atlas.png")); }
};

/// Rows of the places on `atlas.png` that a frame's pixels came from, as `xy`; `..` is clear.
inline std::string origins(const Atlas& atlas, std::size_t frame) {
    const Image image = restore_frame(atlas, frame);
    std::string text;
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0) text += "/ ";
        for (int x = 0; x < image.width(); ++x) {
            const Color pixel = image.at(x, y);
            text += pixel.a == 0 ? ".. " : std::to_string(pixel.r) + std::to_string(pixel.g) + ' ';
        }
    }
    text.pop_back();
    return text;
}

inline std::vector<std::string> frame_names(const Atlas& atlas) {
    std::vector<std::string> names(atlas.frames.size());
    std::ranges::transform(atlas.frames, names.begin(), &AtlasFrame::name);
    return names;
}

inline Indices played(const AtlasClip& clip) {
    Indices frames;
    for (const auto& frame : timeline_of(clip).frames) frames.push_back(frame.payload);
    return frames;
}

/// JSON with a line for each of `names`, from line 2. Frame k is the texel (k, 0), and lasts 10 (k + 1) ms if `timed`.
inline std::string json_sheet(const std::vector<std::string>& names, bool timed, const std::string& meta = "",
                              const std::string& rest = "") {
    std::string text = "{\"frames\": {";
    for (std::size_t k = 0; k < names.size(); ++k)
        text += (k == 0 ? "\n\"" : ",\n\"") + names[k] + R"(": {"frame": {"x": )" + std::to_string(k) +
                R"(, "y": 0, "w": 1, "h": 1})" + (timed ? ", \"duration\": " + std::to_string(10 * (k + 1)) : "") + "}";
    return text + "},\n\"meta\": {" + meta + R"("image": "atlas.png"})" + rest + "}";
}

inline std::string tagged_sheet(const std::string& tags) {
    return json_sheet({"a", "b", "c", "d"}, true, "\"frameTags\": [" + tags + "], ");
}

/// One trimmed, turned frame called é in each format that can hold one.
inline const std::vector<std::string> turned_frame_files{
    R"({"frames": [{"filename": "é", "frame": {"x": 1, "y": 1, "w": 2, "h": 3}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 3, "h": 4}}],
        "meta": {"image": "atlas.png", "scale": "0.5"}})",
    R"({"textures": [{"image": "atlas.png", "frames": [{"filename": "é", "frame": {"x": 1.5, "y": 1, "w": 2, "h": 3},
        "rotated": true, "spriteSourceSize": {"x": 1, "y": 0}, "sourceSize": {"w": 3, "h": 4}}]}]})",
    R"(<!-- first --><?xml version="1.0"?>
       <TextureAtlas imagePath="atlas.png"><SubTexture name="é" x="1" y="1.0" width="3" height="2" rotated="true"
       frameX="-1" frameY="-0" frameWidth="3" frameHeight="4" pivotX="2"/></TextureAtlas>)",
    R"(<TextureAtlas imagePath="atlas.png"><sprite n="é" x="1" y="1" w="3" h="2" oX="1" oW="3" oH="4" r="y"/>
       </TextureAtlas>)",
    R"(<!-- Created with Free texture packer --><TextureAtlas imagePath="atlas.png">
       <sprite n="é" x="1" y="1" w="2" h="3" oX="1" oW="3" oH="4" r="y"/></TextureAtlas>)",
    "atlas.png\nsize:8,4\né\nbounds:1,1,2,3\noffsets:1,1,3,4\nrotate:270\n",
    "\natlas.png\nformat: RGBA8888\né\n rotate: 270\n xy: 1, 1\n size: 2, 3\n orig: 3, 4\n offset: 1, 1\n index: -1",
};

inline const std::string keyed_tileset = R"(<tileset version="1.10" tilewidth="2" tileheight="1" margin="1" spacing="1"
    columns="9"><image source="atlas.png" trans="010100" width="99"/>
    <tile id="1"><animation><frame tileid="3" duration="80"/><frame tileid="0" duration="0"/>
    <frame tileid="2" duration="5"/></animation></tile></tileset>)";

}  // namespace skewfall::test
