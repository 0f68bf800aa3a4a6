#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/xml_parts.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>

#include <game/modes/figure_reader.hpp>

namespace skewfall::game {
namespace {

constexpr int farthest_block = rules::max_board_side;
constexpr Range<int> offset_range{-farthest_block, farthest_block};

/// Charges the load for `art`, since every block keeps its own copy of the frames.
BlockArt charged(BlockArt art) {
    std::size_t parts = 2 * roles.size();
    for (std::size_t role = 0; role < roles.size(); ++role)
        if (const std::optional<SharedClip>& clip = art[role]) parts += clip->frames.size();
    for (const std::optional<SharedClip>* face : {&art.sides, &art.top})
        if (*face) parts += (*face)->frames.size();
    charge(Cost::parts, parts);
    return art;
}

/// Replaces `clip` with that of the child called `name`, if there is one: its `Texture`, `<Animation>` or `Color`.
void read_face_art(const XmlElement& owner, std::string_view name, ArtReader& art, std::optional<SharedClip>& clip) {
    const std::optional<XmlElement> face = owner.child(name);
    if (!face) return;
    const std::optional<XmlElement> element = face->child("Animation");
    const std::optional<Animation> animation = element ? art.animation(*element, forever) : art.texture(*face);
    clip = animation ? animation->clip : SharedClip{{{}}, forever};
    const Color tint = face->color("Color").value_or(Color{});
    for (SharedClip::Frame& frame : clip->frames) frame.payload.tint = frame.payload.tint * tint;
}

}  // namespace

// An animation named for a role takes that role. The others take the remaining roles, in order.
BlockArt read_block_art(const XmlElement& owner, ArtReader& art, BlockArt inherited) {
    std::vector<std::size_t> open(roles.size());
    std::iota(open.begin(), open.end(), 0);
    const auto give = [&](std::vector<std::size_t>::iterator role, const XmlElement& element) {
        if (auto animation = art.animation(element, roles[*role].loops)) inherited[*role] = std::move(animation->clip);
        open.erase(role);
    };

    read_face_art(owner, "Sides", art, inherited.sides);
    read_face_art(owner, "Top", art, inherited.top);
    if (std::optional<Animation> texture = art.texture(owner)) {
        inherited.idle = std::move(texture->clip);
        if (texture->faces && !owner.child("Sides")) inherited.sides = texture->faces->sides;
        if (texture->faces && !owner.child("Top")) inherited.top = texture->faces->top;
        open.erase(open.begin());
    }
    std::vector<std::pair<XmlElement, std::string>> others;
    for (const XmlElement& written : owner.children("Animation")) {
        const std::optional<XmlElement> element = written.with_includes();
        if (!element) continue;
        std::string name = element->text("Name").value_or("");
        const auto role =
            std::ranges::find_if(open, [&name](std::size_t each) { return same_word(roles[each].name, name); });
        if (role != open.end()) give(role, *element);
        else others.emplace_back(*element, std::move(name));
    }
    for (const auto& [element, name] : others) {
        if (open.empty()) {
            if (art.animation(element))
                element.warn("this animation is never played", "a block has three: idle, shine and clear");
            continue;
        }
        if (!name.empty())
            element.warn(
                fmt::format("the animation \"{}\" plays as {}, the first role left", name, roles[open.front()].name),
                "name it idle, shine or clear, and use each name once");
        give(open.begin(), element);
    }
    return charged(std::move(inherited));
}

namespace {

/// A position along one axis, in half cells.
int read_half_cells(const XmlElement& element, std::string_view attribute) {
    const double halves = 2 * element.number(attribute, {-farthest_block, farthest_block}).value_or(0);
    if (halves != std::round(halves))
        element.reject(attribute, "is off the grid", "use a whole number, or a half if the pivot is a cell's corner");
    return static_cast<int>(halves);
}

/// Adds a block at `halves` half cells from the pivot. The first decides if the pivot is a cell's centre or corner.
void add_figure_block(const XmlElement& element, rules::Point halves, rules::Figure& figure) {
    if (figure.blocks.empty()) figure.pivot = {halves.x & 1, halves.x & 1};
    const int odd = figure.pivot.half_x;
    if ((halves.x & 1) != odd || (halves.y & 1) != odd)
        element.error("the figure mixes whole and half positions",
                      "put every block a whole number of cells from the pivot in x and y, or, to turn about a cell's "
                      "corner, make every distance end in .5");
    figure.blocks.push_back({(halves.x + odd) >> 1, (halves.y + odd) >> 1});
}

/// The whole points of the figure's region, if it has one.
std::vector<glm::ivec2> read_figure_cells(const XmlElement& figure) {
    if (region_children(figure).empty()) return {};
    const std::optional<Region> region = read_region(figure);
    if (!region) return {};
    const Bounds bounds = region->bounds();
    const auto [left, right, top, bottom] = bounds.rect;
    const double reach = std::max({-left, right, top, -bottom}) + 1;
    std::optional<std::vector<glm::ivec2>> cells;
    if (!bounds.unbounded() && reach <= farthest_block + 1)
        cells = whole_points(*region, {-reach, reach, reach, -reach}, UINT16_MAX);
    if (!cells)
        figure.error(bounds.unbounded() ? "the figure's region has no end" : "the figure's region is too large",
                     "keep it within " + std::to_string(farthest_block) + " cells of the origin, and to " +
                         std::to_string(UINT16_MAX) + " blocks");
    return std::move(cells).value_or(std::vector<glm::ivec2>{});
}

std::optional<rules::Orientation> read_orientation(const XmlElement& kick, std::string_view attribute) {
    using enum rules::Orientation;
    kick.require(attribute);
    return kick.keyword<rules::Orientation>(attribute, {{"0", spawn}, {"R", right}, {"2", reverse}, {"L", left}});
}

/// Replaces the offsets of one turn.
void read_kick(const XmlElement& kick, rules::KickTable& table) {
    const auto from = read_orientation(kick, "From");
    const auto to = read_orientation(kick, "To");
    std::vector<rules::Point> offsets;
    for (const XmlElement& offset : kick.children("Try"))
        offsets.push_back(
            {offset.integer("X", offset_range).value_or(0), offset.integer("Y", offset_range).value_or(0)});
    if (!from || !to) return;
    if (from == to) kick.reject("To", "is the same as From", "name the state that the turn ends in");
    for (const rules::Turn turn : rules::turns)
        if (*from + turn == *to) table.at(*from, turn) = offsets;
}

rules::KickTable read_kicks(const XmlElement& figure) {
    using Maker = rules::KickTable (*)();
    const auto maker = figure.keyword<Maker>("Kicks", {{"general", rules::general_kicks},
                                                       {"none", rules::no_kicks},
                                                       {"srs", rules::srs_kicks},
                                                       {"srs-i", rules::srs_i_kicks},
                                                       {"srs+i", rules::srs_plus_i_kicks},
                                                       {"nes", rules::nes_kicks},
                                                       {"nes-sz", rules::nes_skew_kicks},
                                                       {"nes-i", rules::nes_i_kicks},
                                                       {"arcade", rules::arcade_kicks},
                                                       {"arcade-s", rules::arcade_s_kicks},
                                                       {"arcade-z", rules::arcade_z_kicks},
                                                       {"arcade-i", rules::arcade_i_kicks}});
    rules::KickTable table = maker.value_or(rules::general_kicks)();
    for (const XmlElement& kick : figure.children("Kick")) read_kick(kick, table);
    return table;
}

FigureEntry read_figure(const XmlElement& element, ArtReader& art, const BlockArt& inherited) {
    FigureEntry entry{
        .figure = {.name = element.text("Name").value_or(""),
                   .kicks = read_kicks(element),
                   .spawn_shift = {element.integer("SpawnX", offset_range).value_or(0),
                                   element.integer("SpawnY", offset_range).value_or(0)},
                   .spins = element.flag("Spins").value_or(false),
                   .centre_rule = element.flag("CentreRule").value_or(false)},
        .art = {.color = element.color("Color")},
        .element = element,
    };
    std::ignore = element.text("Type");  // The tutorial's files have one, but every figure is dealt whatever it says.
    const BlockArt of_figure = read_block_art(element, art, inherited);
    const rules::Point pivot{read_half_cells(element, "PivotX"), read_half_cells(element, "PivotY")};
    for (const glm::ivec2 cell : read_figure_cells(element)) {
        add_figure_block(element, rules::Point{2 * cell.x, 2 * cell.y} - pivot, entry.figure);
        entry.art.blocks.push_back(charged(of_figure));
    }
    for (const XmlElement& block : element.children("Block")) {
        const rules::Point place{read_half_cells(block, "PosX"), read_half_cells(block, "PosY")};
        if (block.text("Special")) entry.special_blocks.emplace(entry.figure.blocks.size(), block);
        add_figure_block(block, place - pivot, entry.figure);
        entry.art.blocks.push_back(read_block_art(block, art, of_figure));
    }
    return entry;
}

/// Each element is a `<Figure>` or a `<Figures>`.
std::vector<FigureEntry> read_figures_of(const std::vector<XmlElement>& elements, ArtReader& art,
                                         const BlockArt& inherited) {
    std::vector<FigureEntry> entries;
    std::map<std::string, std::size_t> first_named;
    const auto add = [&](const XmlElement& figure) {
        const std::optional<XmlElement> whole = figure.with_includes();
        if (!whole) return;
        const rules::Figure& added = entries.emplace_back(read_figure(*whole, art, inherited)).figure;
        const FigureEntry& first =
            entries[first_named.try_emplace(lower_case(added.name), entries.size() - 1).first->second];
        if (!added.name.empty() && &first != &entries.back())
            figure.warn(fmt::format("another figure is called \"{}\" too, on line {} of {}, so both are dealt, and a "
                                    "theme gives them the same art",
                                    added.name, first.element.line(), utf8_of(first.element.file().filename())),
                        "remove one, or give each a name of its own");
    };
    for (const XmlElement& element : elements) {
        if (element.is("Figure")) add(element);
        else if (const auto set = element.with_includes()) std::ranges::for_each(set->children("Figure"), add);
    }
    return entries;
}

}  // namespace

std::vector<FigureEntry> read_figures(const XmlElement& game, ArtReader& art) {
    const BlockArt of_game = read_block_art(game, art, {});
    return read_figures_of(game.children({"Figure", "Figures"}), art, of_game);
}

void check_figure_file(const XmlElement& root, ArtReader& art) { read_figures_of({root}, art, {}); }

}  // namespace skewfall::game
