#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include <skewfall/scene/detail/art_data.hpp>
#include <skewfall/scene/detail/block_store.hpp>
#include <skewfall/scene/detail/entities.hpp>
#include <skewfall/scene/detail/finish_queue.hpp>
#include <skewfall/scene/scene.hpp>

namespace skewfall::detail {

/// What lies behind a Scene, and what a renderer reads.
struct SceneData {
    explicit SceneData(Art its_art) : shared_art{std::move(its_art)} {}

    /// Stores afresh the blocks that play the clips for which `reshaped` is true: see `ArtData::rebuild`.
    void place_again(const std::vector<bool>& reshaped);

    Art shared_art;
    const ArtData& art = *data_of(shared_art);
    Entities entities;
    BlockStore blocks;
    std::vector<std::uint32_t> clip_sets;  ///< By entity index.
    FinishQueue finishes;
    std::vector<AnimationFinished> finished;
    std::array<std::shared_ptr<const Picture>, 2> pictures;  ///< By layer. Null when empty; replaced, never changed.
    Milliseconds time{0};
    mutable std::atomic<Nanoseconds::rep> picking_time{0};  ///< In all the calls of `pick` so far.
};

}  // namespace skewfall::detail
