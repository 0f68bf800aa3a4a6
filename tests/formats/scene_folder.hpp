#pragma once

#include <string>
#include <string_view>

#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {

/// A folder with `atlas.png` in it: 8 by 4 texels, of which (x, y) is the colour (x, y, 0).
class SceneFolder : public Scratch {
public:
    SceneFolder() {
        Image atlas{{8, 4}};
        for (int y = 0; y < atlas.height(); ++y)
            for (int x = 0; x < atlas.width(); ++x)
                atlas.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 0};
        save_png(atlas, path() / "atlas.png");
    }

    Result<SceneFile> load_text(std::string_view text) const { return load_scene(write("scene.xml", text)); }

    /// A scene whose `body` starts on line 2, and in which the atlas is texture 1.
    Result<SceneFile> load(const std::string& body) const {
        return load_text("<Scene>\n" + body + "\n<Texture Filename='atlas.png' RefID='1'/></Scene>");
    }

    /// The same, for one that must have no error or warning.
    [[nodiscard]] SceneFile load_clean(const std::string& body) const {
        Result<SceneFile> loaded = load(body);
        REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
        return std::move(loaded).value();
    }
};

/// A block with one frame, which has `attributes`.
inline std::string block_showing(const std::string& attributes) {
    return "<Block><Animation><Frame Time='10' " + attributes + "/></Animation></Block>";
}

inline Block only_block(const SceneFile& loaded) {
    REQUIRE(loaded.scene.block_count() == 1);
    return loaded.scene.describe(loaded.scene.blocks().front());
}

inline const SpriteClip& only_clip(const SceneFile& loaded) { return loaded.scene.clip(only_block(loaded).clip); }
inline Sprite first_sprite(const SceneFile& loaded) { return only_clip(loaded).frames.front().payload; }

/// Checks that there is just one diagnostic, that its text holds `start` and `words`, and that it has a remedy.
template <class T> void check_one_problem(const Result<T>& result, std::string_view start, std::string_view words) {
    CAPTURE(result.diagnostics(), start, words);
    REQUIRE(result.diagnostics().size() == 1);
    const Diagnostic& problem = result.diagnostics().front();
    CHECK(to_string(problem).find(start) != std::string::npos);
    CHECK(to_string(problem).find(words) != std::string::npos);
    CHECK(!problem.remedy.empty());
}

}  // namespace skewfall::test
