#include <algorithm>
#include <cmath>
#include <utility>

#include <game/board/cell_marks.hpp>
#include <game/board/depths.hpp>

namespace skewfall::game {
namespace {

void destroy_marks(Scene& scene, std::vector<Entity>& marks) {
    for (const Entity mark : marks) scene.destroy(mark);
    marks.clear();
}

/// Whether blocks or walls stand on both sides of `cell`.
bool is_narrow(const rules::Board& board, rules::Point cell) {
    const auto closed = [&](int x) { return x < 0 || x >= board.width() || board.at({x, cell.y}).filled(); };
    return board.width() > 1 && closed(cell.x - 1) && closed(cell.x + 1);
}

}  // namespace

CellMarks::CellMarks(Scene& scene, const rules::Mode& mode, const ThemeColors& colors)
    : scene_{scene},
      mode_{mode},
      grid_color_{colors.grid},
      shade_color_{colors.well.r, colors.well.g, colors.well.b, 222} {}

void CellMarks::show_grid(const Layout& layout, float strength) {
    const float pixels = std::max(std::round(0.8f * layout.unit), 1.0f);
    GridLook look{pixels / layout.cell, std::fmod(pixels, 2.0f) / 2 / layout.cell, grid_color_};
    const float opacity = static_cast<float>(grid_color_.a) * strength * std::max(strength, 1.0f);
    look.color.a = static_cast<std::uint8_t>(std::clamp(opacity, 0.0f, 255.0f));
    if (std::exchange(grid_, look) == look) return;

    destroy_marks(scene_, lines_);
    if (look.color.a == 0 || layout.cell < 6 * pixels) return;
    const glm::vec2 size{mode_.columns, mode_.rows};
    const glm::vec2 middle = size / 2.0f - 0.5f;
    const auto add = [&](glm::vec2 centre, glm::vec2 extent) {
        lines_.push_back(scene_.spawn({.position = {centre, depths::grid}, .size = {extent, 0}, .color = look.color}));
    };
    for (int x = 1; x < mode_.columns; ++x)
        add({static_cast<float>(x) - 0.5f + look.offset, middle.y}, {look.width, size.y});
    for (int y = 1; y < mode_.rows; ++y)
        add({middle.x, static_cast<float>(y) - 0.5f - look.offset}, {size.x, look.width});
}

void CellMarks::shade_holes(const rules::Board& board) {
    destroy_marks(scene_, shades_);
    for (int x = 0; x < board.width(); ++x) shade_column(board, x);
}

/// One shade covers each run of holes.
void CellMarks::shade_column(const rules::Board& board, int x) {
    bool covered = false;
    int run = 0;
    for (int y = board.stack_height() - 1; y >= -1; --y) {
        const bool filled = y < 0 || board.at({x, y}).filled();
        covered = covered || filled;
        if (!filled && y < mode_.rows && (covered || is_narrow(board, {x, y}))) {
            ++run;
        } else if (!filled) {
            run = 0;  // A gap that opens out below is no hole.
        } else if (run > 0) {
            const auto height = static_cast<float>(std::exchange(run, 0));
            shades_.push_back(
                scene_.spawn({.position = {x, static_cast<float>(y) + (1 + height) / 2, depths::hole_shade},
                              .size = {1, height, 0},
                              .color = shade_color_}));
        }
    }
}

}  // namespace skewfall::game
