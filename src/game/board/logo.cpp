#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <game/board/logo.hpp>
#include <game/board/theme_art.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

/// Each block is marked with the figure whose look it has.
constexpr std::array<std::string_view, 11> logo_rows{
    "ZZZ.L.L.OOO.S...S",  //
    "Z...L.L.O...S...S",  //
    "ZZZ.LL..OO..S.S.S",  //
    "..Z.L.L.O...S.S.S",  //
    "ZZZ.L.L.OOO.SSSSS",  //
    "",                   //
    "..III.JJJ.T...Z..",  //
    "..I...J.J.T...Z..",  //
    "..II..JJJ.T...Z..",  //
    "..I...J.J.T...Z..",  //
    "..I...J.J.TTT.ZZZ",
};
constexpr std::string_view logo_figures = "ZLOSIJT";
constexpr glm::vec2 logo_cells{logo_rows.front().size(), logo_rows.size()};

constexpr Milliseconds logo_fall{420};
constexpr Milliseconds logo_settled{1100};
constexpr Milliseconds logo_shine_interval{6000};
constexpr float logo_fall_cells = 24;

}  // namespace

void Logo::build() {
    revision_ = style_.revision();
    scene_ = style_.art().new_scene();
    blocks_.clear();
    int y = static_cast<int>(logo_rows.size());
    for (const std::string_view row : logo_rows) {
        --y;
        for (int x = 0; std::cmp_less(x, row.size()); ++x) {
            const std::size_t figure = logo_figures.find(row[static_cast<std::size_t>(x)]);
            if (figure == std::string_view::npos) continue;
            const LookClips look = style_.art().figure({logo_figures[figure]}, figure, std::nullopt,
                                                       rules::joins_in_text(logo_rows, {x, y}));
            const Entity block = scene_.spawn({.position = {x, y, 0}, .color = look.locked_tint, .clip = look.locked});
            blocks_.push_back({block, {x, y}, Milliseconds{x * 18 + y * 30}, look});
        }
    }
}

void Logo::draw(Painter& painter, const CanvasRect& rect, Milliseconds age) {
    if (revision_ != style_.revision()) build();
    scene_.advance_to(age);
    for (const AnimationFinished& ended : scene_.finished())
        scene_.play(ended.block, std::ranges::find(blocks_, ended.block, &LogoBlock::block)->look.locked);
    if (!landed_) drop(style_.reduced_motion ? logo_settled : age);
    if (!style_.reduced_motion && age >= next_shine_) shine();

    const Cabinet& projection = style_.projection;
    const glm::vec2 receding{recession(projection)};
    const glm::vec2 fitting = glm::vec2{rect.width, rect.height} / (logo_cells + glm::abs(receding));
    const float cell = std::max(std::floor(std::min(fitting.x, fitting.y)), 1.0f);
    const glm::vec2 corner = glm::vec2{rect.x, rect.bottom()} + glm::max(-receding, 0.0f) * glm::vec2{cell, -cell};
    painter.draw(scene_, pixel_camera(painter.size(), glm::round(corner) + glm::vec2{cell, -cell} / 2.0f, cell),
                 projection);
}

void Logo::drop(Milliseconds age) {
    for (const LogoBlock& each : blocks_) {
        const float fallen = share_of(age - each.release, logo_fall);
        scene_.move_to(each.block, {each.home.x, each.home.y + logo_fall_cells * (1 - fallen * fallen), 0});
    }
    landed_ = age >= logo_settled;
}

void Logo::shine() {
    next_shine_ = scene_.time() + logo_shine_interval;
    for (const LogoBlock& each : blocks_) {
        const auto diagonal = static_cast<int>(each.home.x + logo_cells.y - each.home.y);
        scene_.play(each.block, each.look.shine, {.delay = Milliseconds{30} * diagonal});
    }
}

}  // namespace skewfall::game
