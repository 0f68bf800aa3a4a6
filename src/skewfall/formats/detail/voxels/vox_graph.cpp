#include <algorithm>
#include <utility>

#include <skewfall/formats/detail/voxels/vox_graph.hpp>
#include <skewfall/scene/detail/block_budget.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

class VoxWalk {
public:
    explicit VoxWalk(const VoxDocument& document) : document_{&document} {}

    std::vector<VoxInstance> instances() && {
        visit(0, {});
        return std::move(instances_);
    }

private:
    /// Nodes may be shared, so a few dozen of them can stand for billions.
    static constexpr std::size_t most_visits = 1 << 19;

    void visit(std::uint32_t id, const VoxTransform& outer) {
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

        const VoxTransform transform = outer.after(node.transform);
        for (const std::uint32_t model : node.models) {
            if (model >= document_->models.size())
                throw_damaged_vox("its model " + std::to_string(model) + " is missing");
            instances_.push_back({&document_->models[model], transform});
        }
        path_.push_back(id);
        for (const std::uint32_t child : node.children) visit(child, transform);
        path_.pop_back();
    }

    const VoxDocument* document_;
    std::vector<std::uint32_t> path_;
    std::size_t visits_ = 0;
    std::vector<VoxInstance> instances_;
};

std::vector<VoxInstance> models_in_a_row(const VoxDocument& document) {
    std::vector<VoxInstance> instances;
    glm::i64vec3 corner{0};
    for (const VoxModel& model : document.models) {
        instances.push_back({&model, {.offset = corner + model.size / std::int64_t{2}}});
        if (document.models_are_frames) break;
        corner.x += model.size.x + 1;
    }
    return instances;
}

}  // namespace

std::vector<VoxInstance> visible_instances(const VoxDocument& document) {
    std::vector<VoxInstance> instances =
        document.nodes.empty() ? models_in_a_row(document) : VoxWalk{document}.instances();
    std::uint64_t count = 0;
    for (const VoxInstance& instance : instances) count += instance.model->voxels.size() / 4;
    if (count > most_blocks) throw Error{too_many_blocks("the model", count, "hide or hollow some of its objects")};
    charge(Cost::drawing, count * block_in_pixels);
    return instances;
}

}  // namespace skewfall::detail
