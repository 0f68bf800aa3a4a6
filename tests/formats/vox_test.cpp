#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <skewfall/formats/detail/voxels/vox_document.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <support/files.hpp>

#include "bytes.hpp"
#include "cells.hpp"
#include "scene_folder.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

using VoxPairs = std::vector<std::pair<std::string, std::string>>;

std::string vox_chunk(const std::string& kind, const std::string& body) {
    return kind + u32({std::ssize(body), 0}) + body;
}

std::string vox_bytes(const std::string& chunks) {
    return "VOX " + u32({150}) + "MAIN" + u32({0, std::ssize(chunks)}) + chunks;
}

std::string vox_pairs(const VoxPairs& pairs) {
    std::string bytes = u32({std::ssize(pairs)});
    for (const auto& [key, value] : pairs)
        bytes.append(u32({std::ssize(key)})).append(key).append(u32({std::ssize(value)})).append(value);
    return bytes;
}

std::string vox_model(glm::ivec3 size, const std::string& voxels) {
    return vox_chunk("SIZE", u32({size.x, size.y, size.z})) + vox_chunk("XYZI", u32({std::ssize(voxels) / 4}) + voxels);
}

std::string vox_move(int id, int child, const VoxPairs& frame = {}, int layer = -1, const VoxPairs& attributes = {}) {
    return vox_chunk("nTRN", u32({id}) + vox_pairs(attributes) + u32({child, -1, layer, 1}) + vox_pairs(frame));
}

std::string vox_path(int id, int child, const std::vector<VoxPairs>& keyframes) {
    std::string body = u32({id, 0, child, -1, -1, std::ssize(keyframes)});
    for (const VoxPairs& keyframe : keyframes) body += vox_pairs(keyframe);
    return vox_chunk("nTRN", body);
}

std::string vox_group(int id, std::initializer_list<std::int64_t> children) {
    return vox_chunk("nGRP", u32({id, 0, std::ssize(children)}) + u32(children));
}

std::string vox_shape(int id, int model) { return vox_chunk("nSHP", u32({id, 0, 1, model, 0})); }

std::string one_voxel(int color = 1) { return vox_model({1, 1, 1}, u8({0, 0, 0, color})); }

/// The colours that show at `time`. Only an empty cell's frame has a texture.
CellColors vox_cells_at(const Scene& scene, int time) {
    CellColors cells;
    for (const Entity entity : scene.blocks()) {
        const Block block = scene.describe(entity);
        const Sprite sprite = block.clip ? sample(scene.clip(block.clip), Milliseconds{time}) : Sprite{};
        const glm::ivec3 cell{block.position};
        if (sprite.texture) REQUIRE(scene.texture(sprite.texture).image.at(0, 0).a == 0);
        else cells[{cell.x, cell.y, cell.z}] = block.color * sprite.tint;
    }
    return cells;
}

struct VoxFolder : SceneFolder {
    [[nodiscard]] Scene played(const std::string& chunks) const {
        Scene scene;
        REQUIRE(spawn(scene, load_animated_vox(write("model.vox", vox_bytes(chunks)), scene.art(), UpAxis::z).value()));
        return scene;
    }

    [[nodiscard]] Result<Voxels> load_chunks(const std::string& chunks, UpAxis up = UpAxis::z) const {
        return load_vox(write("model.vox", vox_bytes(chunks)), up);
    }

    [[nodiscard]] CellColors cells(const std::string& chunks, UpAxis up = UpAxis::z) const {
        Scene scene;
        REQUIRE(spawn(scene, load_chunks(chunks, up).value()));
        return cell_colors(scene);
    }
};

constexpr Color vox_white{255, 255, 255};  // Colours 1, 2 and 36 of the default palette.
constexpr Color vox_cream{255, 255, 204};
constexpr Color vox_red{255, 0, 0};

TEST_CASE("real models have the blocks and sizes that another reader finds") {
    const auto folder = corpus_path("voxels");
    if (!folder) return;
    const auto measure = [&](const char* name) {
        const Scene scene = load_scene(*folder / name).value().scene;
        const glm::ivec3 size = scene.bounds().high - scene.bounds().low;
        return std::array{static_cast<int>(scene.block_count()), size.x, size.z, size.y};
    };
    CHECK(measure("placeholder.vox") == std::array{4, 2, 2, 2});
    CHECK(measure("metal-material.vox") == std::array{20, 3, 3, 3});
    CHECK(measure("axes.vox") == std::array{12452, 260, 265, 199});

    // This one was saved with the editor's own colours.
    const std::string saved = read_file(*folder / "placeholder.vox").value();
    const std::string plain = vox_bytes(one_voxel());
    CHECK(detail::parse_vox(saved).palette == detail::parse_vox(plain).palette);
}

TEST_CASE_METHOD(VoxFolder, "a model stands upright and faces the viewer, unmirrored") {
    const std::string model = vox_model({3, 3, 3}, u8({0, 0, 0, 1, 0, 2, 0, 2, 1, 0, 2, 36}));
    CHECK(cells(model, UpAxis::y) == CellColors{{{0, 0, 2}, vox_white}, {{0, 0, 0}, vox_cream}, {{1, 2, 2}, vox_red}});
    CHECK(cells(model, UpAxis::z) == CellColors{{{0, 0, 0}, vox_white}, {{0, 2, 0}, vox_cream}, {{1, 0, 2}, vox_red}});
}

TEST_CASE_METHOD(VoxFolder, "a model's own palette starts at colour 1, and reordering it changes only the numbers") {
    const std::string model = one_voxel(2) + vox_chunk("RGBA", u8({1, 2, 3, 255, 4, 5, 6, 0}) + zeros(254 * 4UL));
    std::string order = u8({2, 1});
    for (int color = 3; color <= 256; ++color) order += static_cast<char>(color);
    CHECK(cells(model) == CellColors{{{0, 0, 0}, {4, 5, 6}}});
    CHECK(cells(model + vox_chunk("IMAP", order)) == cells(model));
    CHECK(load_chunks(model)->stacks.at(0).kind == 2);
    CHECK(load_chunks(model + vox_chunk("IMAP", order))->stacks.at(0).kind == 1);
}

TEST_CASE_METHOD(VoxFolder, "nested turns and moves put a voxel where their matrices do") {
    Dice dice{6};
    const auto roll = [&](int count) { return dice.whole(0, count - 1); };
    for (int trial = 0; trial < 200; ++trial) {
        const glm::ivec3 size{1 + roll(6), 1 + roll(6), 1 + roll(6)};
        const glm::ivec3 voxel{roll(size.x), roll(size.y), roll(size.z)};
        glm::vec3 place = glm::vec3{voxel - size / 2} + 0.5f;
        // A voxel far below the rest marks the origin.
        std::string chunks = vox_model(size, u8({voxel.x, voxel.y, voxel.z, 36})) + one_voxel() +
                             vox_group(0, {1, 10}) + vox_move(10, 11, {{"_t", "-99 -99 -99"}}) + vox_shape(11, 1) +
                             vox_shape(4, 0);
        for (int node = 3; node >= 1; --node) {
            const int first = roll(3);
            const int second = (first + 1 + roll(2)) % 3;
            const int signs = roll(8);
            glm::mat3 turn{0};
            for (int row = 0; const int column : {first, second, 3 - first - second}) {
                turn[column][row] = (signs >> row & 1) != 0 ? -1 : 1;
                ++row;
            }
            const glm::ivec3 move{roll(19) - 9, roll(19) - 9, roll(19) - 9};
            place = turn * place + glm::vec3{move};
            chunks += vox_move(
                node, node + 1,
                {{"_r", std::to_string(first + 4 * second + 16 * signs)},
                 {"_t", std::to_string(move.x) + ' ' + std::to_string(move.y) + ' ' + std::to_string(move.z)}});
        }
        const glm::ivec3 cell = glm::floor(place) + 99.0f;
        REQUIRE(cells(chunks) == CellColors{{{0, 0, 0}, vox_white}, {{cell.x, cell.y, cell.z}, vox_red}});
    }
}

TEST_CASE_METHOD(VoxFolder, "hidden objects are left out, overlapping ones share no cell, and unplaced ones line up") {
    const std::string models = one_voxel(1) + one_voxel(36);
    const std::string scene = models + vox_group(0, {1, 2, 3, 4}) + vox_shape(8, 0) + vox_shape(9, 1) + vox_move(1, 8) +
                              vox_move(2, 9) + vox_move(3, 8, {{"_t", "5 0 0"}}, 7) +
                              vox_move(4, 8, {{"_t", "9 0 0"}}, -1, {{"_hidden", "1"}});
    CHECK(cells(scene) == CellColors{{{0, 0, 0}, vox_red}, {{5, 0, 0}, vox_white}});
    CHECK(cells(scene + vox_chunk("LAYR", u32({7}) + vox_pairs({{"_hidden", "1"}}))).size() == 1);
    CHECK(cells(models) == CellColors{{{0, 0, 0}, vox_white}, {{2, 0, 0}, vox_red}});
    check_one_problem(load_chunks(vox_model({1, 1, 1}, "")), "model.vox: warning", "no voxels");
}

TEST_CASE_METHOD(VoxFolder, "a broken or explosive scene graph is refused") {
    const auto check_refused = [&](const std::string& chunks, std::string_view words) {
        check_one_problem(load_chunks(chunks), "model.vox: error", words);
    };
    const auto doubling = [](int times) {
        std::string chunks = vox_shape(times, 0);
        for (int node = 0; node < times; ++node) chunks += vox_group(node, {node + 1, node + 1});
        return chunks;
    };
    check_refused(one_voxel() + vox_move(0, 1) + vox_group(1, {0}), "contains itself");
    check_refused(one_voxel() + vox_move(0, 1), "node 1 is missing");
    check_refused(one_voxel() + vox_shape(0, 1), "model 1 is missing");
    check_refused(one_voxel() + vox_move(0, 1, {{"_r", "5"}}), "impossible rotation");
    check_refused(one_voxel() + vox_move(0, 1, {{"_t", "1 2"}}), "cannot be read");
    check_refused(one_voxel() + vox_group(0, {1, 2}) + vox_shape(1, 0) + vox_move(2, 1, {{"_t", "0 0 2000000000"}}),
                  "cells apart");
    check_refused(one_voxel() + doubling(60), "too many objects");
    check_refused(vox_model({9, 9, 9}, std::string(4UL * 20'000, '\1')) + doubling(10), "20,480,000 blocks");
    check_one_problem(load_scene(write("slab.vox", "a Voxlap file")), "slab.vox: error", "not a MagicaVoxel model");
}

TEST_CASE_METHOD(VoxFolder, "no part of a model passes for all of it, and damage does no worse than be refused") {
    const std::string whole = vox_bytes(vox_model({2, 2, 2}, u8({0, 1, 1, 9})) + vox_move(0, 1, {{"_r", "17"}}) +
                                        vox_group(1, {2}) + vox_move(2, 3, {{"_t", "1 2 3"}}) + vox_shape(3, 0));
    for (std::size_t length = 1; length < whole.size(); ++length)
        check_one_problem(load_scene(write("cut.vox", whole.substr(0, length))), "cut.vox: error", "cut short");
    Dice dice{3};
    for (int trial = 0; trial < 300; ++trial) {
        std::string damaged = whole;
        damaged[dice.index(whole.size())] = static_cast<char>(dice.one_of({0, 1, 2, 3, 8, 128, 255}));
        const Result<Voxels> model = load_vox(write("damaged.vox", damaged));
        REQUIRE((model ? model->block_count() <= 1 : !model.error().remedy.empty()));
    }
}

TEST_CASE_METHOD(VoxFolder, "a scene places a model, and replaces its colours") {
    write("model.vox", vox_bytes(vox_model({1, 1, 3}, u8({0, 0, 0, 1, 0, 0, 1, 2, 0, 0, 2, 36}))));
    const SceneFile loaded = load_clean(
        "<Model Filename='model.vox' Up='Z' PosX='4'><Key Index='1' Color='1,2,3'/>"
        "<Key Index='36' Opacity='0'/></Model>");
    CHECK(cell_colors(loaded.scene) ==
          CellColors{{{4, 0, 0}, {1, 2, 3}}, {{4, 0, 1}, vox_cream}, {{4, 0, 2}, {255, 0, 0, 0}}});
    check_one_problem(load("<Model/>"), "scene.xml:2: error", "Filename");
    check_one_problem(load("<Model Filename='model.vox'><Key Index='0'/></Model>"), "scene.xml:2: error", "Index");
}

TEST_CASE_METHOD(VoxFolder, "the models under PACK are frames, which play") {
    const std::string chunks = vox_chunk("PACK", u32({2})) + vox_model({2, 1, 2}, u8({1, 0, 0, 1, 1, 0, 1, 36})) +
                               vox_model({2, 1, 2}, u8({1, 0, 0, 1, 0, 0, 0, 2}));
    const CellColors first{{{0, 0, 0}, vox_white}, {{0, 0, 1}, vox_red}};
    const CellColors second{{{0, 0, 0}, vox_white}, {{-1, 0, 0}, vox_cream}};
    CHECK(cells(chunks) == first);
    const Scene scene = played(chunks);
    CHECK(vox_cells_at(scene, 99) == first);
    CHECK(vox_cells_at(scene, 100) == second);
    CHECK(vox_cells_at(scene, 200) == first);
    CHECK(!scene.describe(scene.block_at({0, 0, 0})).clip);

    const SceneFile quick =
        load_clean("<Model Filename='model.vox' Up='z' Time='10'><Key Index='2' Color='1,2,3'/></Model>");
    CHECK(vox_cells_at(quick.scene, 10).at({-1, 0, 0}) == Color{1, 2, 3});
    CHECK(cell_colors(load_clean("<Model Filename='model.vox' Frame='1'/>").scene) ==
          CellColors{{{1, 0, 0}, vox_white}, {{0, 0, 0}, vox_cream}});
    check_one_problem(load("<Model Filename='model.vox' Frame='2'/>"), "scene.xml:2: error", "from 0 to 1");
}

TEST_CASE_METHOD(VoxFolder, "an object slides between its keyframes, over earlier objects and under later ones") {
    const Scene scene =
        played(one_voxel(1) + one_voxel(36) + vox_group(0, {1, 2, 3}) + vox_shape(8, 0) + vox_shape(9, 1) +
               vox_move(1, 8, {{"_t", "1 0 0"}}) + vox_path(2, 9, {{{"_f", "3"}, {"_t", "3 0 0"}}, {{"_f", "0"}}}) +
               vox_move(3, 8, {{"_t", "2 0 0"}}));
    const CellColors still{{{1, 0, 0}, vox_white}, {{2, 0, 0}, vox_white}};
    for (int frame = 0; frame < 8; ++frame) {
        CellColors expected = still;
        if (frame % 4 != 2) expected[{frame % 4, 0, 0}] = vox_red;
        CHECK(vox_cells_at(scene, 100 * frame) == expected);
    }
}

TEST_CASE_METHOD(VoxFolder, "a shape changes its model at each keyframe, and holds the last unless it loops") {
    const auto colors = [&](const VoxPairs& attributes) {
        const Scene scene = played(one_voxel(1) + one_voxel(36) + vox_path(0, 1, {{{"_f", "0"}}, {{"_f", "4"}}}) +
                                   vox_chunk("nSHP", u32({1}) + vox_pairs(attributes) + u32({2, 0}) + vox_pairs({}) +
                                                         u32({1}) + vox_pairs({{"_f", "1"}})));
        std::string shown;
        for (int frame = 0; frame < 8; ++frame)
            shown += vox_cells_at(scene, 100 * frame).at({0, 0, 0}) == vox_red ? 'r' : 'w';
        return shown;
    };
    CHECK(colors({}) == "wrrrrwrr");
    CHECK(colors({{"_loop", "1"}}) == "wrwrwrwr");
}

TEST_CASE_METHOD(VoxFolder, "an animation that is too large shows its first frame, with a warning") {
    const auto open_until = [&](const std::string& model, const std::string& frame) {
        return load_scene(write(
            "model.vox", vox_bytes(model + vox_path(0, 1, {{}, {{"_f", frame}, {"_t", "9 9 9"}}}) + vox_shape(1, 0))));
    };
    check_one_problem(open_until(one_voxel(), "4000000000"), "model.vox: warning", "first frame");
    const Result<SceneFile> heavy = open_until(vox_model({9, 9, 9}, std::string(4UL * 20'000, '\1')), "1000");
    check_one_problem(heavy, "model.vox: warning", "first frame");
    CHECK(heavy->scene.block_count() == 1);
}

TEST_CASE_METHOD(VoxFolder, "glass is translucent and emissive materials glow, in old files and new") {
    const auto kind = [&](const std::string& chunk) { return load_chunks(one_voxel(7) + chunk)->kinds.at(7); };
    const auto stated = [&](const VoxPairs& pairs) { return kind(vox_chunk("MATL", u32({7}) + vox_pairs(pairs))); };
    constexpr int half = 0x3F00'0000;  // As a float.
    CHECK(stated({{"_type", "_glass"}, {"_trans", "0.5"}}).color.a == 153);
    CHECK(stated({{"_type", "_glass"}, {"_weight", "1"}}).color.a == 51);
    CHECK(kind(vox_chunk("MATT", u32({7, 2, half, 0}))).color.a == 153);
    CHECK(stated({{"_type", "_emit"}, {"_emit", "0.25"}, {"_flux", "2"}}).glow == 0.75f);
    CHECK(kind(vox_chunk("MATT", u32({7, 3, half, 0}))).glow == 0.5f);
    const Block metal = stated({{"_type", "_metal"}, {"_alpha", "0.5"}, {"_emit", "1"}});
    CHECK(metal.color.a == 255);
    CHECK(metal.glow == 0);
}

}  // namespace
}  // namespace skewfall::test
