#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <skewfall/formats/image_file.hpp>

#include <game/theme/connected_sheet.hpp>
#include <game/theme/mapping.hpp>
#include <game/theme/tiles.hpp>

#include "mirror.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace skewfall::game {
namespace {

namespace join = rules::join;
using rules::Joins;

/// A colour that tells which joins a cell was drawn for.
Color mark_of(int joins) { return {static_cast<std::uint8_t>(joins), 200, 9}; }

Image marked_sheet() {
    return draw_connected_sheet([](Joins joins) { return Image{{8, 8}, mark_of(joins)}; });
}

Image joined_picture(const ThemeClip& clip, Joins joins) {
    return first_picture(joined_clip(clip.connected.value(), joins));
}

Theme theme_of_skin(Image sheet, const std::string& file) {
    Atlas atlas{.format = "image"};
    add_picture(atlas, file, {std::move(sheet), file});
    return theme_from_atlas(atlas, file).theme;
}

void fill_square(Image& sheet, int x, int y, int side, Color color) {
    copy_pixels(Image{{side, side}, color}, {0, 0, side, side}, sheet, x, y);
}

Result<Theme> theme_with_marked_sheet(const std::string& body) {
    const test::Scratch folder;
    save_png(marked_sheet(), folder / "sheet.png");
    save_png(Image{{8, 8}, Color{}}, folder / "tile.png");
    return load_theme(folder.write("theme.xml", "<Theme>" + body + "</Theme>"));
}

/// The joins that the art on the front of `block` was drawn for.
int joins_shown(const Scene& scene, Entity block) {
    return pixels_of(scene.art().shared(scene.clip(scene.describe(block).clip).frames.front().payload)).at(0, 0).r;
}

void check_piece_joins(const Scene& scene, const FigureView& view, const std::vector<Joins>& expected) {
    for (std::size_t block = 0; block < view.blocks().size(); ++block)
        REQUIRE(joins_shown(scene, view.blocks()[block]) == expected[block]);
}

/// Returns how many blocks are joined.
int check_board_joins(const Playfield& field, rules::Board board) {
    board.cut(board.full_rows());
    int joined = 0;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const Entity block = field.board().block_at({x, y});
            if (!block) continue;
            REQUIRE(joins_shown(field.scene(), block) == board.at({x, y}).joins);
            joined += board.at({x, y}).joins != 0 ? 1 : 0;
        }
    }
    return joined;
}

}  // namespace

TEST_CASE("a connected sheet has its cells where the manual says", "[looks]") {
    const Image sheet = marked_sheet();
    const auto at = [&](int column, int row) { return sheet.at(column * 8, row * 8).r; };
    CHECK(at(0, 0) == join::down);
    CHECK(at(0, 3) == 0);
    CHECK(at(2, 1) == 255);
    CHECK(at(2, 3) == join::horizontal);
    CHECK(at(1, 0) == (join::right | join::down | join::down_right));
    CHECK(at(0, 4) == (join::right | join::down));
    CHECK(at(3, 5) == (join::vertical | join::left));
}

TEST_CASE("joins that have no cell are assembled from quarters", "[looks]") {
    const Theme theme = theme_with_marked_sheet("<Block><Connected Texture='sheet.png'/></Block>").value();
    CHECK(first_picture(theme.generic.idle.front).at(0, 0) == mark_of(0));
    const Image picture = joined_picture(theme.generic.idle, join::vertical | join::right | join::up_right);
    CHECK(picture.at(7, 7) == mark_of(join::right | join::down));
    CHECK(picture.at(7, 0) == mark_of(join::vertical | join::right | join::up_right | join::down_right));
}

TEST_CASE("a sheet that is flipped or turned still joins", "[looks]") {
    // An outline has every symmetry of a square, so no turn may change what is shown.
    const SharedClip plain = outline_sheet();
    const auto shown = [](const SharedClip& sheets, Joins joins) {
        const SharedSprite sprite = joined_clip(sheets, joins).frames.front().payload;
        const Image cell = pixels_of(sprite);
        return turned_frame(cell, cell.rect(), sprite.turn);
    };
    SharedClip turned = plain;
    turned.frames.front().payload.turn = {GENERATE(false, true), GENERATE(false, true), GENERATE(0, 1, 2, 3)};
    for (unsigned around = 0; around < 1U << 9U; ++around) {
        const Joins joins =
            rules::joins_at({1, 1}, [&](rules::Point at) { return (around >> (3 * at.y + at.x) & 1U) != 0; });
        REQUIRE(shown(turned, joins) == shown(plain, joins));
    }
}

TEST_CASE("a frame that is no connected sheet is an error that gives the shape", "[looks]") {
    const Result<Theme> theme = theme_with_marked_sheet("<Block><Connected Texture='tile.png'/></Block>");
    REQUIRE_FALSE(theme);
    CHECK(theme.error().message == "a frame of <Connected> is 8 by 8 texels");
}

TEST_CASE("a sticky skin joins, with its inner corners, and gets a ghost that joins", "[looks][skin]") {
    Image sheet{{400, 304}};
    for (int row = 0; row < 9; ++row)
        for (int column = 0; column <= 16; ++column) fill_square(sheet, column * 16, row * 16, 16, mark_of(column));
    const Theme theme = theme_of_skin(sheet, "n1.png");
    const Image bend = joined_picture(look_of(theme, "L", 0).idle, join::up | join::right);
    CHECK(bend.at(0, 0) == mark_of(9));
    CHECK(bend.at(15, 0) == mark_of(16));
    CHECK(joined_picture(look_of(theme, "O", 0).idle, join::up | join::right | join::up_right).at(15, 0) == mark_of(9));
    const Image ghost = joined_picture(theme.ghost.idle, join::left);
    CHECK(ghost.at(1, 16).a < ghost.at(30, 16).a);
}

TEST_CASE("a Jstris connected skin joins, with its inner corners", "[looks][skin]") {
    Image sheet{{72, 160}};
    for (int column = 0; column < 9; ++column) {
        for (int row = 0; row < 16; ++row) fill_square(sheet, column * 8, row * 8, 8, mark_of(row));
        sheet.at(column * 8 + 7, 16 * 8) = mark_of(16);
        sheet.at(column * 8, 18 * 8 + 7) = mark_of(18);
    }
    const ThemeClip idle = look_of(theme_of_skin(sheet, "skin.png"), "T", 0).idle;
    CHECK(joined_picture(idle, join::up | join::right).at(7, 0) == mark_of(16));
    CHECK(joined_picture(idle, join::up | join::right).at(0, 7) == mark_of(9));
    CHECK(joined_picture(idle, join::down | join::left).at(0, 7) == mark_of(18));
}

TEST_CASE("a TETR.IO connected skin joins, and its garbage has no inner corners", "[looks][skin]") {
    Image sheet{{256, 256}};
    for (int row = 0; row < 12; ++row)
        for (int column = 0; column < 20; ++column)
            fill_square(sheet, column * 12, row * 12, 12, mark_of(row * 20 + column));
    const Theme theme = theme_of_skin(sheet, "a_connected_minos.png");
    CHECK(joined_picture(look_of(theme, "J", 0).idle, join::up | join::left).at(0, 0) == mark_of(11 * 20 + 5));
    CHECK(joined_picture(theme.garbage.idle, join::up | join::left).at(0, 0) == mark_of(2 * 20 + 19));
}

TEST_CASE("connected art follows the piece, its ghost and the stack, and a new view agrees", "[looks]") {
    const Theme theme = theme_with_marked_sheet(R"(
        <Block><Connected Texture='sheet.png'><Animation Name='shine' Texture='sheet.png'/></Connected></Block>
        <Ghost><Connected Texture='sheet.png'/></Ghost>)")
                            .value();
    rules::Mode mode{
        .columns = 3,
        .rows = 12,
        .hidden_rows = 4,
        .figures = {{.name = "T", .blocks = {{0, 0}, {0, 1}}}, {.name = "Corner", .blocks = {{0, 0}, {0, 1}, {1, 0}}}},
        .clear_pause = Milliseconds{GENERATE(0, 300)}};
    mode.top_out = rules::TopOut::wipe;
    const std::string_view well = GENERATE("plain", "garbage", "shaped");
    if (well == "garbage") mode.garbage_rows = 3;
    if (well == "shaped") mode.walls = {{0}, {}, {}, {2}};
    test::Mirror mirror{test::file_of(mode), 1, theme};
    rules::Random random{1};
    int joined = 0;
    for (int frame = 0; frame < 600; ++frame) {
        test::tap(mirror.game, frame % 6 < 3 ? rules::Action::left : rules::Action::right);
        test::tap(mirror.game, rules::actions[random.below(rules::actions.size())]);
        mirror.frame(Milliseconds{random.below(100)});
        joined += check_board_joins(mirror.field, mirror.game.board());
        if (frame % 20 == 0) check_board_joins({mirror.view_style, mirror.file, mirror.game}, mirror.game.board());
        if (const auto piece = mirror.game.piece()) {
            const std::vector<Joins> joins = rules::joins_of(mode.figures[piece->figure], piece->orientation);
            check_piece_joins(mirror.field.scene(), mirror.field.piece(), joins);
            check_piece_joins(mirror.field.scene(), mirror.field.ghost(), joins);
        }
    }
    CHECK(joined > 100);
    CHECK(mirror.game.tally().lines > 3);
}

TEST_CASE("the connected theme that is shipped loads cleanly, and all of it joins", "[looks]") {
    const Result<Theme> theme = load_theme(test::source_path("assets/themes/enamel"));
    REQUIRE(theme.diagnostics().empty());
    for (const Look& look : {look_of(*theme, "T", 0), theme->generic, theme->garbage, theme->ghost})
        CHECK(look.idle.connected);
}

}  // namespace skewfall::game
