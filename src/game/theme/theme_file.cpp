#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/art_reader.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/limits.hpp>
#include <support/words.hpp>

#include <game/theme/frame_checks.hpp>
#include <game/theme/look_reader.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/theme_file.hpp>

namespace skewfall::game {
namespace {

constexpr std::array<std::pair<std::string_view, Color ThemeColors::*>, 13> theme_color_names{{
    {"Background", &ThemeColors::background},
    {"BackgroundEdge", &ThemeColors::background_edge},
    {"BackdropNear", &ThemeColors::backdrop_near},
    {"BackdropFar", &ThemeColors::backdrop_far},
    {"Panel", &ThemeColors::panel},
    {"PanelEdge", &ThemeColors::panel_edge},
    {"Well", &ThemeColors::well},
    {"Grid", &ThemeColors::grid},
    {"Wall", &ThemeColors::wall},
    {"Text", &ThemeColors::text},
    {"DimText", &ThemeColors::dim_text},
    {"Accent", &ThemeColors::accent},
    {"Danger", &ThemeColors::danger},
}};

/// Narrower than a scene's, since a board that is deeper than its cells are wide cannot be read.
constexpr CabinetLimits board_cabinet_limits{.depth = 1, .shade = 10};

PartialTheme read_partial_theme(const XmlElement& root, ArtReader& art) {
    PartialTheme result;
    if (const auto palette = root.child("Palette"))
        for (const XmlElement& swatch : palette->children("Swatch"))
            if (swatch.require("Color")) result.palette.push_back(swatch.color("Color").value_or(Color{}));
    if (const auto block = root.child("Block")) result.block = read_look(*block, art);
    if (const auto ghost = root.child("Ghost")) result.ghost = read_look(*ghost, art);
    if (const auto garbage = root.child("Garbage")) result.garbage = read_piece_look(*garbage, art, result.block);
    for (const XmlElement& element : root.children("Piece")) {
        const std::size_t before = result.pieces.size();
        const std::string name = element.text("Name").value_or("");
        result.piece(name) = read_piece_look(element, art, result.block);
        if (element.require("Name") && result.pieces.size() == before)
            element.reject("Name", "is that of an earlier <Piece>, which this one replaces",
                           "rename or remove one of them", Severity::warning);
    }
    return result;
}

bool covers_every_piece(const PartialTheme& result) {
    const auto has_idle = [&](const Tetromino& wanted) {
        return std::ranges::any_of(result.pieces, [&](const PartialPiece& piece) {
            return same_word(piece.name, wanted.name) && piece.partial.has_idle();
        });
    };
    return result.block.has_idle() || std::ranges::all_of(tetrominoes, has_idle);
}

/// What `atlas` gives by itself, with the art and colours of `given` laid over it.
PartialTheme over_atlas(const PartialTheme& given, const DeclaredAtlas& atlas, bool has_filter) {
    PartialTheme result{.garbage = {.color = given.garbage.color, .tint = given.garbage.tint},
                        .palette = given.palette};
    for (const auto& [name, partial] : given.pieces)
        result.piece(name) = {.color = partial.color, .tint = partial.tint};
    map_atlas(atlas.sprites->atlas(), atlas.file, has_filter ? std::optional{atlas.sprites->filter()} : std::nullopt,
              result);

    std::vector<std::string> replaced;
    const auto lay_over = [&](PartialLook& base, const PartialLook& top, const std::string& name) {
        if (top.tint.value_or(false)) base.painted = false;
        if (!top.has_art() && !top.locked && !top.ghost) return;
        if (top.has_idle() || !base.has_art()) base.painted = top.painted;
        if (top.has_idle()) base.color = top.color;
        overlay(base, top);
        replaced.push_back(name);
    };
    lay_over(result.block, given.block, "block");
    for (const auto& [name, partial] : given.pieces) lay_over(result.piece(name), partial, name);
    lay_over(result.ghost, given.ghost, "ghost");
    lay_over(result.garbage, given.garbage, "garbage");
    if (!replaced.empty()) result.notes.push_back("The theme file has the last word on: " + comma_list(replaced));
    return result;
}

std::string read_credit(const XmlElement& root, std::string_view attribute) {
    constexpr std::size_t longest_credit = 200;
    const std::string text = root.text(attribute).value_or("");
    if (text.size() > longest_credit)
        root.reject(attribute, "is too long",
                    fmt::format("keep it to {} bytes, and put the rest in a file", longest_credit));
    return printable(text);
}

void read_screen_art(const XmlElement& root, ArtReader& art, Theme& theme) {
    if (const auto light = root.child("Light")) theme.light = read_light(*light);
    if (const auto backdrop = root.child("Backdrop")) theme.backdrop = read_backdrop(*backdrop, art);
    if (const auto well = root.child("Well")) theme.well = read_well(*well, art);
    if (const auto walls = root.child("Walls")) theme.walls = read_walls(*walls, art);
    if (const auto panel = root.child("Panel")) theme.panel = read_panel(*panel, art);
    if (const auto font = root.child("Font")) theme.font = read_font(*font);
}

/// With no `Name`, a theme is named for its file, and a theme.xml for its folder.
std::string name_in(const XmlElement& root) {
    const std::filesystem::path& file = root.file();
    std::filesystem::path folder = identity_of(file).parent_path().filename();
    if (has_zip_extension(folder)) folder.replace_extension();
    return root.text("Name").value_or(utf8_of(file.stem() == "theme" && !folder.empty() ? folder : file.stem()));
}

Theme read_theme(const XmlElement& root, Fallback fallback) {
    ArtReader art{root};
    PartialTheme result = read_partial_theme(root, art);
    Theme theme;
    if (!root.load_failed()) {
        for (const DeclaredAtlas& atlas : art.atlases())
            root.report(frame_warnings(atlas.sprites->atlas(), atlas.file));
        if (!art.atlases().empty() && !covers_every_piece(result))
            result = over_atlas(result, art.atlases().front(), root.children("Atlas").front().has("Filter"));
        theme = complete(std::move(result), fallback);
    }
    for (const XmlElement& piece : root.children("Piece"))
        theme.piece_elements.push_back({piece.text("Name").value_or(""), piece.file(), piece.line()});
    theme.name = name_in(root);
    if (theme.name.size() > longest_name) root.reject("Name", "is too long", "shorten it");
    if (const auto colors = root.child("Colors"))
        for (const auto& [name, member] : theme_color_names)
            theme.colors.*member = colors->color(name).value_or(theme.colors.*member);
    if (const auto cabinet = root.child("Cabinet"))
        theme.cabinet = read_cabinet(*cabinet, board_cabinet_limits, theme.cabinet);
    theme.author = read_credit(root, "Author");
    theme.licence = read_credit(root, root.has("Licence") || !root.has("License") ? "Licence" : "License");
    read_screen_art(root, art, theme);
    theme.sounds = read_sound_set(root);
    return theme;
}

}  // namespace

Result<Theme> read_theme_file(const std::filesystem::path& file, Fallback fallback) {
    return load_xml(file, {"Theme"}, [&](const XmlElement& root) { return read_theme(root, fallback); });
}

std::optional<std::string> read_theme_name(const std::filesystem::path& file) {
    const Result<std::string> name = load_xml(file, {"Theme"}, name_in);
    return name ? std::optional{*name} : std::nullopt;
}

}  // namespace skewfall::game
