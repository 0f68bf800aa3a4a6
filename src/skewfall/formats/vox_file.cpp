#include <algorithm>
#include <limits>
#include <utility>

#include <skewfall/formats/detail/voxels/vox_graph.hpp>
#include <skewfall/formats/voxel_files.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

/// Calls `visit(cell, color)` for each voxel, in the file's order.
void for_each_voxel(const std::vector<detail::VoxInstance>& instances, UpAxis up, auto visit) {
    const detail::VoxTransform upright =
        up == UpAxis::y ? detail::VoxTransform{.source = {0, 2, 1}, .sign = {1, 1, -1}} : detail::VoxTransform{};
    for (const auto& [model, in_file] : instances) {
        // Cells rotate about their centres, so a cell on a reversed axis ends up one lower than its corner does.
        const detail::VoxTransform transform = upright.after(in_file);
        const glm::i64vec3 first = transform.offset - transform.turned(model->size / std::int64_t{2}) +
                                   glm::min(transform.sign, std::int64_t{0});
        for (std::size_t at = 0; at < model->voxels.size(); at += 4) {
            const auto byte = [&, bytes = model->voxels](std::size_t index) {
                return static_cast<std::uint8_t>(bytes[at + index]);
            };
            if (byte(3) != 0) visit(first + transform.turned({byte(0), byte(1), byte(2)}), byte(3));
        }
    }
}

/// A cell packed into a number, so that sorting brings those of one stack together.
struct PackedVoxel {
    static constexpr unsigned bits = 21;
    static constexpr std::int64_t span = std::int64_t{1} << bits;

    std::int64_t place;
    std::uint8_t kind;

    [[nodiscard]] static std::int64_t place_of(glm::i64vec3 cell) { return (cell.y * span + cell.x) * span + cell.z; }
    [[nodiscard]] glm::ivec3 cell() const { return {place / span % span, place / span / span, place % span}; }
};

std::vector<PackedVoxel> packed_voxels(const detail::VoxDocument& document, UpAxis up) {
    const std::vector<detail::VoxInstance> instances = detail::visible_instances(document);
    glm::i64vec3 low{std::numeric_limits<std::int64_t>::max()};
    for_each_voxel(instances, up, [&](glm::i64vec3 cell, std::uint8_t) { low = glm::min(low, cell); });

    std::vector<PackedVoxel> voxels;
    for_each_voxel(instances, up, [&](glm::i64vec3 cell, std::uint8_t color) {
        cell -= low;
        if (std::max({cell.x, cell.y, cell.z}) >= PackedVoxel::span - 1)
            throw Error{{.message = "the model's objects are over two million cells apart",
                         .remedy = "move them closer together"}};
        voxels.push_back({PackedVoxel::place_of(cell), document.numbers[color]});
    });
    std::ranges::stable_sort(voxels, {}, &PackedVoxel::place);
    return voxels;
}

/// Where objects overlap, the last in the file wins.
Voxels stacked_voxels(const detail::VoxDocument& document, UpAxis up) {
    Voxels result{.kinds = std::vector<Block>(document.palette.size())};
    for (std::size_t color = 0; color < document.palette.size(); ++color)
        result.kinds[document.numbers[color]].color = document.palette[color];

    const std::vector<PackedVoxel> voxels = packed_voxels(document, up);
    std::int64_t next_in_stack = -1;
    for (std::size_t index = 0; index < voxels.size(); ++index) {
        const PackedVoxel voxel = voxels[index];
        if (index + 1 < voxels.size() && voxels[index + 1].place == voxel.place) continue;
        if (voxel.place == next_in_stack && voxel.kind == result.stacks.back().kind) ++result.stacks.back().count;
        else result.stacks.push_back({voxel.cell(), 1, voxel.kind});
        next_in_stack = voxel.place + 1;
    }
    return result;
}

Result<Voxels> read_vox(const std::filesystem::path& file, UpAxis up) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    charge(Cost::drawing, bytes->size());
    Voxels voxels = stacked_voxels(detail::parse_vox(*bytes), up);
    if (!voxels.stacks.empty()) return voxels;
    return {std::move(voxels),
            {{Severity::warning, file, 0, "the model shows no voxels", "check that its layers are not all hidden"}}};
}

}  // namespace

Result<Voxels> load_vox(const std::filesystem::path& file, UpAxis up) {
    return catching_within_limits(file, [&] { return read_vox(file, up); });
}

}  // namespace skewfall
