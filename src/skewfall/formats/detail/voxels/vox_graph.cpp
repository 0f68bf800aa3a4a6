#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include <skewfall/formats/detail/voxels/vox_graph.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

/// The frames from a node's first keyframe to its last.
std::int64_t keyframe_span(const VoxNode& node) {
    return std::int64_t{node.keyframes.back().frame} - node.keyframes.front().frame + 1;
}

/// A node slides from each keyframe's place to the next one's. Its turn and its model change at once.
VoxKeyframe state_at(const VoxNode& node, std::int64_t frame) {
    if (node.keyframes.empty()) return {};
    const std::int64_t first = node.keyframes.front().frame;
    if (const std::int64_t span = keyframe_span(node); node.loops)
        frame = first + ((frame - first) % span + span) % span;
    const auto next = std::ranges::upper_bound(node.keyframes, frame, {},
                                               [](const VoxKeyframe& key) { return std::int64_t{key.frame}; });
    if (next == node.keyframes.begin()) return *next;
    VoxKeyframe state = *std::prev(next);
    if (next != node.keyframes.end())
        state.transform.offset += (next->transform.offset - state.transform.offset) * (frame - state.frame) /
                                  std::int64_t{next->frame - state.frame};
    return state;
}

class VoxWalk {
public:
    VoxWalk(const VoxDocument& document, std::uint32_t frame) : document_{&document}, frame_{frame} {}

    std::vector<VoxInstance> instances() && {
        visit(0, {}, false);
        return std::move(instances_);
    }

private:
    /// Nodes may be shared, so a few dozen of them can stand for billions.
    static constexpr std::size_t most_visits = 1 << 19;

    void visit(std::uint32_t id, const VoxTransform& outer, bool outer_moves) {
        const auto found = document_->nodes.find(id);
        if (found == document_->nodes.end()) throw_damaged_vox("its node " + std::to_string(id) + " is missing");
        if (std::ssize(path_) == deepest_nesting && std::ranges::find(path_, id) != path_.end())
            throw_damaged_vox("one of its groups contains itself");
        if (std::ssize(path_) == deepest_nesting || ++visits_ > most_visits)
            throw Error{{.message = "the model has too many objects, or its groups are nested too deeply",
                         .remedy = "merge some of them"}};
        charge(Cost::steps, 1);
        const VoxNode& node = found->second;
        if (node.hidden || document_->hidden_layers.contains(node.layer)) return;

        const VoxKeyframe state = state_at(node, frame_);
        const VoxTransform transform = outer.after(state.transform);
        const bool moves = outer_moves || node.keyframes.size() > 1;
        if (state.model) {
            if (*state.model >= document_->models.size())
                throw_damaged_vox("its model " + std::to_string(*state.model) + " is missing");
            instances_.push_back(
                {&document_->models[*state.model], transform, static_cast<std::uint32_t>(instances_.size()), moves});
        }
        path_.push_back(id);
        for (const std::uint32_t child : node.children) visit(child, transform, moves);
        path_.pop_back();
    }

    const VoxDocument* document_;
    std::uint32_t frame_;
    std::vector<std::uint32_t> path_;
    std::size_t visits_ = 0;
    std::vector<VoxInstance> instances_;
};

std::vector<VoxInstance> models_in_a_row(const VoxDocument& document) {
    std::vector<VoxInstance> instances;
    glm::i64vec3 corner{0};
    for (const VoxModel& model : document.models) {
        instances.push_back({&model, {.offset = corner + model.size / std::int64_t{2}}});
        corner.x += model.size.x + 1;
    }
    return instances;
}

}  // namespace

std::uint32_t frame_count_of(const VoxDocument& document) {
    if (document.nodes.empty())
        return document.models_are_frames ? static_cast<std::uint32_t>(document.models.size()) : 1;
    // The count is rounded up so that every loop ends with it, unless that would make it too long.
    constexpr std::int64_t longest_common_loop = 512;
    std::int64_t count = 1;
    std::int64_t common_loop = 1;
    for (const auto& [id, node] : document.nodes) {
        if (node.keyframes.size() < 2) continue;
        count = std::max(count, std::int64_t{node.keyframes.back().frame} + 1);
        if (node.loops && common_loop <= longest_common_loop) common_loop = std::lcm(common_loop, keyframe_span(node));
    }
    const std::int64_t rounded = (count + common_loop - 1) / common_loop * common_loop;
    return static_cast<std::uint32_t>(rounded <= longest_common_loop ? rounded : count);
}

std::vector<VoxInstance> visible_instances(const VoxDocument& document, std::uint32_t frame) {
    if (!document.nodes.empty()) return VoxWalk{document, frame}.instances();
    if (!document.models_are_frames) return models_in_a_row(document);
    // Frames may differ in size, so each stands on the middle of the floor.
    const VoxModel& model = document.models[frame % document.models.size()];
    return {{.model = &model, .transform = {.offset = {0, 0, model.size.z / 2}}, .moves = true}};
}

}  // namespace skewfall::detail
