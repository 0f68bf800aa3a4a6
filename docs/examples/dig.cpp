// A dig-and-build game: dig blocks out of the hills, and build over all the water. Give it dig.xml.
// Save that file, or one of the tiles that it names, and the game follows.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <sstream>

#include <skewfall/skewfall.hpp>

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

struct Level {
    std::string name;
    std::vector<std::string> rows;

    bool operator==(const Level&) const = default;
};

/// All that dig.xml says, with the files that it names.
struct Assets {
    Atlas tiles;
    Sound dig, build, win;
    std::vector<Level> levels;
};

/// Loads the file that an attribute names. Its problems join those of the XML.
template <class T> T load_named(const XmlElement& element, const char* attribute, auto load) {
    const auto file = element.require(attribute) ? element.path(attribute) : std::nullopt;
    if (!file) return {};
    const Result<T> loaded = load(*file);
    element.report(loaded.diagnostics());
    return loaded ? *loaded : T{};
}

Assets read_assets(const XmlElement& root) {
    Assets assets{.tiles = load_named<Atlas>(root, "Tiles", [](const auto& file) { return load_atlas(file); }),
                  .dig = load_named<Sound>(root, "DigSound", load_sound),
                  .build = load_named<Sound>(root, "BuildSound", load_sound),
                  .win = load_named<Sound>(root, "WinSound", load_sound),
                  .levels = {}};
    for (const XmlElement& element : root.children("Level")) {
        Level& level = assets.levels.emplace_back(Level{element.text("Name").value_or("Untitled"), {}});
        std::istringstream text{element.content()};
        for (std::string row; text >> row;) level.rows.push_back(row);
        if (element.content().find_first_not_of("0123456789~ \t\n") != std::string::npos)
            element.error("the level has an unknown character", "use digits for the ground and ~ for water");
        if (element.content().find('~') == std::string::npos) element.error("the level has no water", "add a ~");
    }
    for (const char* name : {"grass", "rock", "sand"})
        if (!find_frame(assets.tiles, name))
            root.error(std::string{"there is no tile called "} + name, "add it to the Tiles");
    if (!find_clip(assets.tiles, "water")) root.error("there is no animation called water", "add it to the Tiles");
    if (assets.levels.empty()) root.error("there are no levels", "add a <Level>");
    return assets;
}

struct Water {};  ///< A component that marks what must be covered.

/// One level in play. Every level's scene shares one Art.
class World {
public:
    World(const Art& art, AtlasArt& tiles, const Level& level) : scene{art}, rock_{tiles.clip("rock")} {
        TextMap ground{.layers = {{.rows = level.rows}}};
        ground.legend.push_back({U'~', {.color = {80, 200, 240}, .clip = tiles.clip("water")}});
        for (int height = 0; height <= 9; ++height) {
            const auto digit = static_cast<char32_t>(U'0' + height);
            ground.legend.push_back({digit, {.clip = tiles.clip(height == 0 ? "sand" : "grass")}, height, height});
            if (height > 0) ground.legend.push_back({digit, {.clip = rock_}, 0, height - 1});
        }
        std::vector<Entity> made;
        static_cast<void>(spawn(scene, voxels_of(ground).value(), {0, 0, 0}, &made));
        for (const Entity block : made)
            if (scene.describe(block).clip == tiles.clip("water")) scene.add<Water>(block);
        view.camera = camera_framing(scene, view.projection);
        view.camera.window.bottom -= 0.8;  // Room for the help text.
        cursor_ = scene.spawn({.color = clear_color});
    }

    /// Finds the block at `place`, and has the cursor pulse around it.
    void point_at(UserPoint place) {
        static const Clip<float> pulse{.frames = {{1.04f, 400ms}, {1.14f, 400ms}}, .loops = forever};
        aim_ = pick(scene, view, place, [this](Entity block) { return block != cursor_; });
        scene.set_color(cursor_, aim_ ? Color{255, 255, 255, 90} : clear_color);
        if (!aim_) return;
        const float size = interpolate(pulse, scene.time(), Easing::in_out);
        scene.set_size(cursor_, glm::vec3{size});
        scene.move_to(cursor_, scene.position(aim_->block) + glm::vec3{0, 0, (size - 1) / 2});
    }

    /// The lowest layer cannot be dug.
    bool dig() {
        if (!aim_ || scene.position(aim_->block).z < 1) return false;
        scene.destroy(aim_->block);
        ++carried;
        return true;
    }

    bool build() {
        if (!aim_ || carried == 0) return false;
        scene.spawn({.position = scene.position(aim_->block) + glm::vec3{aim_->normal}, .clip = rock_});
        --carried;
        return true;
    }

    [[nodiscard]] int open_water() {
        int open = 0;
        for (const auto& [block, water] : scene.with<Water>()) {
            const Entity above = scene.block_at(glm::ivec3{scene.position(block)} + glm::ivec3{0, 0, 1});
            if (!above || above == cursor_) ++open;
        }
        return open;
    }

    Scene scene;
    View view{.projection = upright_isometric(UpAxis::z),
              .background = Color{38, 44, 78},
              .faces = {.edges = Edges::bevelled, .edge_width = 0.03f}};
    int carried = 0;
    std::optional<Milliseconds> won_at;

private:
    ClipId rock_;
    Entity cursor_;
    std::optional<Pick> aim_;
};

void handle_clicks(World& world, const Frame& frame, Audio& audio, const Assets& assets) {
    for (const auto& [time, event] : frame.events) {
        const auto* click = std::get_if<ButtonChanged>(&event);
        if (click == nullptr || !click->pressed) continue;
        world.point_at(to_user(world.view.camera, frame.size, click->position));
        if (click->button == PointerButton::left && world.dig()) audio.play(assets.dig);
        if (click->button == PointerButton::right && world.build()) audio.play(assets.build, {.pitch = 1.2f});
    }
}

void pan(Camera& camera, const Frame& frame, Seconds step) {
    double x = (frame.held(Key::right) ? 1 : 0) - (frame.held(Key::left) ? 1 : 0);
    for (const Pad& pad : frame.pads)
        if (std::abs(pad.sticks[0].x) > 0.2f) x += pad.sticks[0].x;
    camera.window.left += 6 * x * step.count();
    camera.window.right += 6 * x * step.count();
}

void draw_hud(Canvas& canvas, const Frame& frame, World& world, const Sprite& rock, const std::string& title) {
    const auto width = static_cast<float>(frame.size.width);
    const auto height = static_cast<float>(frame.size.height);
    const TextStyle large{.size = 26, .weight = FontWeight::extrabold, .tabular = true};
    canvas.rect({16, 16, 250, 96}, {.color = {8, 8, 24, 170}, .radius = 12});
    canvas.text({32, 50}, title, large);
    canvas.sprite(world.scene.art(), rock, {32, 64, 32, 32});
    canvas.text({74, 90}, std::to_string(world.carried), large);
    canvas.text({250, 88}, std::to_string(world.open_water()) + " to cover", {.size = 18, .align = TextAlign::right});
    canvas.text({width / 2, height - 20}, "Cover all the water. Left click digs, right click builds, arrows pan.",
                {.size = 18, .color = {190, 196, 230}, .align = TextAlign::centre});
    if (!world.won_at) return;
    static const Clip<float> slide{.frames = {{-50.0f, 400ms}, {80.0f, 1ms}}};
    canvas.text({width / 2, interpolate(slide, frame.time - *world.won_at, Easing::overshoot)}, "Well done!",
                {.size = 48, .weight = FontWeight::extrabold, .color = {255, 220, 120}, .align = TextAlign::centre});
}

void play(const std::filesystem::path& file) {
    Reloader<Assets> reloader{[file] { return load_xml(file, {"Dig"}, read_assets); }};
    Assets assets = reloader.wait().value();
    const Art art;
    AtlasArt tiles{art, assets.tiles};
    std::size_t level = 0;
    World world{art, tiles, assets.levels[level]};

    Window window{{.title = "Dig"}};
    Renderer renderer{window.gl_loader()};
    Canvas canvas;
    Audio audio;
    window.run([&](const Frame& frame) {
        if (std::optional<Assets> saved = reloader.take()) {
            tiles.replace(saved->tiles);
            level %= saved->levels.size();
            if (saved->levels != assets.levels) world = World{art, tiles, saved->levels[level]};
            assets = std::move(*saved);
        }

        for (const auto& [time, event] : frame.events)
            if (event == WindowEvent{KeyChanged{Key::escape, true}}) window.close();
        if (!world.won_at) handle_clicks(world, frame, audio, assets);
        if (!world.won_at && world.open_water() == 0) {
            world.won_at = frame.time;
            audio.play(assets.win);
        }
        if (world.won_at && frame.time > *world.won_at + 2s) {
            level = (level + 1) % assets.levels.size();
            world = World{art, tiles, assets.levels[level]};
        }
        pan(world.view.camera, frame, std::min(frame.time - world.scene.time(), 50ms));
        world.scene.advance_to(frame.time);
        world.point_at(to_user(world.view.camera, frame.size, frame.pointer));

        renderer.draw(world.scene, world.view, frame.size);
        draw_hud(canvas, frame, world, tiles.frame("rock"), assets.levels[level].name);
        for (float y = 140; const Diagnostic& problem : reloader.problems())
            canvas.text({20, y += 24}, to_string(problem), {.color = {255, 130, 140}});
        canvas.flush(frame.size);
    });
}

}  // namespace

int main(int count, char** arguments) try {
    silence_sound_environment();
    if (count != 2) throw std::runtime_error{"usage: dig docs/examples/dig.xml"};
    play(arguments[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
