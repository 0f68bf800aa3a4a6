#include <cmath>
#include <map>

#include <skewfall/core/scope.hpp>
#include <skewfall/render/detail/blocks/scene_mirror.hpp>
#include <skewfall/render/detail/gl/state_guard.hpp>
#include <skewfall/render/renderer.hpp>

namespace skewfall {

struct Renderer::Parts {
    std::string gpu_name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    detail::Pipeline pipeline;
    std::map<std::weak_ptr<detail::ArtData>, detail::FrameAtlas, std::owner_less<>> atlases;
    std::map<std::weak_ptr<detail::SceneData>, detail::SceneMirror, std::owner_less<>> mirrors;
};

void prepare_to_draw(const Art& art) {
    const detail::ArtData& data = *detail::data_of(art);
    data.prepared = std::make_shared<detail::PreparedFrames>(data);
}

Renderer::Renderer(GlLoader loader) {
    detail::load_gl(loader);
    const detail::StateGuard guard;
    parts_ = std::make_unique<Parts>();
    for (const char* name : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"})
        if (parts_->gpu_name.find(name) != std::string::npos) parts_->pipeline.blocks.is_software = true;
}

Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

DrawStats Renderer::draw(const Scene& scene, const View& view, PixelSize target) {
    detail::expect(view.samples >= 1 && view.samples <= 4096, "Renderer::draw: expected 1 to 4,096 samples");
    detail::expect(!view.light || std::isnormal(glm::length(glm::dvec3{view.light->sun})),
                   "Light: expected a finite direction that is not zero");
    if (target.empty()) return {};
    const detail::StateGuard guard;
    const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(parts_->mirrors, is_gone);
    std::erase_if(parts_->atlases, is_gone);
    const std::shared_ptr<detail::SceneData>& data = detail::data_of(scene);
    detail::SceneMirror& mirror =
        parts_->mirrors.try_emplace(data, parts_->atlases[detail::data_of(scene.art())]).first->second;
    return mirror.draw(*data, view, target, parts_->pipeline);
}

DrawStats Renderer::draw(const Scene& scene, const View& view, const Offscreen& target) {
    const TargetScope scope{target};
    return draw(scene, view, target.size());
}

std::string Renderer::gpu_name() const { return parts_->gpu_name; }

bool Renderer::is_software() const { return parts_->pipeline.blocks.is_software; }

void Renderer::on_sample(std::function<void(int, int)> report) { parts_->pipeline.on_sample = std::move(report); }

std::size_t Renderer::texture_bytes() const {
    std::size_t bytes = 0;
    for (const auto& [art, atlas] : parts_->atlases) bytes += atlas.bytes();
    return bytes;
}

void Renderer::set_debug_view(DebugView view) { parts_->pipeline.blocks.debug_view = view; }

DebugView Renderer::debug_view() const { return parts_->pipeline.blocks.debug_view; }

std::vector<Diagnostic> Renderer::reload_shaders(const std::filesystem::path& folder) {
    const detail::StateGuard guard;
    try {
        const detail::ShaderFiles files{folder};
        detail::ResolveProgram resolver{files};
        parts_->pipeline.blocks.programs = detail::BlockPrograms{files};
        parts_->pipeline.blocks.resolver = std::move(resolver);
    } catch (const Error& error) {
        return {error.diagnostic()};
    }
    for (auto& [scene, mirror] : parts_->mirrors) mirror.forget_results();
    return {};
}

struct GlStateScope::Parts {
    detail::StateGuard guard;
};

GlStateScope::GlStateScope() {
    detail::expect(detail::gl_is_loaded(), "GlStateScope: expected a Renderer to be made first");
    parts_ = std::make_unique<Parts>();
}

GlStateScope::~GlStateScope() = default;

}  // namespace skewfall
