#include <set>
#include <tuple>

#include <skewfall/formats/image_file.hpp>

#include <preview/portrait.hpp>
#include <preview/showroom.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::test {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds idle_time{710};
constexpr Milliseconds shine_time{200};
constexpr Milliseconds clear_time{100};

/// Its blocks are plain, and the length of a clip tells its role.
preview::Subject role_theme(const Scratch& folder) {
    return preview::open_subject(folder.write("roles.xml", R"(<Theme Name="Roles"><Block>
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
    const preview::Showroom showroom{role_theme(*this)};
    preview::Exhibit played = showroom.board();
    preview::Exhibit scrubbed = showroom.board();
    CHECK(played.period % 710ms == 0ms);
    for (Milliseconds time{0}; time < played.period; time += 97ms) {
        played.seek(time);
        scrubbed.seek(time + played.period * (time.count() % 5 - 2));
        if (time.count() % 5 >= 2) CHECK(snapshot(played.scene) == snapshot(scrubbed.scene));
        CHECK(played.scene.block_count() == scrubbed.scene.block_count());
    }
}

TEST_CASE_METHOD(Scratch, "the sample board's pieces shine as they lock, and its rows clear from left to right") {
    preview::Exhibit board = preview::Showroom{role_theme(*this)}.board();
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
    const preview::Subject subject = role_theme(*this);
    const auto shine = std::ranges::find(subject.clips, "block shine", &preview::SubjectClip::name);
    REQUIRE(shine != subject.clips.end());
    const preview::Showroom showroom{subject};
    const auto index = static_cast<std::size_t>(shine - subject.clips.begin());
    CHECK(showroom.cube(index).period == 200ms);
    CHECK(columns_playing(showroom.pieces(index).scene, shine_time).size() >= 28);
    CHECK(columns_playing(showroom.pieces().scene, shine_time).empty());
    CHECK(columns_playing(showroom.pieces().scene, idle_time).size() >= 28);
}

TEST_CASE_METHOD(Scratch, "an atlas offers its clips, and then the frames that no stated clip has") {
    for (const char* name : {"walk_1.png", "walk_2.png", "rock.png"}) save_png(Image{{4, 4}, Color{}}, path() / name);
    const preview::Subject subject = preview::open_subject(path()).value();
    REQUIRE(subject.clips.size() == 4);
    CHECK(subject.clips[0].name == "walk");
    CHECK(subject.clips[0].front.clip.frames.size() == 2);
    CHECK(subject.clips[1].name.starts_with("rock"));

    const preview::Exhibit sheet = preview::Showroom{subject, Filter::linear}.contact_sheet(2);
    CHECK(sheet.captions.size() == 4);
    REQUIRE(sheet.scene.block_count() == 4);
    for (const Entity block : sheet.scene.blocks()) {
        const Sprite& sprite = sheet.scene.clip(sheet.scene.describe(block).clip).frames.front().payload;
        CHECK(sheet.scene.texture(sprite.texture).filter == Filter::linear);
    }
}

TEST_CASE_METHOD(Scratch, "a clip is chosen by name, and a slip gets a suggestion") {
    CHECK(preview::portray(role_theme(*this), {.clip = "BLOCK"}).value().exhibit.period == 710ms);
    CHECK(preview::portray(role_theme(*this), {.clip = "block shin"}).error().remedy == "write \"block shine\"");
}

}  // namespace
}  // namespace skewfall::test
