#pragma once

#include <cstdint>
#include <vector>

#include <game/rules/figure.hpp>

namespace skewfall::rules {

enum class RotationSystem : std::uint8_t {
    srs,       ///< The Super Rotation System, with half turns added.
    srs_plus,  ///< The same, but I kicks alike to the left and the right.
    nes,       ///< No kicks and no half turns; I, S and Z have two states.
};

/// The seven figures of four blocks, as a system spawns and turns them: I, O, T, J, L, S, Z.
[[nodiscard]] std::vector<Figure> tetrominoes(RotationSystem system = RotationSystem::srs);

/// SRS's kicks for J, L, S, T and Z.
[[nodiscard]] KickTable srs_kicks();
[[nodiscard]] KickTable srs_i_kicks();
[[nodiscard]] KickTable srs_plus_i_kicks();

/// The NES's turns: in place, and no half turns. S, Z and I have two states, so each of their turns is offset onto
/// the cells of the other state.
[[nodiscard]] KickTable nes_kicks();
[[nodiscard]] KickTable nes_skew_kicks();
[[nodiscard]] KickTable nes_i_kicks();

/// The arcade's turns, for figures that spawn as the NES's do: in place, one right, one left, and no half turns. A
/// figure keeps its lowest row as it turns. S, Z and I have two states, and I never kicks.
[[nodiscard]] KickTable arcade_kicks();
[[nodiscard]] KickTable arcade_s_kicks();
[[nodiscard]] KickTable arcade_z_kicks();
[[nodiscard]] KickTable arcade_i_kicks();

/// Every turn is tried in place only.
[[nodiscard]] KickTable no_kicks();

}  // namespace skewfall::rules
