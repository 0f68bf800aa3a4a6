#include <algorithm>
#include <string>

#include <fmt/core.h>

#include <support/words.hpp>

#include <game/modes/attributes.hpp>
#include <game/modes/special_reader.hpp>

namespace skewfall::game {
namespace {

constexpr Color usual_special_color{255, 150, 50};

/// `Reach` serves for each axis that has no list of its own. The shorter list repeats its last entry.
void read_blast(const XmlElement& blast, rules::Special& special) {
    using rules::BlastShape;
    constexpr Range<int> reach_range{0, rules::max_blast_reach};
    special.shape =
        blast
            .keyword<BlastShape>("Shape",
                                 {{"round", BlastShape::round}, {"box", BlastShape::box}, {"cross", BlastShape::cross}})
            .value_or(special.shape);
    std::vector<int> across{1};
    read_into(across, blast, "Reach", reach_range);
    std::vector<int> up = across;
    read_into(across, blast, "ReachX", reach_range);
    read_into(up, blast, "ReachY", reach_range);
    for (std::size_t row = 0; row < std::max(across.size(), up.size()); ++row)
        special.reach.push_back({across[std::min(row, across.size() - 1)], up[std::min(row, up.size() - 1)]});
}

void read_special_places(const XmlElement& element, rules::Special& special) {
    if (const auto pieces = element.child("InPieces")) {
        if (!pieces->has("AllEvery")) special.one_block_every = 1;
        read_into(special.one_block_every, *pieces, "Every", {0, rules::max_count});
        read_into(special.all_blocks_every, *pieces, "AllEvery", {0, rules::max_count});
    }
    if (const auto garbage = element.child("InGarbage")) {
        special.garbage_percent = garbage->integer("Percent", {0, 100}).value_or(100);
        special.plugs_hole = garbage->keyword<bool>("Place", {{"block", false}, {"hole", true}}).value_or(false);
    }
}

void read_special(const XmlElement& element, ArtReader& art, GameFile& file) {
    rules::Special& special = file.mode.specials.emplace_back();
    special.name = element.text("Name").value_or("");
    read_into(special.points, element, "Points", {0, rules::max_count});
    read_into(special.attack, element, "Attack", {0, rules::max_attack});
    special.loosens = element.flag("Loosens").value_or(false);
    if (const auto blast = element.child("Blast")) read_blast(*blast, special);
    read_special_places(element, special);

    SpecialArt& look = file.specials.emplace_back();
    look.color = element.color("Color").value_or(usual_special_color);
    look.block = read_block_art(element, art, {});
    if (const auto fire = element.child("Fire"); fire && fire->require("Texture"))
        if (std::optional<Animation> animation = art.texture(*fire)) look.fire = std::move(animation->clip);
}

/// The first special called `name`, or 0.
int special_called(const rules::Mode& mode, const std::string& name) {
    const auto found = std::ranges::find_if(
        mode.specials, [&name](const rules::Special& special) { return same_word(special.name, name); });
    return found == mode.specials.end() ? 0 : static_cast<int>(found - mode.specials.begin()) + 1;
}

void give_special_blocks(FigureEntry& entry, const rules::Mode& mode) {
    for (const auto& [index, block] : entry.special_blocks) {
        const std::string name = block.text("Special").value_or("");
        entry.figure.specials.resize(entry.figure.blocks.size());
        entry.figure.specials[index] = special_called(mode, name);
        if (entry.figure.specials[index] == 0)
            block.reject("Special", "is not one of the game's specials",
                         fmt::format("correct the name, or add <Special Name=\"{}\"> to the game", name));
    }
}

bool can_appear(const rules::Mode& mode, int kind) {
    const rules::Special& special = mode.special(static_cast<rules::SpecialKind>(kind));
    const bool has_garbage = mode.garbage_rows > 0 || mode.garbage_timer || mode.match;
    const auto holds_it = [kind](const rules::Figure& figure) { return std::ranges::count(figure.specials, kind) > 0; };
    return special.one_block_every > 0 || special.all_blocks_every > 0 ||
           (special.garbage_percent > 0 && has_garbage) || std::ranges::any_of(mode.figures, holds_it);
}

}  // namespace

void read_specials(const XmlElement& game, ArtReader& art, std::vector<FigureEntry>& figures, GameFile& file) {
    rules::Mode& mode = file.mode;
    for (const XmlElement& written : game.children("Special")) {
        const std::optional<XmlElement> element = written.with_includes();
        if (!element) continue;
        element->require("Name");
        read_special(*element, art, file);
        const std::string& name = mode.specials.back().name;
        if (std::ssize(mode.specials) == rules::max_specials + 1)
            written.error(fmt::format("a game can have at most {} specials", rules::max_specials), "remove some");
        else if (std::ssize(mode.specials) <= rules::max_specials && element->has("Name") &&
                 special_called(mode, name) != std::ssize(mode.specials))
            written.error(fmt::format("another special is called \"{}\" too", name), "give each a name of its own");
    }
    if (std::ssize(mode.specials) <= rules::max_specials)
        for (FigureEntry& entry : figures) give_special_blocks(entry, mode);

    if (const auto chain = game.inheriting_child("Chain")) {
        mode.chain.cascade = chain->flag("Cascade").value_or(false);
        read_into(mode.chain.blast_step, *chain, "BlastStep", {1, delay_range.high});
        read_into(mode.chain.fall_step, *chain, "FallStep", {1, delay_range.high});
    }
}

void check_specials(const XmlElement& game, const rules::Mode& mode) {
    int kind = 0;
    for (const XmlElement& element : game.children("Special"))
        if (!can_appear(mode, ++kind))
            element.warn("this special never appears",
                         "give it <InPieces/>, or <InGarbage/> in a game that has garbage, or name it in a <Block>");
}

void check_special_file(const XmlElement& root, ArtReader& art) {
    GameFile unused;
    if (const std::optional<XmlElement> whole = root.with_includes()) read_special(*whole, art, unused);
}

}  // namespace skewfall::game
