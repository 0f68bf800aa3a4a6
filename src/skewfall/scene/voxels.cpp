#include <skewfall/scene/detail/block_budget.hpp>
#include <skewfall/scene/voxels.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

std::size_t Voxels::block_count() const {
    std::size_t count = 0;
    for (const Stack& stack : stacks) count += stack.count;
    return count;
}

Result<std::size_t> spawn(Scene& scene, const Voxels& voxels, glm::vec3 origin, std::vector<Entity>* made) {
    const std::size_t count = voxels.block_count();
    if (const std::size_t total = scene.block_count() + count; total > most_blocks)
        return detail::too_many_blocks("the scene", total, "make this part smaller, or leave another out");
    charge(Cost::drawing, count * block_in_pixels);
    for (const Voxels::Stack& stack : voxels.stacks) {
        detail::expect(stack.kind < voxels.kinds.size(), "spawn: expected each stack to be of one of the kinds");
        Block block = voxels.kinds[stack.kind];
        const glm::vec3 base = block.position + origin + glm::vec3{stack.cell};
        for (std::uint32_t step = 0; step < stack.count; ++step) {
            block.position = {base.x, base.y, base.z + static_cast<float>(step)};
            const Entity entity = scene.spawn(block);
            if (made != nullptr) made->push_back(entity);
        }
    }
    return count;
}

}  // namespace skewfall
