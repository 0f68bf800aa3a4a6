#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include <skewfall/core/detail/radix_sort.hpp>
#include <skewfall/render/detail/blocks/draw_order.hpp>
#include <skewfall/scene/detail/index_table.hpp>

namespace skewfall::detail {
namespace {

/// An item is compared with at most this many others in each bin: those nearest behind it. So a heap of blocks in one
/// place takes linear time.
constexpr int most_compared = 48;
constexpr float shrinkage = 1.0f / 4096;
/// `Item::covered` once the item is in a queue. It may then be counted down a little.
constexpr std::uint32_t emitted = no_index / 2;

/// The distances by which one box can be moved toward the viewer so that it meets another.
struct Sweep {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    /// Along one axis, the other is `apart` ahead, and they meet when their centres are nearer than `reach`.
    void narrow(double apart, double reach, double speed) {
        if (speed == 0) {
            if (std::abs(apart) >= reach) most = least;
            return;
        }
        const double middle = apart / speed;
        const double half = reach / std::abs(speed);
        least = std::max(least, middle - half);
        most = std::min(most, middle + half);
    }

    /// The same along every axis that can separate two boxes, which are given by their half edges.
    void narrow(const std::array<glm::dmat3, 2>& boxes, glm::dvec3 apart, glm::dvec3 toward) {
        for (int one = 0; one < 6; ++one) {
            for (int other = one + 1; other < 6; ++other) {
                const glm::dvec3 normal = glm::cross(boxes[one / 3][one % 3], boxes[other / 3][other % 3]);
                const double width = glm::dot(glm::abs(normal * boxes[0]) + glm::abs(normal * boxes[1]), glm::dvec3{1});
                if (width > 1e-24) narrow(glm::dot(normal, apart), width, glm::dot(normal, toward));
            }
        }
    }
};

/// As `DrawOrder::compare`, if a plane along the axes separates the two boxes. Every line of sight runs down.
std::optional<int> side_in_perspective(glm::dvec3 apart, glm::dvec3 reach, glm::dvec3 toward) {
    if (std::abs(apart.z) > reach.z) return apart.z > 0 ? 1 : -1;
    std::optional<int> side;
    for (const int axis : {0, 1}) {
        if (std::abs(apart[axis]) <= reach[axis]) continue;
        const int own = apart[axis] * toward[axis] > 0 ? 1 : -1;
        side = side == -own ? 0 : own;
    }
    return side;
}

}  // namespace

std::span<const std::uint32_t> DrawOrder::sort(const Lens& lens, const LooseBlocks& blocks,
                                               std::span<const Box> faces) {
    lens_ = lens;
    blocks_ = &blocks;
    describe_items(faces);
    find_overlaps();
    emit();
    return order_;
}

void DrawOrder::describe_items(std::span<const Box> faces) {
    unsorted_.clear();
    const glm::vec3 toward = lens_.converges() ? glm::dvec3{0, 0, 1} : glm::dvec3{lens_.eye};
    float least = std::numeric_limits<float>::max();
    float most = -least;
    const auto add = [&](const Box& box) {
        const UserRect outline = outline_of(lens_, box);
        const Item& item = unsorted_.emplace_back(Item{(box.low + box.high) / 2.0f,
                                                       static_cast<std::uint32_t>(unsorted_.size()),
                                                       (box.high - box.low) * (0.5f - shrinkage),
                                                       0,
                                                       {outline.left, outline.bottom, outline.right, outline.top},
                                                       no_index,
                                                       no_index});
        least = std::min(least, glm::dot(item.center, toward));
        most = std::max(most, glm::dot(item.center, toward));
    };
    for (std::size_t record = 0; record < blocks_->size(); ++record) add(blocks_->bounds(record));
    for (const Box& face : faces) add(face);

    keys_.clear();
    const double scale = most > least ? 0xFFFFFF / (double{most} - least) : 0;
    for (const Item& item : unsorted_)
        keys_.push_back(static_cast<std::uint64_t>((double{glm::dot(item.center, toward)} - least) * scale) << 32U |
                        item.number);
    radix_sort(keys_, spare_keys_);
    items_.clear();
    for (const std::uint64_t key : keys_) items_.push_back(unsorted_[key & UINT32_MAX]);
}

/// Twice the usual item, unless the large ones would then fill too many bins.
float DrawOrder::bin_size() const {
    double logarithms = 0;
    double area = 0;
    double sides = 0;
    for (const Item& item : items_) {
        const float width = item.outline.z - item.outline.x;
        const float height = item.outline.w - item.outline.y;
        logarithms += (std::bit_cast<std::int32_t>(std::max({width, height, 1e-6f})) >> 20) / 8.0 - 127;
        area += double{width} * height;
        sides += double{width} + height;
    }
    const auto count = static_cast<double>(items_.size());
    return static_cast<float>(
        std::max({2 * std::exp2(logarithms / count), std::sqrt(area / (4 * count)), sides / (4 * count)}));
}

void DrawOrder::compare_in_bin(std::uint32_t index, std::uint32_t& bin) {
    const Item& item = items_[index];
    int left = most_compared;
    for (std::uint32_t link = bin; link != no_index && left-- > 0; link = in_bins_[link].next) {
        const std::uint32_t found = in_bins_[link].item;
        Item& other = items_[found];
        const bool apart = item.outline.x >= other.outline.z || other.outline.x >= item.outline.z ||
                           item.outline.y >= other.outline.w || other.outline.y >= item.outline.w;
        if (apart || found == index || std::exchange(other.compared_with, index) == index) continue;
        const int covers = compare(item, other);
        if (covers == 0) continue;
        const auto [under, over] = covers > 0 ? std::pair{found, index} : std::pair{index, found};
        edges_.push_back({over, std::exchange(items_[under].first_edge, static_cast<std::uint32_t>(edges_.size()))});
        ++items_[over].covered;
    }
    in_bins_.push_back({index, std::exchange(bin, static_cast<std::uint32_t>(in_bins_.size()))});
}

void DrawOrder::find_overlaps() {
    edges_.clear();
    in_bins_.clear();
    if (items_.size() < 2) return;
    // Room for the usual, so that a steady scene does not allocate as its blocks come to overlap.
    edges_.reserve(4 * items_.size());
    in_bins_.reserve(4 * items_.size());
    const float per_unit = 1 / bin_size();
    bins_.assign(std::bit_ceil(4 * items_.size()), no_index);
    for (std::uint32_t index = 0; index < items_.size(); ++index) {
        // The bias makes the cast round down.
        const glm::ivec4 range{glm::clamp(glm::dvec4{items_[index].outline * per_unit}, -1e9, 1e9) + 1e9};
        for (int y = range.y; y <= range.w; ++y)
            for (int x = range.x; x <= range.z; ++x)
                compare_in_bin(index, bins_[(static_cast<std::uint32_t>(x) + static_cast<std::uint32_t>(y) * 40503U) &
                                            (bins_.size() - 1)]);
    }
}

int DrawOrder::compare(const Item& first, const Item& second) const {
    const glm::dvec3 apart = glm::dvec3{first.center} - glm::dvec3{second.center};
    const glm::dvec3 reach = glm::dvec3{first.half} + glm::dvec3{second.half};
    glm::dvec3 toward = lens_.eye;
    if (lens_.converges()) {
        // Lines of sight differ, so that one between the two is taken.
        const glm::vec3 low = glm::max(first.center - first.half, second.center - second.half);
        const glm::vec3 high = glm::min(first.center + first.half, second.center + second.half);
        toward = lens_.toward_viewer((low + high) / 2.0f);
        if (const std::optional<int> side = side_in_perspective(apart, reach, toward)) return *side;
    }
    Sweep sweep;
    for (const int axis : {0, 1, 2}) sweep.narrow(apart[axis], reach[axis] + 1e-9, toward[axis]);
    if (sweep.least < sweep.most && (is_turned(first) || is_turned(second)))
        sweep.narrow({half_edges(first), half_edges(second)}, apart, toward);
    if (sweep.least >= sweep.most) return 0;
    return sweep.least + sweep.most >= 0 ? 1 : -1;
}

bool DrawOrder::is_turned(const Item& item) const {
    return !blocks_->turns().empty() && item.number < blocks_->size() && blocks_->turns()[item.number].w != 1;
}

glm::dmat3 DrawOrder::half_edges(const Item& item) const {
    const BlockForm form = is_turned(item) ? blocks_->form(item.number) : BlockForm{};
    const glm::dvec3 half = is_turned(item) ? glm::dvec3{form.size} * (0.5 - shrinkage) : glm::dvec3{item.half} + 1e-9;
    const glm::dmat3 axes = form.axes();
    return {axes[0] * half.x, axes[1] * half.y, axes[2] * half.z};
}

void DrawOrder::make_ready(std::uint32_t index) {
    items_[index].covered = emitted;
    ready_[items_[index].number < blocks_->size() ? 0 : 1].push_back(index);
}

void DrawOrder::emit_all(std::vector<std::uint32_t>& queue) {
    for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
        const Item& item = items_[queue[next]];
        order_.push_back(item.number);
        for (std::uint32_t edge = item.first_edge; edge != no_index; edge = edges_[edge].next)
            if (--items_[edges_[edge].item].covered == 0) make_ready(edges_[edge].item);
    }
    queue.clear();
}

void DrawOrder::emit() {
    order_.clear();
    for (std::uint32_t index = 0; index < items_.size(); ++index)
        if (items_[index].covered == 0) make_ready(index);
    for (std::uint32_t farthest = 0; order_.size() < items_.size();) {
        // Blocks that cut into each other can form a cycle.
        while (ready_[0].empty() && ready_[1].empty())
            if (items_[farthest++].covered < emitted / 2) make_ready(farthest - 1);
        for (std::vector<std::uint32_t>& queue : ready_) emit_all(queue);
    }
}

}  // namespace skewfall::detail
