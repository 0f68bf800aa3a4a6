// Small files that ask for much. Each runs under a small share of the real budget, so that the tests are quick.

#include <string>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/image_file.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <support/load_scope.hpp>

#include <game/modes/mode_file.hpp>
#include <game/replay/rerun.hpp>
#include <game/theme/theme.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

/// `pattern`, with each number below `count` in turn for its `{0}`.
std::string numbered(int count, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
    return text;
}

struct Stranger {
    Scratch folder;

    /// The error that `load` gives for the text, or nothing.
    [[nodiscard]] std::string refusal(auto load, const std::string& text) const {
        constexpr std::uint64_t share = 256;
        const std::filesystem::path file = folder.write("top.xml", text);
        const auto loaded = within_own_limits(file, [&] { return load(file); }, share);
        return loaded ? "" : to_string(loaded.error());
    }

    void check(auto load, const auto& text_of, int few, int many, std::string_view excess) const {
        CHECK(refusal(load, text_of(few)).empty());
        const std::string error = refusal(load, text_of(many));
        CAPTURE(error);
        CHECK(error.find("top.xml: error") != std::string::npos);
        CHECK(error.find(excess) != std::string::npos);
    }
};

TEST_CASE_METHOD(Stranger, "one image under many masks or grids is charged each time") {
    save_png(Image{{256, 256}}, folder / "a.png");
    const auto masks = [](int count) {
        return "<Scene>" + numbered(count, "<Texture Filename='a.png' Mask='{0},0,0'/>") + "</Scene>";
    };
    check(load_scene, masks, 4, 40, "copies");
    const auto grids = [](int count) {
        return "<Scene>" + numbered(count, "<Atlas Filename='a.png' Grid='64' Margin='{0}'/>") + "</Scene>";
    };
    check(load_scene, grids, 4, 40, "1 GiB when decoded");
}

TEST_CASE_METHOD(Stranger, "includes that multiply are refused") {
    folder.write("figure.xml", "<Figure><Block/>" + numbered(100, "<Kick From='0' To='R'/>") + "</Figure>");
    folder.write("set.xml", "<Figures>" + numbered(20, "<Figure Filename='figure.xml'/>") + "</Figures>");
    const auto sets = [](int count) { return "<Game>" + numbered(count, "<Figures Filename='set.xml'/>") + "</Game>"; };
    check(game::load_mode, sets, 1, 100, "limit of work");
}

TEST_CASE_METHOD(Stranger, "frames count each time that they are kept") {
    const auto strips = [](int count) {
        return "<Theme><Block><Animation><Frame Color='9,9,9' Time='1' Count='1000'/></Animation></Block>" +
               numbered(count, "<Piece Name='p{0}'/>") + "</Theme>";
    };
    check(game::load_theme, strips, 1, 100, "8 million");
    const auto cells = [](int side) {
        return fmt::format("<Game Columns='99'><Figure><Rectangle Width='{0}' Height='{0}'/><Animation>", side) +
               numbered(100, "<Frame Color='9,9,9' Time='1'/>") + "</Animation></Figure></Game>";
    };
    check(game::load_mode, cells, 2, 40, "8 million");
}

TEST_CASE_METHOD(Stranger, "includes are 32 deep at most, from whichever end they are read") {
    for (int link = 0; link < 40; ++link)
        folder.write(fmt::format("{}.xml", link), link == 0 ? "<Animation><Frame Color='9,9,9' Time='1'/></Animation>"
                                                            : fmt::format("<Animation Filename='{}.xml'/>", link - 1));
    const auto from = [](int link) {
        return fmt::format("<Scene><Block><Animation Filename='{}.xml'/></Block></Scene>", link);
    };
    CHECK(refusal(load_scene, from(31)).empty());
    CHECK(refusal(load_scene, from(32)).find("more than 32 includes") != std::string::npos);
    const std::string upwards = "<Scene>" + numbered(40, "<Block><Animation Filename='{0}.xml'/></Block>") + "</Scene>";
    CHECK(refusal(load_scene, upwards).find("more than 32 includes") != std::string::npos);
}

TEST_CASE_METHOD(Stranger, "a flood of warnings is cut short, and hides no error") {
    const auto loaded =
        load_scene(folder.write("a.xml", "<Scene>" + numbered(1100, "<x{0}/>") + "<Block PosX='a'/></Scene>"));
    CHECK(!loaded);
    CHECK(loaded.diagnostics().size() == 1001);
}

TEST_CASE("a replay stops when it has done all the work that it may") {
    game::Replay replay = game::new_game({.top_out = rules::TopOut::wipe}, {}, 1);
    replay.outcome.time = game::longest_game;
    game::Rerun rerun{replay, 100'000};
    rerun.skip_to(replay.outcome.time);
    CHECK(rerun.exhausted());
    CHECK(rerun.game().time() < std::chrono::minutes{1});
}

TEST_CASE("text is made printable, and plain text is left alone") {
    CHECK(printable("héros 方块 \\ %s {}") == "héros 方块 \\ %s {}");
    CHECK(printable("\x1b[2J\n\x7f\xC2\x9B") == R"(\u001b[2J\u000a\u007f\u009b)");
    CHECK(printable("a\x9B\xC0\x9B") == "a\uFFFD\uFFFD\uFFFD");
}

}  // namespace
}  // namespace skewfall::test
