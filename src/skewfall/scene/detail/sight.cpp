#include <algorithm>
#include <cmath>
#include <utility>

#include <skewfall/scene/detail/sight.hpp>

namespace skewfall::detail {
namespace {

constexpr int beyond_all_cells = 1 << 28;

/// `from`, and the cells of `open` that it reaches by steps toward higher bits. The carry of a sum runs along them.
std::uint32_t spread_up(std::uint32_t from, std::uint32_t open) { return (((from + open) ^ open) | from) & open; }

std::uint32_t spread_down(std::uint32_t from, std::uint32_t open) {
    for (unsigned step = 1; step < chunk_side; step *= 2) {
        from |= open & from >> step;
        open &= open >> step;
    }
    return from;
}

glm::ivec3 only_along(int axis, glm::ivec3 step) {
    glm::ivec3 part{0};
    part[axis] = step[axis];
    return part;
}

}  // namespace

Viewpoint Viewpoint::of(const Lens& lens) {
    const auto whole = [](auto value) {
        return glm::floor(glm::clamp<double>(value, -beyond_all_cells, beyond_all_cells));
    };
    const glm::dvec3 eye = lens.eye;
    if (!lens.converges())
        return {glm::ivec3{glm::sign(eye)} * beyond_all_cells, glm::equal(eye, glm::dvec3{0}), beyond_all_cells};
    return {{whole(eye.x / lens.eye.w + 0.5), whole(eye.y / lens.eye.w + 0.5), beyond_all_cells},
            glm::bvec3{false},
            static_cast<int>(whole(lens.nearest_z()))};
}

glm::ivec3 Viewpoint::step_to_eye(ChunkKey key) const {
    return glm::mix(glm::sign(of_chunks().cell - key.first_cell()), glm::ivec3{0}, edge_on);
}

void Sight::look(const Grid& grid, const Viewpoint& viewpoint) {
    if (grid_ != nullptr && revision_ == grid.revision() && viewpoint_ == viewpoint.of_chunks()) return;
    grid_ = &grid;
    viewpoint_ = viewpoint.of_chunks();
    revision_ = grid.revision();
    states_.resize(grid.limit());
    ++look_;
}

std::uint64_t Sight::prepare(std::uint32_t chunk) {
    pending_.assign(1, chunk);
    while (!pending_.empty()) {
        const std::uint32_t next = pending_.back();
        State& state = states_[next];
        if (state.look == look_) {
            pending_.pop_back();
            continue;
        }
        const ChunkKey key = grid_->key(next);
        const glm::ivec3 step = viewpoint_.step_to_eye(key);
        const std::size_t waiting = pending_.size();
        std::uint64_t inputs = hash_step(grid_->chunk(next).revision, key.z > viewpoint_.last_whole_layer ? 1 : 2);
        for (const int axis : {0, 1, 2}) {
            inputs = hash_step(inputs, viewpoint_.edge_on[axis] ? 2 : step[axis]);
            const std::uint32_t source = step[axis] == 0 ? no_index : grid_->find_chunk(key + only_along(axis, step));
            if (source == no_index) continue;
            if (states_[source].look != look_) pending_.push_back(source);
            inputs = hash_step(inputs, states_[source].hash);
        }
        if (pending_.size() > waiting) continue;
        if (std::exchange(state.inputs, inputs) != inputs) flood(next);
        state.look = look_;
    }
    return states_[chunk].inputs;
}

const CellMask& Sight::reached(ChunkKey key) const {
    static const CellMask all = [] {
        CellMask mask;
        mask.fill(~0U);
        return mask;
    }();
    const std::uint32_t chunk = grid_->find_chunk(key);
    return chunk == no_index ? all : states_[chunk].reached;
}

void Sight::flood(std::uint32_t chunk) {
    static constexpr CellMask none{};
    constexpr unsigned last = chunk_side - 1;
    const ChunkKey key = grid_->key(chunk);
    const glm::ivec3 step = viewpoint_.step_to_eye(key);
    const auto source = [&](int axis) -> const CellMask& {
        return step[axis] == 0 ? none : reached(key + only_along(axis, step));
    };
    const CellMask& beside = source(0);
    const CellMask& above_or_below = source(1);
    const CellMask& opaque = grid_->chunk(chunk).opaque;
    State& state = states_[chunk];

    // In the eye's own row or column of chunks, lines of sight run both ways.
    const auto runs = [&](int axis, int way) { return !viewpoint_.edge_on[axis] && step[axis] != way; };
    const auto spread = [&, up = runs(0, 1), down = runs(0, -1)](unsigned y, std::uint32_t from) {
        const std::uint32_t open = ~opaque[y];
        from &= open;
        return from == open || from == 0
                   ? from
                   : (up ? spread_up(from, open) : from) | (down ? spread_down(from, open) : from);
    };
    state.reached = source(2);
    for (unsigned y = 0; y <= last; ++y)
        state.reached[y] = spread(y, state.reached[y] | (step.x > 0 ? beside[y] << last : beside[y] >> last));
    if (runs(1, 1))
        for (unsigned y = 0; y <= last; ++y)
            state.reached[y] |= spread(y, y == 0 ? above_or_below[last] : state.reached[y - 1]);
    if (runs(1, -1))
        for (unsigned y = last + 1; y-- > 0;)
            state.reached[y] |= spread(y, y == last ? above_or_below[0] : state.reached[y + 1]);
    if (key.z > viewpoint_.last_whole_layer) state.reached.fill(~0U);

    state.hash = 1;
    for (const std::uint32_t row : state.reached) state.hash = hash_step(state.hash, row);
}

}  // namespace skewfall::detail
