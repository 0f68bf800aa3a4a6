#include <initializer_list>

#include <game/rules/tetrominoes.hpp>

namespace skewfall::rules {
namespace {

using Offsets = std::initializer_list<Point>;

/// From the offsets of 0>R, R>2, 2>L and L>0, and of 0>2 and R>L. Each turn back tries their opposites.
KickTable reversible_kicks(std::initializer_list<Offsets> clockwise, std::initializer_list<Offsets> half) {
    KickTable table;
    const auto fill = [&table](std::initializer_list<Offsets> rows, Turn turn, Turn back) {
        Orientation from = Orientation::spawn;
        for (const Offsets& offsets : rows) {
            table.at(from, turn) = offsets;
            for (const Point offset : offsets) table.at(from + turn, back).push_back(Point{} - offset);
            from = from + Turn::clockwise;
        }
    };
    fill(clockwise, Turn::clockwise, Turn::anticlockwise);
    fill(half, Turn::half, Turn::half);
    return table;
}

/// Half turns from R and from L both lift the piece, so they are mirror images rather than opposites.
KickTable with_mirrored_half_turn(KickTable table) {
    for (Point& offset : table.at(Orientation::left, Turn::half)) offset.y = -offset.y;
    return table;
}

/// Quarter turns between states that are each offset from the true rotation, and that all try the same `kicks`.
KickTable offset_kicks(const std::array<Point, orientations.size()>& states, Offsets kicks) {
    const auto offset_of = [&states](Orientation state) { return states[static_cast<std::size_t>(state)]; };
    KickTable table;
    for (const Orientation from : orientations)
        for (const Turn turn : {Turn::clockwise, Turn::anticlockwise})
            for (const Point kick : kicks)
                table.at(from, turn).push_back(offset_of(from + turn) - offset_of(from) + kick);
    return table;
}

/// For a figure three cells wide, with the offsets of its two upright states.
KickTable sideways_kicks(Point right, Point left) {
    return offset_kicks({Point{}, right, Point{0, -1}, left}, {{0, 0}, {1, 0}, {-1, 0}});
}

std::vector<Figure> srs_tetrominoes(const KickTable& i_kicks) {
    const KickTable kicks = srs_kicks();
    return {
        {.name = "I", .blocks = {{-1, 1}, {0, 1}, {1, 1}, {2, 1}}, .pivot = {1, 1}, .kicks = i_kicks},
        {.name = "O", .blocks = {{0, 0}, {1, 0}, {0, 1}, {1, 1}}, .pivot = {1, 1}, .kicks = no_kicks()},
        {.name = "T", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, .kicks = kicks, .spins = true},
        {.name = "J", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}, .kicks = kicks},
        {.name = "L", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {1, 1}}, .kicks = kicks},
        {.name = "S", .blocks = {{-1, 0}, {0, 0}, {0, 1}, {1, 1}}, .kicks = kicks},
        {.name = "Z", .blocks = {{0, 0}, {1, 0}, {-1, 1}, {0, 1}}, .kicks = kicks},
    };
}

std::vector<Figure> nes_tetrominoes() {
    const KickTable plain = nes_kicks();
    const KickTable skew = nes_skew_kicks();
    const KickTable bar = nes_i_kicks();
    constexpr Point shift{1, -1};
    return {
        {.name = "I", .blocks = {{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}, .kicks = bar, .spawn_shift = {1, 0}},
        {.name = "O",
         .blocks = {{0, 1}, {1, 1}, {0, 0}, {1, 0}},
         .pivot = {1, 1},
         .kicks = plain,
         .spawn_shift = {0, -1}},
        {.name = "T", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {0, -1}}, .kicks = plain, .spawn_shift = shift},
        {.name = "J", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {1, -1}}, .kicks = plain, .spawn_shift = shift},
        {.name = "L", .blocks = {{-1, 0}, {0, 0}, {1, 0}, {-1, -1}}, .kicks = plain, .spawn_shift = shift},
        {.name = "S", .blocks = {{0, 0}, {1, 0}, {-1, -1}, {0, -1}}, .kicks = skew, .spawn_shift = shift},
        {.name = "Z", .blocks = {{-1, 0}, {0, 0}, {0, -1}, {1, -1}}, .kicks = skew, .spawn_shift = shift},
    };
}

}  // namespace

KickTable srs_kicks() {
    return with_mirrored_half_turn(reversible_kicks(
        {
            {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
            {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
            {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
            {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
        },
        {
            {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}},
            {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}},
        }));
}

KickTable srs_i_kicks() {
    return reversible_kicks(
        {
            {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
            {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
            {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
            {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
        },
        {{{0, 0}, {0, 1}}, {{0, 0}, {1, 0}}});
}

KickTable srs_plus_i_kicks() {
    KickTable table = srs_i_kicks();
    table.at(Orientation::spawn, Turn::clockwise) = {{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}};
    table.at(Orientation::right, Turn::anticlockwise) = {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}};
    table.at(Orientation::reverse, Turn::anticlockwise) = {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}};
    table.at(Orientation::left, Turn::anticlockwise) = {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}};
    table.at(Orientation::spawn, Turn::anticlockwise) = {{0, 0}, {-1, 0}, {2, 0}, {2, -1}, {-1, 2}};
    return table;
}

KickTable nes_kicks() { return reversible_kicks({{{0, 0}}, {{0, 0}}, {{0, 0}}, {{0, 0}}}, {}); }
KickTable nes_skew_kicks() { return reversible_kicks({{{1, 0}}, {{-1, -1}}, {{0, 1}}, {{0, 0}}}, {}); }
KickTable nes_i_kicks() { return reversible_kicks({{{0, 0}}, {{-1, 0}}, {{1, 1}}, {{0, -1}}}, {}); }

KickTable arcade_kicks() { return sideways_kicks({}, {}); }

KickTable arcade_s_kicks() { return sideways_kicks({}, {-1, 0}); }

KickTable arcade_z_kicks() { return sideways_kicks({1, 0}, {}); }

KickTable arcade_i_kicks() { return offset_kicks({Point{}, Point{0, -1}, Point{-1, 0}, Point{}}, {Point{}}); }

KickTable no_kicks() { return reversible_kicks({{{0, 0}}, {{0, 0}}, {{0, 0}}, {{0, 0}}}, {{{0, 0}}, {{0, 0}}}); }

std::vector<Figure> tetrominoes(RotationSystem system) {
    if (system == RotationSystem::nes) return nes_tetrominoes();
    return srs_tetrominoes(system == RotationSystem::srs_plus ? srs_plus_i_kicks() : srs_i_kicks());
}

}  // namespace skewfall::rules
