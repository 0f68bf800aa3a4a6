#pragma once

#include <map>
#include <vector>

#include <glm/vec2.hpp>

#include <game/rules/figure.hpp>
#include <game/theme/theme.hpp>
#include <tools/preview/preview_scene.hpp>

namespace skewfall::preview {

/// The clips of a block that stands alone, and of those with the joins that tetrominoes have.
struct SampleLook : game::LookClips {
    std::map<rules::Joins, game::LookClips> joined;  ///< Empty unless the look is connected.

    [[nodiscard]] const game::LookClips& with(rules::Joins joins) const {
        const auto found = joined.find(joins);
        if (found == joined.end()) return *this;
        return found->second;
    }
};

/// The blocks of a game, as clips of one scene's art.
struct SamplePieces {
    struct Piece {
        rules::Figure figure;
        SampleLook look;
    };

    std::vector<Piece> pieces;  ///< The seven tetrominoes.
    SampleLook ghost;
    SampleLook garbage;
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
