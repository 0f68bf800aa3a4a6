#include <algorithm>

#include <skewfall/canvas/detail/glyph_cache.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t usual_glyphs = 2048;

std::uint64_t glyph_id(const GlyphKey& key) {
    const auto field = [](auto value, int position) { return static_cast<std::uint64_t>(value) << position; };
    return field(key.glyph, 0) | field(key.size, 16) | field(key.shift, 32) | field(key.weight, 48) |
           field(key.of_family, 56);
}

}  // namespace

GlyphCache::GlyphCache() : side_{std::min(largest_side, gl_integer(GL_MAX_TEXTURE_SIZE))} {
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side_, side_, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glyphs_.reserve(usual_glyphs);
    clear();
}

std::optional<CachedGlyph> GlyphCache::find(Font& font, const GlyphKey& key, DrawStats& stats) {
    const std::uint64_t id = glyph_id(key);
    const auto slot = std::ranges::lower_bound(glyphs_, id, {}, [](const auto& entry) { return entry.first; });
    if (slot != glyphs_.end() && slot->first == id) return slot->second;

    font.rasterise(key, bitmap_);
    stbrp_rect place{.w = static_cast<stbrp_coord>(bitmap_.box.width),
                     .h = static_cast<stbrp_coord>(bitmap_.box.height)};
    if (stbrp_pack_rects(&packer_, &place, 1) == 0) return std::nullopt;

    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, place.w, place.h, GL_RED, GL_UNSIGNED_BYTE,
                    bitmap_.coverage.data());
    stats.upload_bytes += bitmap_.coverage.size();
    return glyphs_.insert(slot, {id, {bitmap_.box, place.x, place.y}})->second;
}

void GlyphCache::clear() {
    glyphs_.clear();
    stbrp_init_target(&packer_, side_, side_, nodes_.data(), side_);
}

}  // namespace skewfall::detail
