#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/clip_file.hpp>

#include "scene_folder.hpp"

namespace skewfall::test {
namespace {

Result<Clip<int>> load_numbers(const Scratch& folder, const std::string& text) {
    return load_clip<int>(folder.write("clip.xml", text),
                          [](const XmlElement& frame) { return frame.integer("N").value_or(0); });
}

TEST_CASE_METHOD(Scratch, "a clip holds whatever its reader returns") {
    const auto clip = load_numbers(*this,
                                   "<Animation Name='count' Loops='3'><Frame N='7' Time='50.0'/>"
                                   "<Frame N='8' Time=' 20 '/></Animation>");
    REQUIRE(clip.diagnostics() == std::vector<Diagnostic>{});
    CHECK(clip->loops == 3);
    CHECK(sample(*clip, Milliseconds{49}) == 7);
    CHECK(sample(*clip, Milliseconds{50}) == 8);
    CHECK(sample(*clip, Milliseconds{70}) == 7);
    check_one_problem(load_numbers(*this, "<Animation><Frame N='x' Time='1'/></Animation>"), "clip.xml:1: error", "N=");
}

TEST_CASE_METHOD(Scratch, "Loops beside a Filename wins") {
    write("five.xml", "<Animation Loops='5'><Frame Time='1'/></Animation>");
    const auto [attribute, loops] = GENERATE(table<std::string, Loops>(
        {{"", 5}, {"Loops='0'", 1}, {"Loops='1'", 1}, {"Loops='2.0'", 2}, {"Loops=' Forever '", forever}}));
    CHECK(load_numbers(*this, "<Animation Filename='five.xml' " + attribute + "/>")->loops == loops);
}

TEST_CASE_METHOD(Scratch, "bad times and loops are errors") {
    const auto [rest, words] = GENERATE(table<std::string, std::string>({
        {">", "no frames"},
        {"><Frame Time='1'/><Frame/>", "no Time"},
        {"><Frame Time='0'/>", "more than 0"},
        {"><Frame Time='-5'/>", "more than 0"},
        {"><Frame Time='5o'/>", "not a number"},
        {"><Frame Time='1e9'/><Frame Time='1e9'/>", "12 days"},
        {" Loops='-1'><Frame Time='1'/>", "forever"},
        {" Loops='1.5'><Frame Time='1'/>", "forever"},
    }));
    check_one_problem(load_numbers(*this, "<Animation" + rest + "</Animation>"), "clip.xml:1: error", words);
}

TEST_CASE_METHOD(Scratch, "a clip that is too long only once its times are rounded is an error") {
    const auto clip = load_numbers(*this, "<Animation><Frame Time='1073741823.5'/><Frame Time='0.25'/></Animation>");
    CHECK(to_string(clip.error()).find("12 days") != std::string::npos);
}

TEST_CASE_METHOD(Scratch, "fractional times never drift") {
    const auto [loops, passes] =
        GENERATE(table<std::string, std::int64_t>({{"forever", 1LL << 40}, {"7", 7}, {"200", 200}}));
    const auto clip = load_numbers(*this, "<Animation Loops='" + loops +
                                              "'><Frame N='0' Time='16.67'/>"
                                              "<Frame N='1' Time='12.5'/></Animation>");
    REQUIRE(clip.diagnostics() == std::vector<Diagnostic>{});
    for (const std::int64_t start : {0, 5'700, 864'000'000}) {
        for (std::int64_t time = start; time < start + 250; ++time) {
            const bool second = time * 100 / 2917 >= passes || time * 100 % 2917 >= 1667;
            REQUIRE(sample(*clip, Milliseconds{time}) == (second ? 1 : 0));
        }
    }
}

TEST_CASE_METHOD(Scratch, "times that cannot be kept exactly get a warning") {
    const auto brief = load_numbers(*this, "<Animation><Frame Time='9.5'/><Frame N='4' Time='0.1'/></Animation>");
    check_one_problem(brief, "warning", "seconds");
    CHECK(sample(*brief, Milliseconds{100}) == 4);
    check_one_problem(load_numbers(*this, "<Animation Loops='forever'><Frame Time='1.0001'/></Animation>"), "warning",
                      "rounded");
}

TEST_CASE_METHOD(SceneFolder, "an animation outlives its file, and its role loops it unless the file does") {
    const auto read = [](const XmlElement& root) {
        ArtReader art{root};
        std::vector<Animation> animations;
        for (const XmlElement& element : root.children("Animation"))
            animations.push_back(art.animation(element, forever).value());
        return animations;
    };
    const auto file = write("theme.xml",
                            "<Theme><Animation Name='idle'><Frame TextureUID='atlas.png' Time='5'/></Animation>"
                            "<Animation Loops='1'><Frame TextureUID='atlas.png' Time='5'/></Animation></Theme>");
    const std::vector<Animation> animations = load_xml(file, {"Theme"}, read).value();
    CHECK(animations[0].name == "idle");
    Art art;
    CHECK(art.clip(art.add(animations[0].clip)).loops == forever);
    CHECK(art.clip(art.add(animations[1].clip)).loops == 1);
    CHECK(art.add(animations[0].clip) == art.add(animations[0].clip));
}

TEST_CASE_METHOD(SceneFolder, "a file in one's own vocabulary gets our diagnostics") {
    const auto load = [this](const std::string& text) {
        return load_xml(write("level.xml", text), {"Level"}, [](const XmlElement& level) {
            return std::pair{level.integer("Lives", {1, 9}).value_or(3), level.content()};
        });
    };
    CHECK(load("<level lives='5'>##\n.#</level>").value() == std::pair{5, std::string{"##\n.#"}});
    check_one_problem(load("<Level\n Lives='10'/>"), "level.xml:2: error", "the most is 9");
    check_one_problem(load("<Level Livse='2'/>"), "warning", "Lives");
    check_one_problem(load("<Scene/>"), "level.xml:1: error", "<Level>");
}

}  // namespace
}  // namespace skewfall::test
