#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include <game/rules/figure.hpp>
#include <game/theme/theme.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// The blocks of a game, as clips of one scene's art.
struct SamplePieces {
    struct Piece {
        rules::Figure figure;
        game::LookClips look;
    };

    std::vector<Piece> pieces;  ///< The seven tetrominoes.
    game::LookClips ghost;
    game::LookClips garbage;
    game::ThemeColors colors;
};

/// The position and cell size of a group of blocks in a preview.
struct Placing {
    glm::vec2 origin{0};
    float scale = 1;
};

struct LineUp {
    Placing placing;
    std::size_t role = 0;     ///< An index of `roles`.
    bool with_extras = true;  ///< The ghost and garbage.
};

/// Adds the pieces, named, in three rows round the origin. They loop, fitted to the preview's period if it has one.
void add_line_up(PreviewScene& preview_scene, const SamplePieces& samples, const LineUp& line_up);

/// How long the sample board takes with these pieces: a whole number of passes of their longest idle.
[[nodiscard]] Milliseconds board_period(const Scene& scene, const SamplePieces& samples);

/// Adds the sample board, with its bottom-left cell at the origin. The preview's period must be `board_period`. Call
/// this last: the board removes any block that is added later.
void add_board(PreviewScene& preview_scene, const SamplePieces& samples);

}  // namespace skewfall::preview
