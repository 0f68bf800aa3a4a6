#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include <game/theme/color_summary.hpp>
#include <game/theme/grid_guess.hpp>

namespace skewfall::game {
namespace {

constexpr int smallest_guessed_cell = 8;
constexpr int largest_guessed_cell = 256;

int pixel_difference(Color first, Color second) {
    const auto apart = [&](int one, int other) { return std::abs(one * first.a - other * second.a) / 255; };
    return apart(first.r, second.r) + apart(first.g, second.g) + apart(first.b, second.b) +
           std::abs(first.a - second.a);
}

/// How much each column, or each row, differs from the one before.
std::vector<double> edge_strengths(const Image& sheet, bool columns) {
    const int count = columns ? sheet.width() : sheet.height();
    const int length = columns ? sheet.height() : sheet.width();
    const int step = length / 512 * 2 + 1;
    const auto pixel = [&](int line, int along) { return columns ? sheet.at(line, along) : sheet.at(along, line); };
    std::vector<double> strengths(static_cast<std::size_t>(count));
    for (int line = 1; line < count; ++line)
        for (int along = 0; along < length; along += step)
            strengths[static_cast<std::size_t>(line)] += pixel_difference(pixel(line, along), pixel(line - 1, along));
    return strengths;
}

/// How many times stronger the edges of the cells are than the strongest line that recurs inside them.
double grid_evidence(const std::vector<double>& strengths, const AtlasGrid& grid) {
    const auto pitch = static_cast<std::size_t>(grid.cell.width) + static_cast<std::size_t>(grid.spacing);
    if ((strengths.size() + static_cast<std::size_t>(grid.spacing)) % pitch != 0 || strengths.size() < 2 * pitch)
        return 0;
    const auto mean_at = [&](std::size_t offset) {
        double sum = 0;
        int lines = 0;
        for (std::size_t line = offset == 0 ? pitch : offset; line < strengths.size(); line += pitch, ++lines)
            sum += strengths[line];
        return sum / lines;
    };
    // Tiles often have an outline, which is no evidence against them.
    const int outline = 1 + grid.cell.width / 8;
    double inside = 0;
    for (int offset = outline; offset <= grid.cell.width - outline; ++offset)
        inside = std::max(inside, mean_at(static_cast<std::size_t>(offset)));
    // Cells with nothing inside them are the pixels of one enlarged picture.
    return inside > 0 ? mean_at(0) / inside : 0;
}

/// Whether the cells' mean colours differ, unlike those of a repeating pattern.
bool has_varied_cells(const Image& sheet, const AtlasGrid& grid) {
    constexpr std::size_t enough = 6;
    std::vector<Color> unlike;
    for (const TexelRect cell : cells_of(sheet.rect(), grid)) {
        const Color mean = color_summary_of(sheet, cell).mean;
        if (std::ranges::all_of(unlike, [&](Color other) { return color_distance(mean, other) > 0.15f; }))
            unlike.push_back(mean);
    }
    return unlike.size() >= enough;
}

}  // namespace

std::optional<AtlasGrid> guess_grid(const Image& sheet) {
    const int shorter = std::min(sheet.width(), sheet.height());
    const int longer = std::max(sheet.width(), sheet.height());
    // A small square is most often one tile, whose bricks or checks must not pass for cells.
    constexpr int largest_plain_tile = 128;
    const bool tile_like = shorter == longer && longer <= largest_plain_tile;
    const int largest_cell = tile_like ? shorter / 8 : largest_guessed_cell;

    const std::vector<double> columns = edge_strengths(sheet, true);
    const std::vector<double> rows = edge_strengths(sheet, false);
    std::optional<AtlasGrid> best;
    double most = tile_like ? 1.3 : 1.2;
    for (int cell = smallest_guessed_cell; cell <= largest_cell; ++cell) {
        for (int spacing = 0; spacing <= 2; ++spacing) {
            const AtlasGrid grid{.cell = {cell, cell}, .spacing = spacing};
            const double across = grid_evidence(columns, grid);
            const double down = grid_evidence(rows, grid);
            // With many cells, clear lines one way make up for tiles that run into each other the other way.
            const double evidence = shorter >= 10 * cell ? std::sqrt(across * down) : std::min(across, down);
            if (evidence <= most) continue;
            best = grid;
            most = evidence;
        }
    }
    if (best && tile_like && !has_varied_cells(sheet, *best)) return std::nullopt;
    const bool strip = longer > shorter && longer % shorter == 0 && shorter >= 4 && shorter <= largest_guessed_cell;
    return !best && strip ? AtlasGrid{.cell = {shorter, shorter}} : best;
}

}  // namespace skewfall::game
