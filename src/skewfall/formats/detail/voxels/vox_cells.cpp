#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include <skewfall/formats/detail/voxels/vox_cells.hpp>

namespace skewfall::detail {
namespace {

/// Calls `visit(cell, color, instance)` for each voxel, in the file's order.
void for_each_voxel(const std::vector<VoxInstance>& instances, UpAxis up, auto visit) {
    const VoxTransform upright =
        up == UpAxis::y ? VoxTransform{.source = {0, 2, 1}, .sign = {1, 1, -1}} : VoxTransform{};
    for (const VoxInstance& instance : instances) {
        const VoxModel* const model = instance.model;
        // Cells rotate about their centres, so a cell on a reversed axis ends up one lower than its corner does.
        const VoxTransform transform = upright.after(instance.transform);
        const glm::i64vec3 first = transform.offset - transform.turned(model->size / std::int64_t{2}) +
                                   glm::min(transform.sign, std::int64_t{0});
        for (std::size_t at = 0; at < model->voxels.size(); at += 4) {
            const auto byte = [&, bytes = model->voxels](std::size_t index) {
                return static_cast<std::uint8_t>(bytes[at + index]);
            };
            if (byte(3) != 0) visit(first + transform.turned({byte(0), byte(1), byte(2)}), byte(3), instance);
        }
    }
}

constexpr glm::i64vec3 no_least_cell{std::numeric_limits<std::int64_t>::max()};

glm::i64vec3 least_cell(const std::vector<VoxInstance>& instances, UpAxis up, glm::i64vec3 least = no_least_cell) {
    for_each_voxel(instances, up,
                   [&least](glm::i64vec3 cell, std::uint8_t, const VoxInstance&) { least = glm::min(least, cell); });
    return least;
}

/// A voxel whose cell is packed into a number, so that sorting brings those of one stack together.
struct PackedVoxel {
    static constexpr unsigned bits = 21;
    static constexpr std::int64_t span = std::int64_t{1} << bits;

    std::int64_t place;
    std::uint32_t order;  ///< Of its instance.
    std::uint8_t color;   ///< 0 where a moving voxel has left.
    bool moves;
    std::uint16_t frame = 0;  ///< When a moving one arrives or leaves.

    [[nodiscard]] static std::int64_t place_of(glm::i64vec3 cell) { return (cell.y * span + cell.x) * span + cell.z; }
    [[nodiscard]] glm::ivec3 cell() const { return {place / span % span, place / span / span, place % span}; }
};

/// One voxel for each filled cell, in order of place. `low` becomes cell (0, 0, 0).
std::vector<PackedVoxel> packed_voxels(const std::vector<VoxInstance>& instances, UpAxis up, glm::i64vec3 low) {
    std::vector<PackedVoxel> voxels;
    for_each_voxel(instances, up, [&](glm::i64vec3 cell, std::uint8_t color, const VoxInstance& instance) {
        cell -= low;
        if (std::max({cell.x, cell.y, cell.z}) >= PackedVoxel::span - 1)
            throw Error{{.message = "the model's objects are over two million cells apart",
                         .remedy = "move them closer together"}};
        voxels.push_back({PackedVoxel::place_of(cell), instance.order, color, instance.moves});
    });
    std::ranges::reverse(voxels);  // So that `unique` keeps the last in the file.
    std::ranges::stable_sort(voxels, {}, &PackedVoxel::place);
    voxels.erase(std::ranges::unique(voxels, {}, &PackedVoxel::place).begin(), voxels.end());
    return voxels;
}

/// Appends the arrivals and departures that turn `before` into `now`.
void add_voxel_moves(const std::vector<PackedVoxel>& before, const std::vector<PackedVoxel>& now, std::uint16_t frame,
                     std::vector<PackedVoxel>& moves) {
    const auto whole = [](const PackedVoxel& voxel) { return std::tuple{voxel.place, voxel.order, voxel.color}; };
    const std::size_t first = moves.size();
    std::ranges::set_difference(before, now, std::back_inserter(moves), {}, &PackedVoxel::place, &PackedVoxel::place);
    for (PackedVoxel& voxel : std::span{moves}.subspan(first)) voxel.color = 0;
    std::ranges::set_difference(now, before, std::back_inserter(moves), {}, whole, whole);
    for (PackedVoxel& voxel : std::span{moves}.subspan(first)) voxel.frame = frame;
}

/// `visitors` are all of one cell: its still voxel, if it has one, and then the moving ones in order of time.
VoxHistory history_of(std::span<const PackedVoxel> visitors, const VoxDocument& document) {
    const PackedVoxel still = visitors.front().moves ? PackedVoxel{} : visitors.front();
    VoxHistory history{{}};
    for (const PackedVoxel& voxel : visitors) {
        const std::uint8_t color = voxel.color != 0 && voxel.order >= still.order ? voxel.color : still.color;
        VoxChange change{.frame = voxel.frame};
        if (color != 0) change.kind = document.numbers[color];
        if (history.back().frame == change.frame) history.back() = change;
        else if (history.back().kind != change.kind) history.push_back(change);
    }
    return history;
}

/// `voxels` are in order of place. `shift` is added to each cell.
VoxFrames stacked_voxels(const std::vector<PackedVoxel>& voxels, const VoxDocument& document, glm::ivec3 shift) {
    VoxFrames frames;
    std::map<VoxHistory, std::uint32_t> kinds;
    const auto kind_of_cell = [&](std::span<const PackedVoxel> visitors) -> std::uint32_t {
        if (!visitors.back().moves) return document.numbers[visitors.back().color];
        const VoxHistory history = history_of(visitors, document);
        if (history.size() == 1) return history.front().kind.value_or(0);
        const auto [entry, fresh] =
            kinds.try_emplace(history, static_cast<std::uint32_t>(document.palette.size() + kinds.size()));
        if (fresh) frames.histories.push_back(history);
        return entry->second;
    };
    std::vector<Voxels::Stack>& stacks = frames.voxels.stacks;
    std::int64_t next_in_stack = -1;
    for (auto first = voxels.begin(); first != voxels.end();) {
        const auto end = std::find_if(first, voxels.end(),
                                      [first](const PackedVoxel& other) { return other.place != first->place; });
        const std::uint32_t kind = kind_of_cell({first, end});
        if (first->place == next_in_stack && kind == stacks.back().kind) ++stacks.back().count;
        else stacks.push_back({first->cell() + shift, 1, kind});
        next_in_stack = first->place + 1;
        first = end;
    }
    return frames;
}

}  // namespace

VoxFrames cells_of_instances(const VoxDocument& document, const std::vector<VoxInstance>& still,
                             std::span<const std::vector<VoxInstance>> moving, UpAxis up) {
    const glm::i64vec3 first_low = least_cell(moving.front(), up, least_cell(still, up));
    glm::i64vec3 low = first_low;
    for (const std::vector<VoxInstance>& instances : moving.subspan(1)) low = least_cell(instances, up, low);

    std::vector<PackedVoxel> voxels = packed_voxels(still, up, low);
    const auto still_count = std::ssize(voxels);
    std::vector<PackedVoxel> before;
    for (std::uint16_t frame = 0; const std::vector<VoxInstance>& instances : moving) {
        std::vector<PackedVoxel> now = packed_voxels(instances, up, low);
        add_voxel_moves(before, now, frame++, voxels);
        before = std::move(now);
    }
    std::ranges::stable_sort(voxels.begin() + still_count, voxels.end(), {}, &PackedVoxel::place);
    std::ranges::inplace_merge(voxels, voxels.begin() + still_count, {}, &PackedVoxel::place);
    return stacked_voxels(voxels, document, first_low == no_least_cell ? glm::ivec3{0} : glm::ivec3{low - first_low});
}

}  // namespace skewfall::detail
