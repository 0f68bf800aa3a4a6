#include <array>
#include <bit>
#include <limits>

#include <glm/gtc/quaternion.hpp>

#include <skewfall/scene/detail/loose.hpp>

namespace skewfall::detail {
namespace {

const glm::vec4 no_turn{0, 0, 0, 1};

glm::dquat quaternion_of(glm::vec3 degrees) { return glm::dquat{glm::radians(glm::dvec3{degrees})}; }

}  // namespace

glm::dmat3 BlockForm::axes() const {
    return rotation == glm::vec3{0} ? glm::dmat3{1} : glm::mat3_cast(quaternion_of(rotation));
}

Box BlockForm::bounds() const {
    if (rotation == glm::vec3{0}) return space_filled({position, position}, size);
    const glm::dmat3 turned = axes();
    const glm::dvec3 half =
        glm::dmat3{glm::abs(turned[0]), glm::abs(turned[1]), glm::abs(turned[2])} * glm::dvec3{size} / 2.0;
    return {center() - half, center() + half};
}

Box box_round(std::span<const Placement> placements) {
    // A record is four floats wide, so each step here is one vector instruction. The fourth lane is ignored.
    using Lanes = std::array<float, 4>;
    constexpr float infinity = std::numeric_limits<float>::infinity();
    const auto widen = [](Lanes& low, Lanes& high, const Lanes& from, const Lanes& to) {
        for (std::size_t lane = 0; lane < 4; ++lane) {
            low[lane] = low[lane] < from[lane] ? low[lane] : from[lane];
            high[lane] = high[lane] > to[lane] ? high[lane] : to[lane];
        }
    };
    // Going in from both ends gives the processor two chains to work on at once.
    Lanes low{infinity, infinity, infinity, infinity};
    Lanes high{-infinity, -infinity, -infinity, -infinity};
    Lanes other_low = low;
    Lanes other_high = high;
    for (std::size_t index = 0; 2 * index < placements.size(); ++index) {
        const auto first = std::bit_cast<Lanes>(placements[index]);
        const auto last = std::bit_cast<Lanes>(placements[placements.size() - 1 - index]);
        widen(low, high, first, first);
        widen(other_low, other_high, last, last);
    }
    widen(low, high, other_low, other_high);
    return {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}

std::uint32_t LooseBlocks::insert(std::uint32_t owner, const BlockForm& form, std::uint32_t style,
                                  std::uint32_t faces) {
    const auto index = static_cast<std::uint32_t>(size());
    placements_.push_back({form.position, style});
    extents_.push_back({form.size, faces});
    owners_.push_back(owner);
    reform(index, form);
    return index;
}

std::uint32_t LooseBlocks::erase(std::uint32_t index) {
    const std::uint32_t moved_owner = owners_.back();
    const auto fill_hole = [index](auto& array) {
        if (array.empty()) return;
        array[index] = array.back();
        array.pop_back();
    };
    fill_hole(placements_);
    fill_hole(extents_);
    fill_hole(turns_);
    fill_hole(rotations_);
    fill_hole(owners_);
    touch(index);
    touch(static_cast<std::uint32_t>(size()));
    return moved_owner;
}

void LooseBlocks::reform(std::uint32_t index, const BlockForm& form) {
    constexpr std::uint32_t faces_mask = (1U << Extent::shape_shift) - 1;
    placements_[index].position = form.position;
    extents_[index] = {form.size, (extents_[index].faces_and_shape & faces_mask) |
                                      static_cast<std::uint32_t>(form.shape) << Extent::shape_shift};
    touch(index);
    if (turns_.empty() && form.is_plain_cube()) return;
    for (auto other = static_cast<std::uint32_t>(turns_.size()); other < size(); ++other) touch(other);
    turns_.resize(size(), no_turn);
    rotations_.resize(size(), glm::vec3{0});
    const glm::dquat turn = quaternion_of(rotations_[index] = form.rotation);
    turns_[index] = {turn.x, turn.y, turn.z, turn.w};
}

void LooseBlocks::restyle(std::uint32_t index, std::uint32_t style, std::uint32_t faces) {
    std::uint32_t& word = extents_[index].faces_and_shape;
    placements_[index].style = style;
    word = word >> Extent::shape_shift << Extent::shape_shift | faces;
    touch(index);
}

void LooseBlocks::touch(std::uint32_t index) {
    placement_changes_.touch_new(index);
    extent_changes_.touch_new(index);
}

}  // namespace skewfall::detail
