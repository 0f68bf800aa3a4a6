#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include <skewfall/scene/detail/art.hpp>
#include <skewfall/scene/detail/block_store.hpp>
#include <skewfall/scene/detail/entities.hpp>
#include <skewfall/scene/detail/finish_queue.hpp>

namespace skewfall::detail {

/// What lies behind a Scene, and what a renderer reads.
struct SceneData {
    explicit SceneData(std::shared_ptr<Art> its_art) : art_owner{std::move(its_art)} {}

    std::shared_ptr<Art> art_owner;  ///< Shared with any scene from `scene_with_art_of`.
    Art& art = *art_owner;
    Entities entities;
    BlockStore blocks;
    std::vector<std::uint32_t> clip_sets;  ///< By entity index.
    FinishQueue finishes;
    std::vector<AnimationFinished> finished;
    std::array<std::shared_ptr<const Picture>, 2> pictures;  ///< By layer. Null when empty; replaced, never changed.
    Milliseconds time{0};
    Milliseconds last_settled{0};
};

}  // namespace skewfall::detail
