#include <string>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/atlas.hpp>
#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/atlas/folder_pictures.hpp>
#include <skewfall/formats/detail/atlas/readers.hpp>
#include <skewfall/formats/detail/atlas/strips.hpp>
#include <skewfall/formats/detail/notation.hpp>
#include <skewfall/formats/detail/pixels/image_formats.hpp>
#include <skewfall/formats/detail/pixels/pixel_atlas.hpp>
#include <skewfall/formats/detail/tiled/tiled_file.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <support/encoding.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

constexpr std::string_view usual_atlas_remedy =
    "export it as Aseprite or TexturePacker JSON, Starling XML or a libGDX atlas";

void read_xml_atlas(const std::string& text, detail::AtlasBuilder& builder) {
    detail::XmlReader reader;
    if (const std::optional<XmlElement> root = reader.open_foreign(builder.file())) {
        if (root->is("TextureAtlas")) detail::read_starling_atlas(*root, text, builder);
        else if (root->is("tileset") || root->is("map")) detail::read_tiled_atlas(builder);
        else if (root->is("plist"))
            root->error("Cocos2d property lists cannot be read", std::string{usual_atlas_remedy});
        else
            root->error(fmt::format("the file's root is <{}>, so it is not an atlas", root->name()),
                        "name an image, or a file whose root is <TextureAtlas> or <tileset>");
    }
    builder.report(reader.diagnostics());
}

void refuse_unknown_atlas(std::string_view text, detail::AtlasBuilder& builder) {
    if (trimmed(text).empty()) builder.error(0, "the file is empty", "save it again");
    else if (text.starts_with("images {") || text.starts_with("animations {"))
        builder.error(1, "Defold atlases cannot be read", "name the folder of its images instead");
    else
        builder.error(0, "this is neither an image nor an atlas that can be read",
                      std::string{usual_atlas_remedy} + ", or a picture as PNG");
}

void read_description(const std::string& text, detail::AtlasBuilder& builder) {
    switch (detail::notation_of(text)) {
        case detail::Notation::xml: read_xml_atlas(text, builder); break;
        case detail::Notation::json:
            if (detail::tiled_kind_of(text)) detail::read_tiled_atlas(builder);
            else detail::read_json_atlas(text, builder);
            break;
        case detail::Notation::libgdx:
            if (const auto undecoded = find_undecoded(text, builder.file())) builder.report({&*undecoded, 1});
            else detail::read_libgdx_atlas(text, builder);
            break;
        case detail::Notation::other: refuse_unknown_atlas(text, builder); break;
    }
}

Result<Atlas> read_pictures(const std::filesystem::path& file, const AtlasOptions& options) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    Result<Atlas> pictures = detail::read_pixel_atlas(*bytes, file);
    if (!pictures || !options.grid) return detail::with_strip_cut(std::move(pictures));
    detail::AtlasBuilder builder{file};
    builder.report(pictures.diagnostics());
    detail::read_grid_atlas(std::move(*pictures), *options.grid, builder);
    return std::move(builder).finish();
}

Result<Atlas> read_any_atlas(const std::filesystem::path& file, const AtlasOptions& options) {
    detail::AtlasBuilder builder{file};
    if (is_folder(file)) {
        if (const std::optional<std::filesystem::path> inner = detail::art_folder_in(file))
            return load_atlas(*inner, options);
        if (const auto description = detail::description_in(file, options.left_out))
            return load_atlas(*description, options);
        detail::read_folder_atlas(builder, options);
    } else {
        const Result<std::string> head = read_file(file, 1024);
        if (!head) return head.diagnostics();
        if (detail::holds_pixels(*head) || detail::root_name_of(*head) == "svg") return read_pictures(file, options);
        const Result<std::string> text = read_text(file);
        if (!text) return text.diagnostics();
        read_description(*text, builder);
    }
    if (options.grid && !builder.atlas().frames.empty())
        builder.warn(0, "the grid is ignored, since this has frames of its own", "give a grid only with a plain sheet");
    return std::move(builder).finish();
}

}  // namespace

Result<Atlas> load_atlas(const std::filesystem::path& file, const AtlasOptions& options) {
    const auto& grid = options.grid;
    detail::expect(!grid || (!grid->cell.empty() && grid->margin >= 0 && grid->spacing >= 0),
                   "load_atlas: expected a grid whose cells have pixels, with no negative margin or spacing");
    return within_limits(file, [&] { return read_any_atlas(file, options); });
}

}  // namespace skewfall
