#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <skewfall/formats/detail/atlas/frames.hpp>

namespace skewfall::detail {

/// A frame of an Aseprite sprite.
struct NumberedFrame {
    std::size_t number = 0;  ///< In its sprite, as tags count.
    std::size_t index = 0;   ///< In the atlas.
};

/// The tags of one sprite. As in Aseprite, a tag inside another plays there with its own direction and repeats.
class NestedTags {
public:
    explicit NestedTags(std::span<const Tag> tags);

    /// One cycle of `tag`. `own` are the tag's frames that the atlas has, by rising number; there must be one. Inner
    /// tags that partly overlap each other have no single order of play, and are ignored.
    [[nodiscard]] AtlasClip clip(const Tag& tag, std::span<const NumberedFrame> own,
                                 const std::vector<AtlasFrame>& frames) const;

private:
    [[nodiscard]] std::vector<const Tag*> inside(const Tag& outer) const;

    std::vector<Tag> tags_;  ///< Only tags that repeat or reverse. By first frame, and the outer before the inner.
};

}  // namespace skewfall::detail
