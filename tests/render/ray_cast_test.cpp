#include <algorithm>

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <skewfall/formats/image_file.hpp>
#include <skewfall/scene/pick.hpp>

#include "gpu.hpp"
#include "reference/ray_caster.hpp"
#include "support/dice.hpp"

namespace skewfall::test {
namespace {

/// What a random scene may hold.
struct Mixture {
    bool fractional = false;
    bool keyed = false;
    bool translucent = false;
    bool faces = false;   ///< Looks for single faces, turned frames and glow.
    bool turned = false;  ///< Rotated blocks, and sprites.
    bool apart = false;   ///< No two blocks cut into each other.
    bool water = false;   ///< Most blocks are plain, and of two translucent colours.
    bool lit = false;
    int blocks = 60;
};

/// The same random blocks, in a Scene and as the ray-caster takes them.
class Twins {
public:
    Twins(int seed, Mixture mixture) : dice_{seed}, mixture_{mixture} {
        // Chunks meet at every multiple of 32.
        const auto border = [this] { return dice_.one_of({0, 0, 32, -64, 4096}); };
        centre_ = {border(), border(), dice_.one_of({0, 0, -7, 300})};
        for (Color& texel : atlas_.pixels()) texel = mixture.keyed && dice_.one_in(20) ? clear_color : any_color(255);
        texture_ = scene_.add_texture({atlas_, Filter::nearest});
        scene_.set_up(dice_.one_of({UpAxis::y, UpAxis::z}));
        pass_time(dice_.one_of<std::int64_t>({0, 777, 40LL * 24 * 3600 * 1000}));
        for (int i = 0; i < mixture.blocks; ++i) spawn();
        turn_view();
    }

    void turn_view() {
        view_ = {.projection = any_projection(), .faces = {.sides = dice_.one_in(6) ? Sides::none : Sides::filled}};
        const bool converges = std::holds_alternative<Perspective>(view_.projection);
        // A low camera has blocks beyond its eye. Only whole layers are cut off the same in chunks as out of them.
        const double height =
            converges || dice_.one_in(2) ? centre_.z + dice_.real(mixture_.fractional ? 1 : -5, 3) : 0;
        view_.camera.height = height;
        const UserPoint middle =
            converges ? UserPoint{centre_.x, centre_.y} : project(view_, centre_).value_or(UserPoint{});
        const auto reach = [this] { return dice_.real(2.5, 5.5); };
        UserRect window{middle.x - reach(), middle.x + reach(), middle.y + reach(), middle.y - reach()};
        if (dice_.one_in(6)) std::swap(window.left, window.right);
        if (dice_.one_in(6)) std::swap(window.top, window.bottom);
        view_.camera = {window, dice_.one_of({Fit::contain, Fit::stretch}), height};
        if (mixture_.lit) turn_sun();
    }

    void turn_sun() {
        const auto part = [this] { return dice_.one_in(6) ? 0 : real(-1, 1); };
        view_.light = {
            {part(), part(), real(0.1, 1)}, dice_.one_of({0.0f, 0.4f, 0.7f}), dice_.one_of({0.0f, 0.5f, 1.0f})};
    }

    void pass_time(std::int64_t milliseconds) { scene_.advance_to(scene_.time() + Milliseconds{milliseconds}); }

    void edit() {
        const std::size_t chosen = dice_.index(blocks_.size());
        RayBlock& block = blocks_[chosen];
        const Entity entity = entities_[chosen];
        switch (dice_.whole(0, 4)) {
            case 0: spawn(); break;
            case 1: scene_.move_to(entity, block.position = free_position(block)); break;
            case 2: scene_.set_color(entity, block.color = block_color()); break;
            case 3: play(entity, block); break;
            default:
                scene_.destroy(entity);
                blocks_.erase(blocks_.begin() + static_cast<std::ptrdiff_t>(chosen));
                entities_.erase(entities_.begin() + static_cast<std::ptrdiff_t>(chosen));
        }
    }

    /// A failure saves the picture, with a second that has its wrong pixels in magenta.
    void check(Gpu& gpu) const {
        Image picture = gpu.picture(scene_, view_, picture_size);
        const auto wrong = wrong_pixels(picture, reference(), view_);
        if (!wrong.empty()) {
            save_png(picture, "ray_cast_drawn.png");
            for (const glm::ivec2 pixel : wrong) picture.at(pixel.x, pixel.y) = {255, 0, 255};
            save_png(picture, "ray_cast_wrong.png");
        }
        CAPTURE(view_.projection.index(), view_.faces.sides);
        // Seen from a corner, edges lie exactly behind one another, and rounding can let one pixel of a hidden one
        // show. Under an orbit a row of pixels can run along such an edge. A shadow map can catch or miss a thin
        // sliver.
        const bool aslant = std::holds_alternative<Isometric>(view_.projection);
        const bool orbits = std::holds_alternative<Orbit>(view_.projection);
        REQUIRE(wrong.size() <= (orbits || mixture_.lit ? 3U : aslant || mixture_.turned ? 1U : 0U));
    }

    /// Returns how many of the points tried were on a block.
    int check_picking() {
        int hits = 0;
        for (int i = 0; i < 40; ++i) {
            const PixelPoint pixel{dice_.real(0, picture_size.width), dice_.real(0, picture_size.height)};
            const UserPoint place = to_user(view_.camera, picture_size, pixel);
            const auto expected = nearest_face(reference(), view_, picture_size, pixel);
            const std::optional<Pick> picked = pick(scene_, view_, place);
            REQUIRE(picked.has_value() == expected.has_value());
            if (!picked || !expected) continue;
            ++hits;
            REQUIRE(glm::distance(picked->point, expected->point) < 2e-3);
            REQUIRE(glm::distance(picked->normal, expected->normal) < 1e-5);
            REQUIRE(project(view_, picked->point).value_or(UserPoint{}).x == Approx(place.x).margin(1e-6));
            REQUIRE(project(view_, picked->point).value_or(UserPoint{}).y == Approx(place.y).margin(1e-6));
            // Of blocks that overlap, two faces may coincide.
            if (!mixture_.fractional) REQUIRE(picked->block == entities_[expected->block]);
            if (picked->block == entities_[expected->block]) REQUIRE(picked->face == expected->face);
        }
        return hits;
    }

private:
    static constexpr PixelSize picture_size{72, 56};

    [[nodiscard]] RayScene reference() const { return {blocks_, scene_.up(), scene_.time().count()}; }

    Projection any_projection() {
        const float shade_x = real(0.2, 1);
        const float shade_y = real(0.2, 1.5);
        const auto angle_up_to = [this](int most) {
            return dice_.one_in(4) ? static_cast<float>(90 * dice_.whole(-most / 90, most / 90)) : real(-most, most);
        };
        switch (dice_.whole(0, 3)) {
            case 2:
                return Orbit{angle_up_to(360), angle_up_to(90), dice_.one_of({UpAxis::y, UpAxis::z}),
                             centre_,          shade_x,         shade_y};
            case 0: return Perspective{dice_.one_of({50.0f, 90.0f, real(5, 130)}), shade_x, shade_y};
            case 1:
                return Isometric{dice_.one_of({UpAxis::y, UpAxis::z}),
                                 static_cast<Isometric::Corner>(dice_.whole(0, 3)), shade_x, shade_y};
            default:
                const float angle = dice_.one_in(3) ? static_cast<float>(45 * dice_.whole(-8, 8)) : real(-360, 360);
                return Cabinet{angle, dice_.one_of({0.0f, 0.3f, 0.5f, 0.5f, 1.0f, real(0.1, 1), real(1, 2.5)}), shade_x,
                               shade_y};
        }
    }

    float real(double low, double high) { return static_cast<float>(dice_.real(low, high)); }

    Color any_color(std::uint8_t alpha) {
        const auto channel = [this] { return static_cast<std::uint8_t>(dice_.whole(0, 255)); };
        return {channel(), channel(), channel(), alpha};
    }

    Color block_color() {
        if (mixture_.water && !dice_.one_in(5))
            return dice_.one_in(6) ? Color{250, 240, 90, 70} : Color{30, 90, 220, 120};
        if (mixture_.translucent && dice_.one_in(3)) return any_color(dice_.one_of<std::uint8_t>({100, 180}));
        return dice_.one_in(2) ? Color{} : any_color(255);
    }

    /// Only a fractional mixture has blocks that cut into each other: the others try the grid alone, and translucent
    /// blocks are sorted whole.
    glm::dvec3 free_position(const RayBlock& block) {
        const auto reach = [](const RayBlock& of) {
            return of.rotation == glm::dvec3{0} ? of.size / 2.0 : glm::dvec3{glm::length(of.size) / 2};
        };
        for (int tries = 0;; ++tries) {
            glm::dvec3 at =
                centre_ + glm::dvec3{dice_.whole(-3, 3), dice_.whole(-3, 2), dice_.whole(-2 - tries / 50, 1)};
            while (mixture_.fractional && dice_.one_in(2)) at[dice_.whole(0, 2)] += dice_.whole(1, 63) / 64.0;
            const auto cuts = [&](const RayBlock& other) {
                const glm::dvec3 apart = at - other.position - glm::dvec3{0, 0, (block.size.z - other.size.z) / 2};
                return glm::all(glm::lessThan(glm::abs(apart), reach(block) + reach(other)));
            };
            if ((mixture_.fractional && !mixture_.apart) || std::ranges::none_of(blocks_, cuts)) return at;
        }
    }

    ClipId any_clip(std::vector<RayFrame>& frames, int most_frames, Loops loops) {
        frames.clear();
        SpriteClip clip{.loops = loops};
        for (int count = dice_.whole(0, most_frames); count > 0; --count) {
            const TexelRect rect{dice_.whole(0, 12), dice_.whole(0, 4), dice_.whole(1, 4), dice_.whole(1, 4)};
            RayFrame& frame = frames.emplace_back(RayFrame{&atlas_, rect, dice_.whole(1, 90)});
            if (mixture_.faces) frame.turn = {dice_.one_in(2), dice_.one_in(2), dice_.whole(0, 3)};
            if (mixture_.faces) frame.glow = dice_.one_of({0.0, 0.0, 0.0, 0.4, 1.0});
            clip.frames.push_back(
                {{texture_, rect, {}, frame.turn, static_cast<float>(frame.glow)}, Milliseconds{frame.milliseconds}});
        }
        return frames.empty() ? ClipId{} : scene_.add_clip(clip);
    }

    void play(Entity entity, RayBlock& block) {
        const Milliseconds delay{dice_.one_in(5) ? -dice_.whole(0, 2000000000) : dice_.whole(-300, 200)};
        block.start = (scene_.time() + delay).count();
        block.loops = dice_.one_of({0, 0, 0, 1, 3});
        block.speed_in_twelfths = dice_.one_of({12, 12, 4, 18, 7, 1201});
        const Loops loops = block.loops == 0 ? forever : static_cast<Loops>(block.loops);
        ClipId clip = any_clip(block.frames, mixture_.water && !dice_.one_in(8) ? 0 : 5, 1);
        if (mixture_.faces) {
            const auto look = [&](RayFace& face) {
                face.color = dice_.one_in(4) ? std::optional{block_color()} : std::nullopt;
                return FaceLook{any_clip(face.frames, dice_.one_of({0, 3}), loops), face.color};
            };
            auto& [top, bottom, sides, front] = block.faces;
            clip = scene_.art().add_faces(clip, {look(top), look(bottom), look(sides), look(front)});
        }
        scene_.play(entity, clip, {delay, loops, static_cast<double>(block.speed_in_twelfths) / 12});
    }

    void spawn() {
        RayBlock block{.color = block_color()};
        if (mixture_.fractional && dice_.one_in(5)) block.size = {real(0.3, 2), real(0.3, 2), real(0.3, 2)};
        if (mixture_.faces && dice_.one_in(5)) block.glow = dice_.one_of({0.2, 1.0});
        if (mixture_.turned) {
            for (int axis = 0; axis < 3; ++axis)
                block.rotation[axis] = dice_.one_of({0.0f, 0.0f, 0.0f, 90.0f, real(-359, 359)});
            block.shape = dice_.one_of({BlockShape::cube, BlockShape::cube, BlockShape::flat, BlockShape::cross});
        }
        block.position = free_position(block);
        entities_.push_back(scene_.spawn({.position = block.position,
                                          .size = block.size,
                                          .color = block.color,
                                          .rotation = block.rotation,
                                          .shape = block.shape,
                                          .glow = static_cast<float>(block.glow)}));
        play(entities_.back(), block);
        blocks_.push_back(block);
    }

    Dice dice_;
    Mixture mixture_;
    glm::dvec3 centre_{0};
    Image atlas_{{16, 8}};
    Scene scene_;
    TextureId texture_;
    std::vector<Entity> entities_;
    std::vector<RayBlock> blocks_;
    View view_;
};

void check_random_scenes(Mixture mixture) {
    Gpu gpu;
    for (int seed = 0; seed < 15; ++seed) {
        CAPTURE(seed);
        Twins twins{seed, mixture};
        twins.check(gpu);
        for (int round = 0; round < 4; ++round) {
            CAPTURE(round);
            if (round % 2 == 1) twins.turn_view();
            for (int edit = 0; edit < 15 && round % 2 == 0; ++edit) twins.edit();
            for (int step = 0; step < 3; ++step) twins.pass_time(round % 2 == 0 ? 13 : 251);
            if (round == 3 && seed % 2 == 0) twins.pass_time((seed - 5) * 5LL * 24 * 3600 * 1000);
            twins.check(gpu);
        }
    }
}

}  // namespace

TEST_CASE("blocks in whole cells match the ray-caster") { check_random_scenes({}); }

TEST_CASE("blocks that cut into each other match the ray-caster") { check_random_scenes({.fractional = true}); }

TEST_CASE("colour-keyed blocks match the ray-caster") {
    check_random_scenes({.keyed = true, .blocks = 25});
    check_random_scenes({.fractional = true, .keyed = true});
}

TEST_CASE("translucent blocks match the ray-caster") { check_random_scenes({.keyed = true, .translucent = true}); }

TEST_CASE("faces with looks of their own, turned frames and glow match the ray-caster") {
    check_random_scenes({.fractional = true, .keyed = true, .faces = true});
    check_random_scenes({.translucent = true, .faces = true});
}

TEST_CASE("turned blocks and sprites match the ray-caster") {
    check_random_scenes({.fractional = true, .keyed = true, .faces = true, .turned = true, .blocks = 30});
}

TEST_CASE("bodies of water match the ray-caster") { check_random_scenes({.water = true, .blocks = 110}); }

TEST_CASE("translucent blocks of any size, height and turn match the ray-caster") {
    check_random_scenes({.fractional = true, .translucent = true, .apart = true, .water = true, .blocks = 40});
    check_random_scenes({.fractional = true, .turned = true, .apart = true, .water = true, .blocks = 25});
}

TEST_CASE("shadows and occlusion match the ray-caster") {
    check_random_scenes({.keyed = true, .translucent = true, .lit = true, .blocks = 40});
    check_random_scenes({.fractional = true, .keyed = true, .faces = true, .turned = true, .lit = true, .blocks = 25});
}

TEST_CASE("a cloud of small translucent blocks matches the ray-caster") {
    const Projection projection = GENERATE(Projection{Cabinet{}}, Projection{Cabinet{200, 0}}, Projection{Isometric{}},
                                           Projection{Orbit{-70, -20}});
    const bool cuts_ground = GENERATE(false, true);
    const bool textured = GENERATE(false, true);
    CAPTURE(projection.index(), cuts_ground, textured);
    Dice dice{3};
    Image tile{{2, 2}, Color{250, 200, 40}};
    tile.at(1, 0) = {40, 90, 250};
    Scene scene;
    const ClipId clip = scene.add_clip({{{{scene.add_texture({tile, Filter::nearest})}}}, forever});
    const ClipId faced = scene.art().add_faces(clip, {.top = {.color = Color{255, 0, 0, 90}}});
    RayScene reference{
        {{.position = {5, 5, cuts_ground ? 0.83 : -1}, .size = {8.7, 8.7, 0.93}, .color = {60, 160, 60}}}};
    for (int cell = 0; cell < 1100; ++cell) {
        const glm::dvec3 place = glm::dvec3{cell % 11, cell / 11 % 10, cell / 110} + dice.whole(1, 15) / 64.0;
        RayBlock& block = reference.blocks.emplace_back(
            RayBlock{place, glm::dvec3{dice.whole(8, 40), dice.whole(8, 40), 32} / 64.0, {255, 255, 255, 150}});
        if (textured) block.frames = {{&tile, tile.rect(), 100}};
        if (textured) block.faces.front().color = Color{255, 0, 0, 90};
    }
    for (const RayBlock& block : reference.blocks)
        scene.spawn({.position = block.position,
                     .size = block.size,
                     .color = block.color,
                     .clip = block.frames.empty() ? ClipId{} : faced});
    const View view{camera_framing(scene.bounds(), projection), projection};
    Gpu gpu;
    const Image picture = gpu.picture(scene, view, {96, 96});
    CHECK(wrong_pixels(picture, reference, view).size() <= 2);
}

TEST_CASE("large patches of one style match the ray-caster") {
    const Projection projection = GENERATE(Projection{Cabinet{}}, Projection{Isometric{}}, Projection{Perspective{}});
    Dice dice{4};
    Image tile{{3, 3}, Color{}};
    tile.at(1, 0) = {40, 90, 250};
    Scene scene;
    const ClipId clip = scene.add_clip({{{{scene.add_texture({tile, Filter::nearest})}}}, forever});
    RayScene reference;
    for (int cell = 0; cell < 24 * 20; ++cell) {
        const int x = cell % 24 + 20;
        const int y = cell / 24;
        const Color color = y > 14 && dice.one_in(2) ? Color{255, 60, 60}
                            : x + y / 4 < 28         ? Color{90, 255, 90}
                                                     : Color{};
        reference.blocks.push_back({.position = {x, y, y / 7}, .color = color, .frames = {{&tile, tile.rect(), 100}}});
        scene.spawn({.position = reference.blocks.back().position, .color = color, .clip = clip});
    }
    const View view{camera_framing(scene.bounds(), projection), projection};
    Gpu gpu;
    const Image picture = gpu.picture(scene, view, {120, 100});
    CHECK(wrong_pixels(picture, reference, view).size() <= 1);
}

TEST_CASE("picking finds the face that the ray-caster does, under every projection") {
    int hits = 0;
    for (int seed = 0; seed < 90; ++seed) {
        CAPTURE(seed);
        Twins twins{seed,
                    {.fractional = seed % 2 == 0,
                     .keyed = true,
                     .translucent = seed % 3 == 0,
                     .faces = seed % 5 < 2,
                     .turned = seed % 4 == 0,
                     .water = seed % 7 == 1}};
        twins.pass_time(seed);
        hits += twins.check_picking();
    }
    CHECK(hits > 1000);
}

}  // namespace skewfall::test
