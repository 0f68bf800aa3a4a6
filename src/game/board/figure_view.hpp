#pragma once

#include <optional>
#include <span>
#include <vector>

#include <game/board/block_clip_table.hpp>
#include <game/board/block_fit.hpp>

namespace skewfall::game {

struct FigurePose {
    /// `ghost_fill` is the piece's own art, flat and just behind the ghost.
    enum class Manner : std::uint8_t { solid, ghost, ghost_fill, greyed };

    rules::FigureIndex figure = 0;
    rules::Orientation orientation = rules::Orientation::spawn;
    rules::PieceSpecials specials;
    glm::vec2 origin{0};  ///< Of the figure's (0, 0), in the scene.
    float scale = 1;      ///< The size of its cells, in the scene.
    BlockFit fit;
    Manner manner = Manner::solid;
    Color tint;

    bool operator==(const FigurePose&) const = default;
};

/// The blocks of one figure that is not locked: the piece in play, its ghost, or a preview.
class FigureView {
public:
    /// With no pose it shows nothing. It leaves the scene alone if the pose is the same as before.
    void show(Scene& scene, const BlockClipTable& clip_table, const rules::Mode& mode,
              const std::optional<FigurePose>& pose);

    [[nodiscard]] std::span<const Entity> blocks() const { return blocks_; }

private:
    std::optional<FigurePose> pose_;
    std::vector<Entity> blocks_;
};

}  // namespace skewfall::game
