#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <utility>

#include <skewfall/formats/image_file.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/tiles.hpp>

#include "mirror.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {
namespace {

constexpr Color look_orange{240, 130, 20};
constexpr Color look_green{30, 200, 60};
constexpr Color look_grey{200, 200, 200};

/// A folder with orange.png, green.png and grey.png in `tiles`.
struct LookFolder : test::Scratch {
    LookFolder() {
        save("tiles/orange.png", look_orange);
        save("tiles/green.png", look_green);
        save("tiles/grey.png", look_grey);
    }

    void save(const std::string& name, const Image& image) const {
        std::filesystem::create_directories((*this / name).parent_path());
        save_png(image, *this / name);
    }
    void save(const std::string& name, Color color) const { save(name, Image{{8, 8}, color}); }

    [[nodiscard]] Result<Theme> load(const std::string& body) const {
        return load_theme(write("tiles/theme.xml", "<Theme>" + body + "</Theme>"));
    }
    [[nodiscard]] Theme load_clean(const std::string& body) const {
        Result<Theme> theme = load(body);
        REQUIRE(theme.diagnostics().empty());
        return std::move(theme).value();
    }
};

Color color_shown(const SharedClip& clip) { return first_picture(clip).at(0, 0) * clip.frames.front().payload.tint; }

Color color_shown(const Scene& scene, Entity entity) {
    const Block block = scene.describe(entity);
    const SharedSprite sprite = scene.art().shared(scene.clip(block.clip).frames.front().payload);
    return pixels_of(sprite).at(0, 0) * sprite.tint * block.color;
}

Image orange_disc() {
    Image disc{{32, 32}};
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 32; ++x)
            if ((2 * x - 31) * (2 * x - 31) + (2 * y - 31) * (2 * y - 31) < 32 * 32) disc.at(x, y) = look_orange;
    return disc;
}

}  // namespace

TEST_CASE_METHOD(LookFolder, "Texture is a look's idle, and Top overrides the sides on top", "[looks]") {
    const Theme theme = load_clean(R"(
        <Block Texture='grey.png'><Sides Color='10,20,30'/><Top Texture='green.png'/></Block>
        <Piece Name='T' Texture='orange.png'><Top Texture='grey.png' Color='255,0,0'/></Piece>
        <Piece Name='S' Color='255,255,0'/>)");
    CHECK(color_shown(theme.generic.idle.front) == look_grey);
    CHECK(color_shown(theme.generic.idle.sides.value()) == Color{10, 20, 30});
    CHECK(color_shown(theme.generic.shine.top.value()) == look_green);
    CHECK(theme.generic.clear.top);
    CHECK(color_shown(look_of(theme, "T", 0).idle.front) == look_orange);
    CHECK(color_shown(look_of(theme, "T", 0).idle.top.value()) == Color{200, 0, 0});
    CHECK(color_shown(look_of(theme, "S", 0).idle.top.value()) == Color{30, 200, 0});

    Art art;
    const auto shows_green = [&](ClipId face) {
        return pixels_of(art.shared(art.clip(face).frames.front().payload)).at(0, 0) == look_green;
    };
    CHECK(std::ranges::any_of(art.face_clips(add_look(art, theme.generic).idle), shows_green));
}

TEST_CASE_METHOD(LookFolder, "a piece shows its own ghost, and its locked art once it has locked", "[looks]") {
    const Theme theme = load_clean(R"(<Piece Name='Dot' Texture='orange.png' Color='255,0,0' Tint='no'>
                                        <Ghost Texture='grey.png'/><Locked Texture='green.png'/></Piece>)");
    test::Mirror mirror{test::file_of({.figures = {{.name = "Dot", .blocks = {{0, 0}}}}}), 1, theme};
    mirror.frame(Milliseconds{1});
    const Scene& scene = mirror.field.scene();
    CHECK(color_shown(scene, mirror.field.piece().blocks().front()) == look_orange);
    CHECK(color_shown(scene, mirror.field.ghost().blocks().front()) == Color{200, 0, 0});
    const rules::Point landing = mirror.game.ghost().value().position;
    mirror.drop(Milliseconds{500});
    CHECK(color_shown(scene, mirror.field.board().block_at(landing)) == look_green);
}

TEST_CASE_METHOD(LookFolder, "the block's locked art serves every figure, tinted unless it says no", "[looks]") {
    const bool tints = GENERATE(true, false);
    const std::string locked = std::string{"<Locked Texture='grey.png'"} + (tints ? "/>" : " Tint='no'/>");
    ThemeArt art{load_clean("<Block Texture='grey.png'>" + locked + "</Block><Piece Name='T' Color='255,0,0'/>")};
    for (const std::string name : {"T", "Unnamed"}) {
        const LookClips clips = art.figure(name, 0, Color{255, 0, 0});
        CHECK(art.art().clip(clips.locked).frames.front().payload.tint * clips.locked_tint ==
              (tints ? Color{255, 0, 0} : Color{}));
    }
    CHECK(load("<Block><Locked/></Block>").error().message == "<Locked> has no art");
}

TEST_CASE_METHOD(LookFolder, "files can be named for a piece's ghost, locked art and connected sheet", "[looks]") {
    save("named/T.png", look_orange);
    save("named/T_locked.png", look_green);
    save("named/ghost_T.png", look_green);
    save("named/S_connected.png", Image{{32, 48}, look_green});
    const Theme theme = load_theme(*this / "named").value();
    const Look tee = look_of(theme, "T", 0);
    CHECK(color_shown(tee.idle.front) == look_orange);
    CHECK(color_shown(tee.locked.value().front) == look_green);
    CHECK(color_shown(tee.ghost.value().front) == faded(look_green, 0.4f));
    CHECK(look_of(theme, "S", 0).idle.connected);
    CHECK(first_picture(look_of(theme, "S", 0).idle.front).size() == PixelSize{8, 8});
}

TEST_CASE_METHOD(LookFolder, "Tint says whether art from an atlas keeps its colours", "[looks]") {
    const Theme shared = load_clean("<Atlas Filename='orange.png'/><Piece Name='T' Tint='no'/><Garbage Tint='no'/>");
    CHECK(color_shown(look_of(shared, "T", 0).idle.front) == look_orange);
    CHECK(color_shown(shared.garbage.idle.front) == look_orange);
    CHECK(hue_distance(color_shown(look_of(shared, "J", 0).idle.front), {88, 140, 255}) < 10);

    save("tiles/named/T.png", look_grey);
    save("tiles/named/S.png", look_grey);
    const Theme named = load_clean("<Atlas Filename='named'/><Piece Name='T' Color='255,0,0' Tint='yes'/>");
    CHECK(color_shown(look_of(named, "T", 0).idle.front) == Color{200, 0, 0});
    CHECK(color_shown(look_of(named, "S", 0).idle.front) == look_grey);
}

TEST_CASE_METHOD(LookFolder, "one Time gives a folder of frames its speed", "[looks]") {
    for (const std::string name : {"T_1", "T_2", "T_clear_1", "T_clear_2"})
        save("tiles/art/" + name + ".png", look_green);
    save("tiles/art/S_strip.png", Image{{24, 8}, look_green});
    const Theme theme = load_clean("<Atlas Filename='art' Time='250'/>");
    CHECK(look_of(theme, "S", 0).idle.front.duration() == Milliseconds{750});
    const Look look = look_of(theme, "T", 0);
    CHECK(look.idle.front.duration() == Milliseconds{500});
    CHECK(look.clear.front.duration() == Milliseconds{500});
}

TEST_CASE_METHOD(LookFolder, "round art gets a ground and solid sides, unless it has sides of its own", "[looks]") {
    save("tiles/disc.png", orange_disc());
    const ThemeClip backed = look_of(load_clean("<Piece Name='T' Texture='disc.png'/>"), "T", 0).idle;
    CHECK(first_picture(backed.front).at(16, 16) == look_orange);
    CHECK(color_summary_of(first_picture(backed.front)).coverage == 1);
    CHECK(color_summary_of(first_picture(backed.sides.value())).coverage == 1);

    const Theme bare = load_clean("<Piece Name='T' Texture='disc.png'><Sides Texture='disc.png'/></Piece>");
    CHECK((first_picture(look_of(bare, "T", 0).idle.front) == orange_disc()));
    save("tiles/glass.png", faded(look_green, 0.5f));
    CHECK_FALSE(look_of(load_clean("<Piece Name='T' Texture='glass.png'/>"), "T", 0).idle.sides);
}

TEST_CASE_METHOD(LookFolder, "a skin is found above a strip of credits", "[looks][skin]") {
    Image sheet{{240, GENERATE(120, 134)}, look_grey};
    constexpr std::array cells{8, 3, 13, 6, 0, 10, 2};
    for (std::size_t i = 0; i < cells.size(); ++i)
        copy_pixels(Image{{30, 30}, tetrominoes[i].color}, {0, 0, 30, 30}, sheet, cells[i] % 8 * 30, cells[i] / 8 * 30);
    save("skin.png", sheet);
    const Theme theme = load_theme(*this / "skin.png").value();
    for (const auto& [name, color] : tetrominoes) CHECK(color_shown(look_of(theme, name, 0).idle.front) == color);
}

}  // namespace skewfall::game
