#include <algorithm>
#include <random>

#include <support/load_scope.hpp>

#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

TEST_CASE_METHOD(SceneFolder, "names and keywords ignore case, and comments may stand anywhere") {
    const auto loaded = load_text(
        "<!-- a -- b --><?xml version='1.0'?><SCENE background=' 1, 2 ,3 '><!-- <Block/> -->"
        "<block POSX=' +2.5 ' <!-- c --> posy='-1e1'></BLOCK><camera FIT='Stretch'/></scene>"
        "<!-- end -->");
    REQUIRE(loaded.diagnostics() == std::vector<Diagnostic>{});
    CHECK(only_block(*loaded).position == glm::vec3{2.5, -10, 0});
    CHECK(loaded->view.background == Color{1, 2, 3});
    CHECK(loaded->view.camera.fit == Fit::stretch);
}

TEST_CASE_METHOD(SceneFolder, "every encoding and line end gives the same names and lines") {
    std::filesystem::copy_file(path() / "atlas.png", path() / u8"é€.png");
    const std::u16string wide = u"<Scene>\r\n<Texture Filename='é€.png'/><!-- 😀 -->\r\n<Block\r\nPosX='5o'/></Scene>";
    const std::string bytes = GENERATE_COPY(values<std::string>({
        "<Scene>\n<Texture Filename='é€.png'/>\n<Block\nPosX='5o'/></Scene>",
        "\xEF\xBB\xBF<Scene>\r<Texture Filename='é€.png'/>\r<Block\rPosX='5o'/></Scene>",
        "<?xml version='1.0' encoding='UTF-16'?><Scene>\n<Texture Filename='é€.png'/>\n<Block\nPosX='5o'/></Scene>",
        "<?xml encoding='Windows-1252'?><Scene>\n<Texture Filename='\xE9\x80.png'/>\n<Block\nPosX='5o'/></Scene>",
        "<?xml encoding='ISO-8859-1'?><Scene>\n<Texture Filename='\xE9&#8364;.png'/>\n<Block\nPosX='5o'/></Scene>",
        "<Scene><!-- caf\xE9 -->\n<Texture Filename='é€.png'/>\n<Block\nPosX='5o'/></Scene>",
        as_utf16(u"\uFEFF" + wide, false),
        as_utf16(u"\uFEFF" + wide, true),
        as_utf16(u"<?xml encoding='UTF-16'?>" + wide, false),
        as_utf16(u"<?xml encoding='UTF-16'?>" + wide, true),
    }));
    check_one_problem(load_text(bytes), "scene.xml:4: error", "PosX=\"5o\" is not a number");
}

TEST_CASE_METHOD(SceneFolder, "a stated charset is used, and names match in any case of any alphabet") {
    const auto [name, start, written] = GENERATE(table<std::u8string, std::string, std::string>({
        {u8"мир.png", "<?xml version='1.0' encoding='windows-1251'?>", "\xCC\xC8\xD0.png"},
        {u8"表.png", "<?xml version='1.0' encoding='Shift_JIS'?>", "\x95\x5C.PNG"},
        {u8"șάÿґ.png", "<?xml version='1.0' encoding='ANSI'?>", "ȘΆŸҐ.png"},
        {u8"\uFFFD.png", "", "\uFFFD.PNG"},
    }));
    std::filesystem::copy_file(path() / "atlas.png", path() / name);
    check_one_problem(load_text(start + "<Scene><Texture Filename='" + written + "'/></Scene>"), "warning",
                      "differs in case");
}

TEST_CASE_METHOD(SceneFolder, "a value in a charset that is not stated is an error at its line") {
    check_one_problem(load_text("<Scene>\n<Texture\nFilename='\xCC\xC8\xD0.png'/></Scene>"), "scene.xml:3: error",
                      "as UTF-8");
    check_one_problem(load_text(as_utf16(u"<Scene/>", GENERATE(false, true))), "scene.xml:1: error", "as UTF-8");
    const auto map = load_text("<Scene><TextMap><Key Char='#'/>\n##\n#\xA7</TextMap></Scene>");
    CHECK(to_string(map.error()).find("scene.xml:3: error") != std::string::npos);
    CHECK(map.error().remedy == "save the file as UTF-8");
}

TEST_CASE_METHOD(SceneFolder, "malformed XML is explained at the line of its cause") {
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<Block PosX=“1”/>", "curly quotes"},
        {"<Block PosX=\"1”/>\n<Block PosX=\"2\"/>", "curly quotes"},
        {"<Block PosX=\"1” PosY=“2\"/>", "curly quotes"},
        {"< Block/>", "\"< Block\""},
        {"<Block></ Block>", "</ Block"},
        {"<Block PosX=1/>", "PosX has no value in quotes"},
        {"<Block PosX='1/>\n<Block PosX='2'/>", "no closing quote"},
        {"<Block PosX='1', PosY='1'/>", "not followed by a space"},
        {"<Block>\n<Block/>", "<Block> is never closed"},
        {"<Block\n<Block/>", "not finished"},
        {"<Block></Blok>", "does not match"},
        {"<!-- oops", "comment is never closed"},
        {"<Block PosX='1' posx='2'/>", "twice"},
    }));
    check_one_problem(load(body), "scene.xml:2: error", words);
}

TEST_CASE_METHOD(SceneFolder, "a file that is not a scene says what it is") {
    check_one_problem(load_scene(path() / "none.xml"), "none.xml: error", "not found");
    check_one_problem(load_scene(path()), "error", "folder");
    check_one_problem(load_scene(path() / "atlas.png"), "atlas.png:1: error", "not an XML file");
    check_one_problem(load_text(""), "scene.xml:1: error", "empty");
    check_one_problem(load_text("<!-- <Scene/> -->"), "error", "no elements");
    check_one_problem(load_text("<Game Size='1'/>"), "error", "<Scene>");
    check_one_problem(load_text("<Scene/>\n<Block/>"), "scene.xml:2: error", "one root");
    check_one_problem(load_text("<Scene Version='2'><Novelty/></Scene>"), "error", "newer");
    CHECK(load_text("<Scene Version='1'/>").diagnostics().empty());
}

TEST_CASE_METHOD(SceneFolder, "a number is all of its text or an error") {
    const std::string bad = GENERATE("", "1,5", "1 2", "0x10", "nan", "inf", "1e999", "+-1", "3px", "1e30");
    check_one_problem(load("<Block PosX='" + bad + "'/>"), "scene.xml:2: error", "PosX");
}

TEST_CASE_METHOD(SceneFolder, "colours are decimal, hexadecimal or short hexadecimal") {
    CHECK(only_block(load_clean("<Block Color='#Ff8000'/>")).color == Color{255, 128, 0});
    CHECK(only_block(load_clean("<Block Color='1.0, 2,3,4'/>")).color == Color{1, 2, 3, 4});
    CHECK(only_block(load_clean("<Block Color='#f80'/>")).color == Color{255, 136, 0});
    CHECK(only_block(load_clean("<Block Color='#F804'/>")).color == Color{255, 136, 0, 68});
    check_one_problem(load("<Block Color='#ff80'/>"), "warning", "invisible");
    for (const std::string bad :
         {"1,2", "256,0,0", "-1,0,0", "0.5,0.5,0.5", "#ff800", "#f8", "#f8g", "#ff800g", "red", "1,2,3,"})
        check_one_problem(load("<Block Color='" + bad + "'/>"), "error", "not a colour");
}

TEST_CASE_METHOD(SceneFolder, "unknown names are warnings that suggest the nearest") {
    check_one_problem(load("<Block\nColour='1,2,3'/>"), "scene.xml:3: warning", "did you mean Color?");
    check_one_problem(load("<Blokc PosX='1'><Oddity/></Blokc>"), "scene.xml:2: warning", "did you mean Block?");
    check_one_problem(load("<Cabinet Zebra='1'/>"), "warning", "Angle, Depth, ShadeX or ShadeY");
    check_one_problem(load("Block PosX='1'/>"), "scene.xml:2: warning", "missing <");
    CHECK(load("<Blokc/>"));
}

TEST_CASE_METHOD(SceneFolder, "an ignored name is a warning even if another element of the same name accepts it") {
    const std::string still = "\n<Block><Animation Filename='atlas.png' Color='#0f0' FlipX='true' Time='5'/></Block>";
    const std::string attribute = GENERATE("Color='#0f0'", "FlipX='true'", "Time='5'");
    const auto loaded = load("<Block><Animation " + attribute + "><Frame TextureUID='1'/></Animation></Block>" + still);
    check_one_problem(loaded, "scene.xml:2: warning", attribute.substr(0, attribute.find('=')) + " in <Animation>");
    CHECK(loaded.diagnostics().front().remedy.find("Flip") == std::string::npos);

    write("part.xml", "<Animation><Frame TextureUID='1'/></Animation>");
    check_one_problem(load("<Block><Animation Filename='part.xml'><Texture Filename='atlas.png'/></Animation></Block>"),
                      "scene.xml:2: warning", "<Texture> in <Animation> is ignored");
}

TEST_CASE_METHOD(SceneFolder, "what an including element overrides is not reported as ignored") {
    write("base.xml", "<Animation Name='a' Loops='2'><Frame TextureUID='1'/></Animation>");
    write("middle.xml", "<Animation Filename='base.xml' Loops='3'/>");
    const std::string block = "<Block><Animation Filename='middle.xml' Name='b' Loops='4'>";
    CHECK(load(block + "<Frame Color='#fff'/></Animation></Block>").diagnostics().empty());
    CHECK(load(block + "</Animation></Block>" + block + "</Animation></Block>").diagnostics().empty());

    write("base.xml", "<Animation><Frame TextureUID='1'/><Frmae/></Animation>");
    check_one_problem(load(block + "<Frame Color='#fff'/></Animation></Block>"), "base.xml:1", "did you mean Frame?");
}

TEST_CASE_METHOD(SceneFolder, "an error does not make the attributes beside it unknown") {
    check_one_problem(load("<Block Texture='lost.png' Tag='a' FlipX='true'/>"), "error", "not found");
    check_one_problem(load("<Block><Animation TextureUID='9' Turn='90'/></Block>"), "error", "unknown id");
}

TEST_CASE_METHOD(SceneFolder, "one run finds every problem, in order, and sums up repeats") {
    const auto loaded = load("<Cabinet Depth='deep'/>\n<Block PosX='a' Dely='1'/>\n" + block_showing("TextureUID='9'"));
    std::vector<int> lines;
    for (const Diagnostic& problem : loaded.diagnostics()) lines.push_back(problem.line);
    CHECK(lines == std::vector{2, 3, 3, 4});

    std::string many;
    for (int count = 0; count < 100; ++count) many += "<Block Pos='1'/>\n";
    const auto repeated = load(many);
    REQUIRE(repeated.diagnostics().size() == 10);
    CHECK(repeated.diagnostics().back().message.ends_with("(and 90 more like it)"));
}

TEST_CASE_METHOD(SceneFolder, "a path is relative to its own file, else to the top one") {
    const auto lasting = [](const char* time) {
        return std::string{"<Animation><Frame TextureUID='1' Time='"} + time + "'/></Animation>";
    };
    const std::string block = "<Block><Animation Filename='art\\outer.xml'/></Block>";
    write("art/outer.xml", "<Animation Filename='inner.xml'/>");
    write("inner.xml", lasting("1"));
    const LoadScope log;
    const SceneFile from_top = load_clean(block);
    CHECK(only_clip(from_top).duration().count() == 1);
    CHECK(std::ranges::count(log.files(), path() / "art/inner.xml") == 1);

    write("art/inner.xml", lasting("2"));
    CHECK(only_clip(load_clean(block)).duration().count() == 2);
}

TEST_CASE_METHOD(SceneFolder, "a name in the wrong case is found, with a warning") {
    write(u8"Été/Idle.xml", "<Animation><Frame TextureUID='1' Time='5'/></Animation>");
    const auto loaded = load("<Block><Animation Filename='éTÉ/idle.XML'/></Block>");
    CHECK(only_clip(*loaded).duration().count() == 5);
    check_one_problem(loaded, "scene.xml:2: warning", "Été/Idle.xml");
}

TEST_CASE_METHOD(SceneFolder, "a bad include is one error, however often it is used") {
    const std::string twice = "<Block><Animation Filename='a.xml' Loops='2'/><Animation Filename='a.xml'/></Block>";
    check_one_problem(load(twice), "scene.xml:2: error", "not found");
    write("a.xml", "<Material/>");
    check_one_problem(load(twice), "scene.xml:2: error", "root is <Animation>");
    write("a.xml", "\n<Animation>");
    check_one_problem(load(twice), "a.xml:2: error", "never closed");
    write("a.xml", "<Animation Filename='./a.xml'/>");
    check_one_problem(load(twice), "a.xml:1: error", "cycle");
    write("a.xml", "<Animation Filename='sub/b.xml' Loops='2'/>");
    write("sub/b.xml", "<Animation Filename='../a.xml'><Frame Time='1' TextureUID='1'/></Animation>");
    check_one_problem(load(twice), "b.xml:1: error", "a.xml -> b.xml -> a.xml");
}

TEST_CASE_METHOD(SceneFolder, "a damaged scene loads or says where it is wrong") {
    const std::string whole =
        "<?xml version='1.0'?><Scene><!-- a --><Camera Window='0,1,1,0'/>\n"
        "<Texture Filename='atlas.png' RefID='1'/><Material RefID='2' Like='1'/>\n" +
        block_showing("TextureUID='2' Rect='0,8,4,0'") + "</Scene>";
    constexpr std::string_view noise = "<>/'\"=!-&0 9\xE2\n";
    std::mt19937 random{2};  // NOLINT(cert-msc*)
    for (int round = 0; round < 400; ++round) {
        std::string text = round % 4 == 0 ? whole.substr(0, 1 + random() % whole.size()) : whole;
        text[random() % text.size()] = noise[random() % noise.size()];
        CAPTURE(text);
        const auto loaded = load_text(text);
        for (const Diagnostic& problem : loaded.diagnostics()) CHECK((problem.line > 0 && !problem.remedy.empty()));
    }
}

}  // namespace
}  // namespace skewfall::test
