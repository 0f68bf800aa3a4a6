#include <optional>

#include <skewfall/formats/detail/elements/block_element.hpp>
#include <skewfall/formats/detail/elements/fill_element.hpp>
#include <skewfall/formats/detail/elements/picture_element.hpp>
#include <skewfall/formats/detail/elements/view_elements.hpp>
#include <skewfall/formats/detail/elements/world_elements.hpp>
#include <skewfall/formats/detail/voxels/bare_world.hpp>
#include <skewfall/formats/scene_file.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

namespace {

SceneFile read_scene(const XmlElement& root) {
    SceneFile loaded;
    const detail::StatedView stated = detail::read_view(root);
    loaded.scene.set_up(stated.up);
    detail::BlockReader blocks{root, loaded.scene.art()};
    for (const XmlElement& element : root.children("Block")) loaded.scene.spawn(blocks.read(element));
    detail::read_worlds(root, blocks, loaded.scene);
    for (const detail::FillPlan& plan : read_fills(root, blocks, stated.window, loaded.scene.block_count()))
        if (!root.load_failed()) carry_out(plan, loaded.scene);
    detail::read_pictures(root, loaded.scene);
    loaded.view = completed(stated, loaded.scene);
    return loaded;
}

}  // namespace

Result<SceneFile> load_scene(const std::filesystem::path& file) {
    return within_limits(file, [&] {
        const std::optional<WorldKind> world = world_kind_of(file);
        return world ? detail::load_bare_world(file, *world) : load_xml(file, {"Scene", "Picture"}, read_scene);
    });
}

}  // namespace skewfall
