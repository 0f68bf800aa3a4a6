#include <set>
#include <tuple>
#include <utility>

#include <skewfall/formats/image_file.hpp>

#include <tools/preview/framed_preview.hpp>
#include <tools/preview/theme_previews.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds idle_time{710};
constexpr Milliseconds shine_time{200};
constexpr Milliseconds clear_time{100};

/// Its blocks are plain, and the length of a clip tells its role.
preview::OpenedFile role_theme(const Scratch& folder) {
    return preview::open_file(folder.write("roles.xml", R"(<Theme Name="Roles"><Block>
        <Animation Name="idle"><Frame Color="10,20,30" Time="300"/><Frame Color="10,20,30" Time="410"/></Animation>
        <Animation Name="shine"><Frame Color="40,50,60" Time="100"/><Frame Color="40,50,60" Time="100"/></Animation>
        <Animation Name="clear"><Frame Color="70,80,90" Time="50"/><Frame Color="70,80,90" Time="50"/></Animation>
        </Block></Theme>)"))
        .value();
}

auto snapshot(const Scene& scene) {
    std::multiset<std::tuple<float, float, float, std::uint32_t, std::size_t>> blocks;
    for (const Entity entity : scene.blocks()) {
        const Block block = scene.describe(entity);
        if (block.size.x < 1) continue;
        blocks.emplace(block.position.x, block.position.y, block.size.z, block.clip.index,
                       scene.progress(entity).frame);
    }
    return blocks;
}

/// The columns of the blocks that are in the middle of a clip of this length.
std::multiset<float> columns_playing(const Scene& scene, Milliseconds length) {
    std::multiset<float> columns;
    for (const Entity entity : scene.blocks()) {
        const Block block = scene.describe(entity);
        if (block.clip && scene.clip(block.clip).duration() == length &&
            scene.progress(entity).state == AnimationState::running)
            columns.insert(block.position.x);
    }
    return columns;
}

TEST_CASE_METHOD(Scratch, "the sample board depends on the time alone, and repeats") {
    const preview::ThemePreviews previews{role_theme(*this)};
    preview::PreviewScene played = previews.board();
    preview::PreviewScene scrubbed = previews.board();
    CHECK(played.period % 710ms == 0ms);
    for (Milliseconds time{0}; time < played.period; time += 97ms) {
        played.seek(time);
        scrubbed.seek(time + played.period * (time.count() % 5 - 2));
        if (time.count() % 5 >= 2) CHECK(snapshot(played.scene) == snapshot(scrubbed.scene));
        CHECK(played.scene.block_count() == scrubbed.scene.block_count());
    }
}

TEST_CASE_METHOD(Scratch, "the sample board's pieces shine as they lock, and its rows clear from left to right") {
    preview::PreviewScene board = preview::ThemePreviews{role_theme(*this)}.board();
    std::set<float> shone;
    std::vector<float> sweep;
    for (Milliseconds time{0}; time < board.period; time += 8ms) {
        board.seek(time);
        for (const float column : columns_playing(board.scene, shine_time)) shone.insert(column);
        const std::multiset<float> clearing = columns_playing(board.scene, clear_time);
        if (!clearing.empty() && (sweep.empty() || sweep.back() != *clearing.rbegin()))
            sweep.push_back(*clearing.rbegin());
    }
    CHECK(shone.size() == 9);
    CHECK(sweep == std::vector<float>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
}

TEST_CASE_METHOD(Scratch, "each piece plays its own clip of the chosen role") {
    const preview::OpenedFile opened_file = role_theme(*this);
    const auto shine = std::ranges::find(opened_file.clips, "block shine", &preview::OpenedClip::name);
    REQUIRE(shine != opened_file.clips.end());
    const preview::ThemePreviews previews{opened_file};
    const auto index = static_cast<std::size_t>(shine - opened_file.clips.begin());
    CHECK(previews.cube(index).period == 200ms);
    CHECK(columns_playing(previews.pieces(index).scene, shine_time).size() >= 28);
    CHECK(columns_playing(previews.pieces().scene, shine_time).empty());
    CHECK(columns_playing(previews.pieces().scene, idle_time).size() >= 28);
}

TEST_CASE_METHOD(Scratch, "an atlas offers its clips, and then the frames that no stated clip has") {
    for (const char* name : {"walk_1.png", "walk_2.png", "rock.png"}) save_png(Image{{4, 4}, Color{}}, path() / name);
    const preview::OpenedFile opened_file = preview::open_file(path()).value();
    REQUIRE(opened_file.clips.size() == 4);
    CHECK(opened_file.clips[0].name == "walk");
    CHECK(opened_file.clips[0].clip.front.frames.size() == 2);
    CHECK(opened_file.clips[1].name.starts_with("rock"));

    const preview::PreviewScene sheet = preview::ThemePreviews{opened_file, Filter::linear}.contact_sheet(2);
    CHECK(sheet.captions.size() == 4);
    CHECK(sheet.scene.block_count() == 4);
    CHECK(sheet.scene.art().overriding_filter() == Filter::linear);
}

TEST_CASE_METHOD(Scratch, "a clip is chosen by name, and a typo gets a suggestion") {
    CHECK(preview::frame_preview(role_theme(*this), {.clip = "BLOCK"}).value().preview_scene.period == 710ms);
    CHECK(preview::frame_preview(role_theme(*this), {.clip = "block shin"}).error().remedy == "write \"block shine\"");
}

}  // namespace
TEST_CASE("connected art joins in the line-up and on the sample board") {
    const Scratch folder;
    save_png(Image{{32, 48}, Color{}}, folder / "sheet.png");
    const auto file = folder.write("joined.xml", "<Theme><Block><Connected Texture='sheet.png'/></Block></Theme>");
    const preview::ThemePreviews previews{preview::open_file(file).value()};
    const preview::PreviewScene shown = GENERATE(true, false) ? previews.pieces() : previews.board();
    std::set<std::pair<int, int>> cells;
    for (const Entity block : shown.scene.blocks()) {
        const ClipId clip = shown.scene.describe(block).clip;
        const auto rect = clip ? shown.scene.clip(clip).frames.front().payload.rect : std::nullopt;
        if (rect && rect->width == 8) cells.emplace(rect->x / 8, rect->y / 8);
    }
    CHECK(cells.contains({2, 3}));  // The middle of a flat bar.
    CHECK(cells.contains({2, 4}));  // The middle of a T.
    CHECK(cells.contains({1, 0}));  // A corner of the O.
    CHECK_FALSE(cells.contains({0, 3}));
}

}  // namespace skewfall::test
