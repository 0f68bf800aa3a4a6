#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <skewfall/core/image.hpp>
#include <support/files.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/theme/color_summary.hpp>
#include <game/theme/connected_sheet.hpp>
#include <game/theme/skins.hpp>
#include <game/theme/tiles.hpp>

namespace skewfall::game {
namespace {

struct SkinCell {
    std::string_view name;
    int column = 0;
    int row = 0;
};

/// What distinguishes a skin from other art of the same shape.
enum class SkinProof : std::uint8_t {
    shape,        ///< Nothing else is likely to have it.
    no_strip,     ///< Its cells are not the frames of one animation.
    hues,         ///< The pieces have their usual colours.
    blank_below,  ///< The sheet is empty beyond its cells, or the pieces have their usual colours.
    name,         ///< Only its `mark`.
};

/// Where a skin has the joined forms of a block, from the cell of the block that stands alone. The sides are numbered
/// as in `rules::join`.
enum class SkinJoins : std::uint8_t {
    none,
    column,  ///< A row for each set of sides, and then four of inner corners to draw over them.
    row,     ///< A column for each set of sides, and then one whose quarters are the inner corners.
    panel,   ///< A connected sheet. That of garbage has no inner corners.
};

struct SkinLayout {
    std::string_view format;
    PixelSize sheet;  ///< At one scale; it comes in any.
    int cell = 0;
    int pitch = 0;
    std::vector<SkinCell> cells;
    SkinProof proof = SkinProof::shape;
    std::string_view mark;  ///< A file with this in its name needs no other proof.
    SkinJoins joins = SkinJoins::none;
};

/// In the order of the rainbow, as most skins have them.
constexpr std::array<std::pair<std::string_view, Color>, 7> skin_pieces{{{"Z", {255, 0, 0}},
                                                                         {"L", {255, 128, 0}},
                                                                         {"O", {255, 230, 0}},
                                                                         {"S", {20, 255, 0}},
                                                                         {"I", {0, 230, 255}},
                                                                         {"J", {0, 40, 255}},
                                                                         {"T", {210, 0, 255}}}};

/// The pieces, each in the column and row that `place` gives for its number, and then `others`.
std::vector<SkinCell> rainbow(std::pair<int, int> (*place)(int), std::initializer_list<SkinCell> others) {
    std::vector<SkinCell> cells;
    for (const auto& [name, color] : skin_pieces) {
        const auto [column, row] = place(static_cast<int>(cells.size()));
        cells.push_back({name, column, row});
    }
    cells.insert(cells.end(), others);
    return cells;
}

SkinLayout sticky_layout() {
    return {"NullpoMino sticky skin",
            {400, 304},
            16,
            16,
            rainbow([](int piece) { return std::pair{0, piece + 2}; }, {{"garbage", 0, 1}}),
            SkinProof::shape,
            {},
            SkinJoins::row};
}

const std::vector<SkinLayout>& skin_layouts() {
    using enum SkinProof;
    constexpr auto from_third_column = [](int piece) { return std::pair{piece + 2, 0}; };
    static const std::vector<SkinLayout> layouts{
        {"Jstris skin",
         {288, 32},
         32,
         32,
         rainbow(from_third_column, {{"garbage", 0}, {"ghost", 1}}),
         no_strip,
         "jstris"},
        {"Jstris connected skin",
         {576, 1280},
         64,
         64,
         rainbow(from_third_column, {{"garbage", 0}, {"ghost", 1}}),
         shape,
         {},
         SkinJoins::column},
        {"NullpoMino skin", {688, 16}, 16, 16, rainbow(from_third_column, {{"garbage", 1}})},
        sticky_layout(),
        {"TETR.IO skin",
         {372, 30},
         30,
         31,
         rainbow([](int piece) { return std::pair{piece, 0}; }, {{"ghost", 7}, {"garbage", 9}})},
        {"TETR.IO connected skin",
         {1024, 1024},
         48,
         48,
         rainbow([](int piece) { return std::pair{piece % 4 * 4, piece / 4 * 6 + 3}; }, {{"garbage", 16, 3}}),
         blank_below,
         "_connected_minos",
         SkinJoins::panel},
        {"TETR.IO skin",
         {256, 256},
         48,
         48,
         rainbow([](int piece) { return std::pair{piece % 5, piece / 5}; }, {{"garbage", 3, 1}}),
         blank_below,
         "_unconnected_minos"},
        {"TETR.IO connected skin", {512, 512}, 48, 48, {{"ghost", 0, 3}}, name, "_connected_ghost", SkinJoins::panel},
        {"TETR.IO skin", {128, 128}, 48, 48, {{"ghost", 0, 0}}, name, "_unconnected_ghost"},
        {"Techmino skin",
         {240, 90},
         30,
         30,
         {{"Z", 0}, {"L", 2}, {"O", 3}, {"S", 6}, {"I", 0, 1}, {"J", 2, 1}, {"T", 5, 1}, {"garbage", 3, 2}},
         hues,
         "techmino"},
    };
    return layouts;
}

/// A layout at the scale of one sheet.
struct SkinFit {
    SkinLayout layout;
    double scale = 1;

    [[nodiscard]] TexelRect rect_of(const SkinCell& cell) const {
        const auto scaled = [this](int texels) { return static_cast<int>(std::lround(texels * scale)); };
        const int side = static_cast<int>(layout.cell * scale);
        return {scaled(cell.column * layout.pitch), scaled(cell.row * layout.pitch), side, side};
    }
};

/// The block whose lone cell is `lone`, as it looks with `joins`.
Image joined_skin_cell(const Image& sheet, const SkinFit& fit, const SkinCell& lone, rules::Joins joins) {
    const auto rect_at = [&](int right, int down) { return fit.rect_of({{}, lone.column + right, lone.row + down}); };
    if (fit.layout.joins == SkinJoins::panel) {
        if (lone.name == "garbage")
            for (const rules::JoinCorner& corner : rules::join_corners)
                if (corner.is_between(joins)) joins |= corner.bit;
        const rules::Point step = connected_cell(joins) - connected_cell(0);
        return part_of(sheet, rect_at(step.x, step.y));
    }
    const bool in_column = fit.layout.joins == SkinJoins::column;
    const int sides = joins & rules::join::sides;
    Image cell = part_of(sheet, in_column ? rect_at(0, sides) : rect_at(sides, 0));
    constexpr std::array corner_rows{19, 16, 18, 17};
    for (std::size_t index = 0; index < corner_rows.size(); ++index) {
        const rules::JoinCorner& corner = rules::join_corners[index];
        if (!corner.is_inner(joins)) continue;
        const TexelRect to = in_column ? cell.rect() : quarter_of(cell.rect(), corner);
        const TexelRect from = in_column ? rect_at(0, corner_rows[index]) : quarter_of(rect_at(16, 0), corner);
        draw_over(cell, part_of(sheet, from), to.x, to.y);
    }
    return cell;
}

/// Whether all but one of the seven have the hues that they have in most games.
bool has_usual_hues(const std::array<Color, 7>& colors) {
    int alike = 0;
    for (std::size_t i = 0; i < colors.size(); ++i)
        alike += hue_distance(colors[i], skin_pieces[i].second) < 30 ? 1 : 0;
    return alike >= 6;
}

std::array<Color, 7> piece_colors(const Image& sheet, const SkinFit& fit) {
    std::array<Color, 7> colors;
    for (std::size_t i = 0; i < colors.size(); ++i)
        colors[i] = color_summary_of(sheet, fit.rect_of(fit.layout.cells[i])).mean;
    return colors;
}

/// Whether every piece has art, and the sheet is blank below its last cell.
bool is_blank_below(const Image& sheet, const SkinFit& fit) {
    const auto is_drawn = [&](const SkinCell& cell) {
        return color_summary_of(sheet, fit.rect_of(cell)).coverage > 0.2f;
    };
    const bool one_cell_each = fit.layout.sheet.width < 512;
    const int top = sheet.height() * (one_cell_each ? 6 : 9) / 16 + 1;
    const int right = sheet.width() * 15 / 16 + 1;
    return std::ranges::all_of(std::span{fit.layout.cells}.first(skin_pieces.size()), is_drawn) &&
           color_summary_of(sheet, {0, top, sheet.width(), sheet.height() - top}).coverage < 0.01f &&
           color_summary_of(sheet, {right, 0, sheet.width() - right, top}).coverage < 0.01f;
}

/// Whether each cell of a row is much like the one before, in one hue. A skin of one colour has a ghost that is not,
/// or else the very same cell for every piece.
bool is_animation_strip(const Image& sheet, const SkinFit& fit) {
    const auto cell = [&](int column) { return fit.rect_of({.column = column}); };
    const auto pixels = [&](int column) { return part_of(sheet, cell(column)); };
    const ColorSummary first = color_summary_of(sheet, cell(0));
    bool pieces_differ = false;
    for (int column = 1; std::cmp_less(column, fit.layout.cells.size()); ++column) {
        const ColorSummary before = color_summary_of(sheet, cell(column - 1));
        const ColorSummary summary = color_summary_of(sheet, cell(column));
        const bool same_hue =
            std::max(first.chroma, summary.chroma) < 0.15f || hue_distance(first.mean, summary.mean) < 30;
        if (!same_hue || color_distance(before.mean, summary.mean) > smooth_step ||
            std::abs(before.coverage - summary.coverage) > 0.3f)
            return false;
        pieces_differ = pieces_differ || (column > 2 && pixels(column) != pixels(column - 1));
    }
    return pieces_differ;
}

bool is_proved(const Image& sheet, const SkinFit& fit) {
    switch (fit.layout.proof) {
        case SkinProof::shape: return true;
        case SkinProof::no_strip: return !is_animation_strip(sheet, fit);
        case SkinProof::hues: return has_usual_hues(piece_colors(sheet, fit));
        case SkinProof::blank_below: return has_usual_hues(piece_colors(sheet, fit)) || is_blank_below(sheet, fit);
        case SkinProof::name: break;
    }
    return false;
}

constexpr int smallest_skin_cell = 6;

bool has_mark(const SkinLayout& layout, const std::string& file_name) {
    return !layout.mark.empty() && file_name.find(layout.mark) != std::string::npos;
}

/// Artists add a strip below a skin, for credits or spare blocks. It is no taller than the skin, or than a line of
/// text.
std::optional<SkinFit> fit_skin_at_top(const Image& sheet, const std::string& file_name) {
    constexpr double text_height = 64;
    for (const SkinLayout& layout : skin_layouts()) {
        SkinFit fit{layout, static_cast<double>(sheet.width()) / layout.sheet.width};
        const double height = layout.sheet.height * fit.scale;
        const double strip = sheet.height() - height;
        if (strip < 1 || strip > std::max(height, text_height) || layout.cell * fit.scale < smallest_skin_cell)
            continue;
        if (has_mark(layout, file_name) ||
            (layout.proof != SkinProof::name && has_usual_hues(piece_colors(sheet, fit))))
            return fit;
    }
    return std::nullopt;
}

std::optional<SkinFit> fit_skin(const Image& sheet, const std::string& file_name) {
    std::vector<SkinFit> fits;
    for (const SkinLayout& layout : skin_layouts()) {
        const double scale = static_cast<double>(sheet.width()) / layout.sheet.width;
        const bool same_shape = sheet.width() * layout.sheet.height == sheet.height() * layout.sheet.width;
        if (!same_shape || layout.cell * scale < smallest_skin_cell) continue;
        if (has_mark(layout, file_name)) return SkinFit{layout, scale};
        fits.push_back({layout, scale});
    }
    for (const SkinFit& fit : fits)
        if (is_proved(sheet, fit)) return fit;

    if (std::optional<SkinFit> fit = fit_skin_at_top(sheet, file_name)) return fit;

    // NullpoMino reads a sticky skin from the corner of any sheet that is large enough.
    for (const double scale : {2.0, 1.0, 0.5}) {
        SkinFit fit{sticky_layout(), scale};
        if (sheet.width() < fit.layout.sheet.width * scale || sheet.height() < fit.layout.sheet.height * scale)
            continue;
        if (has_usual_hues(piece_colors(sheet, fit))) return fit;
    }
    return std::nullopt;
}

/// Makes `frame` the next of the clip of its name. A sheet of another size is another skin, and is left out.
void add_skin_frame(Atlas& skin, AtlasFrame frame) {
    auto clip = std::ranges::find(skin.clips, frame.name, &AtlasClip::name);
    if (clip == skin.clips.end()) clip = skin.clips.insert(clip, {.name = frame.name});
    else if (skin.frames[clip->frames.front()].size != frame.size) return;
    clip->frames.push_back(skin.frames.size());
    if (frame.duration) clip->durations.push_back(*frame.duration);
    skin.frames.push_back(std::move(frame));
}

/// Adds a connected sheet for each block of the skin that is on page `page`.
void add_connected_frames(Atlas& skin, std::size_t page, const SkinFit& fit, std::optional<Milliseconds> duration) {
    for (const SkinCell& cell : fit.layout.cells) {
        Image sheet = draw_connected_sheet(
            [&](rules::Joins joins) { return joined_skin_cell(skin.pages[page].image, fit, cell, joins); });
        charge(Cost::copies, sheet.pixels().size_bytes());
        AtlasFrame frame = whole_frame(std::string{cell.name} + " connected", skin.pages.size(), sheet.rect());
        frame.duration = duration;
        add_skin_frame(skin, std::move(frame));
        skin.pages.push_back({std::move(sheet), skin.pages[page].file});
    }
}

/// Cambridge has a file for each colour.
std::optional<Atlas> cut_cambridge(const Atlas& files) {
    constexpr std::array<std::string_view, 7> names{"s1", "s3", "s7", "s6", "s2", "s4", "s5"};
    Atlas skin{.format = "Cambridge skin"};
    const auto take = [&](std::string_view file, std::string_view name) {
        const std::optional<std::size_t> frame = find_frame(files, file);
        if (!frame || files.frames[*frame].size.empty()) return false;
        add_picture(skin, std::string{name},
                    {restore_frame(files, *frame), files.pages[files.frames[*frame].page].file});
        skin.clips.push_back({.name = std::string{name}, .frames = {skin.frames.size() - 1}});
        return true;
    };
    std::array<Color, 7> colors;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!take(names[i], skin_pieces[i].first)) return std::nullopt;
        colors[i] = color_summary_of(skin.pages.back().image).mean;
    }
    if (!has_usual_hues(colors)) return std::nullopt;
    take("s9", "garbage");
    return skin;
}

}  // namespace

std::optional<Atlas> cut_skin(const Atlas& sheets) {
    if (std::optional<Atlas> skin = cut_cambridge(sheets)) return skin;
    if (sheets.cut && sheets.frames.size() > 1) return std::nullopt;

    Atlas skin;
    std::map<std::pair<int, int>, std::optional<SkinFit>> fits;  // By size: later frames may be dark, or blank.
    for (std::size_t index = 0; index < sheets.frames.size(); ++index) {
        const AtlasFrame& sheet = sheets.frames[index];
        if (sheet.size.empty()) return std::nullopt;
        AtlasPage page{restore_frame(sheets, index), sheets.pages[sheet.page].file};
        std::optional<SkinFit>& fit = fits[{sheet.size.width, sheet.size.height}];
        if (!fit) fit = fit_skin(page.image, lower_case(utf8_of(page.file.filename())));
        if (!fit) return std::nullopt;

        skin.format = fit->layout.format;
        for (const SkinCell& cell : fit->layout.cells) {
            AtlasFrame frame = whole_frame(std::string{cell.name}, skin.pages.size(), fit->rect_of(cell));
            frame.duration = sheet.duration;
            add_skin_frame(skin, std::move(frame));
        }
        skin.pages.push_back(std::move(page));
        if (fit->layout.joins != SkinJoins::none)
            add_connected_frames(skin, skin.pages.size() - 1, *fit, sheet.duration);
    }
    return skin;
}

}  // namespace skewfall::game
