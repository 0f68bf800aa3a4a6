#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <skewfall/formats/atlas.hpp>

namespace skewfall::detail {

struct PackOptions {
    int padding = 2;   ///< Clear pixels between frames.
    bool trim = true;  ///< Whether clear borders are cut off.
};

/// Packs frames on to one page, upright. Those with the same pixels share a rectangle.
class Packer {
public:
    explicit Packer(PackOptions options) : options_{options} {}

    /// `image` is `frame` restored, and must not be empty. A nine-patch is never trimmed, as engines cannot stretch one
    /// that is.
    void add(AtlasFrame frame, Image image);

    /// How many different pictures have been added.
    [[nodiscard]] std::size_t picture_count() const { return pictures_.size(); }

    /// The frames, of which there must be one, in the order added. It fails, naming no file, if they need more room
    /// than the largest image that can be read.
    Result<Atlas> pack() const;

private:
    std::size_t index_of(Image picture);

    PackOptions options_;
    std::vector<AtlasFrame> frames_;  ///< With no rectangles yet.
    std::vector<std::size_t> picture_of_frame_;
    std::vector<Image> pictures_;
    std::unordered_multimap<std::size_t, std::size_t> pictures_by_hash_;
};

}  // namespace skewfall::detail
