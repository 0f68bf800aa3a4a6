#pragma once

#include <cstdint>
#include <vector>

#include <skewfall/scene/entity.hpp>

namespace skewfall::detail {

/// Issues entities. An index's generation is odd while it lives and even while it is free.
class Entities {
public:
    Entity create() {
        if (free_.empty()) {
            generations_.push_back(1);
            return at(limit() - 1);
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        ++generations_[index];
        return at(index);
    }

    void destroy(Entity live) {
        // An index that has used up its generations is retired, so that no handle is ever issued twice.
        if (++generations_[live.index] != 0) free_.push_back(live.index);
    }

    [[nodiscard]] bool alive(Entity entity) const {
        return entity.index < limit() && generations_[entity.index] == entity.generation && entity.generation % 2 == 1;
    }

    [[nodiscard]] Entity at(std::uint32_t index) const { return {index, generations_[index]}; }
    [[nodiscard]] std::uint32_t limit() const { return static_cast<std::uint32_t>(generations_.size()); }

private:
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
};

}  // namespace skewfall::detail
