#include <map>

#include <skewfall/core/scope.hpp>
#include <skewfall/render/detail/blocks/prepared_art.hpp>
#include <skewfall/render/detail/blocks/scene_mirror.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>
#include <skewfall/render/renderer.hpp>

namespace skewfall {

struct Renderer::Parts {
    std::string gpu_name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    detail::Pipeline pipeline;
    std::map<std::weak_ptr<detail::Art>, detail::FrameAtlas, std::owner_less<>> atlases;
    std::map<std::weak_ptr<detail::SceneData>, detail::SceneMirror, std::owner_less<>> mirrors;
    std::weak_ptr<detail::Art> last_prepared;
};

void detail::PreparedArt::hand_to(Renderer& renderer) {
    expect(layout_ != nullptr, "PreparedArt::hand_to: expected to be called once");
    const Scope scope{"upload"};
    const StateGuard guard;
    auto& atlases = renderer.parts_->atlases;
    const auto replaced = atlases.find(std::exchange(renderer.parts_->last_prepared, art_));
    FrameAtlas* const spare = replaced == atlases.end() ? nullptr : &replaced->second;
    FrameAtlas& atlas = atlases[art_];
    atlas.adopt(*this, spare == &atlas ? nullptr : spare);
}

Renderer::Renderer(GlLoader loader) {
    detail::load_gl(loader);
    const detail::StateGuard guard;
    parts_ = std::make_unique<Parts>();
}

Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

DrawStats Renderer::draw(const Scene& scene, const View& view, PixelSize target) {
    if (target.empty()) return {};
    const detail::StateGuard guard;
    const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(parts_->mirrors, is_gone);
    std::erase_if(parts_->atlases, is_gone);
    const std::shared_ptr<detail::SceneData>& data = detail::data_of(scene);
    detail::SceneMirror& mirror = parts_->mirrors.try_emplace(data, parts_->atlases[data->art_owner]).first->second;
    return mirror.draw(*data, view, target, parts_->pipeline);
}

std::string Renderer::gpu_name() const { return parts_->gpu_name; }

std::size_t Renderer::texture_bytes() const {
    std::size_t bytes = 0;
    for (const auto& [art, atlas] : parts_->atlases) bytes += atlas.bytes();
    return bytes;
}

void Renderer::set_debug_view(DebugView view) { parts_->pipeline.debug_view = view; }

DebugView Renderer::debug_view() const { return parts_->pipeline.debug_view; }

std::vector<Diagnostic> Renderer::reload_shaders(const std::filesystem::path& folder) {
    const detail::StateGuard guard;
    try {
        const detail::ShaderFiles files{folder};
        detail::ResolveProgram resolver{files};
        parts_->pipeline.programs = detail::BlockPrograms{files};
        parts_->pipeline.resolver = std::move(resolver);
    } catch (const Error& error) {
        return {error.diagnostic()};
    }
    for (auto& [scene, mirror] : parts_->mirrors) mirror.styles().forget_sprites();
    return {};
}

}  // namespace skewfall
