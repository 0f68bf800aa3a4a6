#include <algorithm>

#include <fmt/core.h>

#include <skewfall/canvas/detail/sprite_cache.hpp>
#include <skewfall/core/diagnostic.hpp>

namespace skewfall::detail {

constexpr int most_idle_flushes = 1000;

GLuint SpriteCache::find(const std::shared_ptr<const Texture>& texture, TexelRect rect, DrawStats& stats) {
    Entry& entry = entries_[{texture.get(), rect.x, rect.y, rect.width, rect.height}];
    entry.idle_flushes = 0;
    if (!entry.source.expired()) return entry.texture.name();

    if (const int limit = gl_integer(GL_MAX_TEXTURE_SIZE); std::max(rect.width, rect.height) > limit)
        throw Error{{.message = fmt::format("a sprite of {}x{} is too large: this GPU allows {} on a side", rect.width,
                                            rect.height, limit),
                     .remedy = "make it smaller"}};
    Image frame{{rect.width, rect.height}};
    copy_pixels(texture->image, rect, frame, 0, 0);
    for (Color& texel : frame.pixels()) texel = premultiplied(texel);
    bind_texture(1, GL_TEXTURE_2D, entry.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, rect.width, rect.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 frame.pixels().data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glActiveTexture(GL_TEXTURE0);
    entry.source = texture;
    stats.upload_bytes += frame.pixels().size_bytes();
    return entry.texture.name();
}

void SpriteCache::drop_unused() {
    for (auto& [key, entry] : entries_) ++entry.idle_flushes;
    std::erase_if(entries_, [](const auto& keyed) {
        return keyed.second.source.expired() || keyed.second.idle_flushes > most_idle_flushes;
    });
}

}  // namespace skewfall::detail
