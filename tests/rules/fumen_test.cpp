#include <game/fumen/fumen_board.hpp>
#include <game/fumen/quiz.hpp>

#include "player.hpp"
#include "versus_cases.hpp"

namespace skewfall::game {

namespace {

using rules::Json;

std::string row_text(const FumenField& field, int y) { return {field.row(y).begin(), field.row(y).end()}; }

std::vector<std::string> rows_of(const FumenField& field) {
    std::vector<std::string> rows;
    for (int y = fumen_rows - 1; y >= 0; --y)
        if (!rows.empty() || row_text(field, y) != "__________") rows.push_back(row_text(field, y));
    return rows;
}

void check_page(const FumenPage& page, const Json& expected) {
    REQUIRE(rows_of(page.field) == expected["field"].get<std::vector<std::string>>());
    REQUIRE(row_text(page.field, -1) == expected["garbage_row"].get<std::string>());
    REQUIRE(page.comment == expected["comment"].get<std::string>());
    REQUIRE(page.piece.has_value() == !expected["piece"].is_null());
    if (!page.piece) return;
    REQUIRE(std::string{page.piece->letter} == expected["piece"]["type"].get<std::string>());
    const std::array<std::string, 4> names{"spawn", "right", "reverse", "left"};
    REQUIRE(names.at(static_cast<std::size_t>(page.piece->orientation)) ==
            expected["piece"]["rotation"].get<std::string>());
    rules::CellList cells;
    for (const rules::Point cell : page.piece->cells) cells.emplace_back(cell.x, cell.y);
    REQUIRE(std::ranges::is_permutation(cells, expected["piece"]["cells"].get<rules::CellList>()));
}

}  // namespace

TEST_CASE("fumens read as the library reads them, and each page can be written back") {
    for (const Json& given : rules::versus_cases("fumen_cases.jsonl")) {
        INFO("case " << given["id"]);
        const std::vector<FumenPage> pages = read_fumen(given["data"].get<std::string>()).value();
        REQUIRE(pages.size() == given["pages"].size());
        for (std::size_t index = 0; index < pages.size(); ++index) {
            INFO("page " << index);
            const FumenPage& page = pages[index];
            check_page(page, given["pages"][index]);
            const FumenPage copy = read_fumen(write_fumen(page.field, page.comment)).value().at(0);
            REQUIRE(copy.field == page.field);
            REQUIRE(copy.comment == page.comment);
        }
        if (given["kind"] == "field" && pages.size() == 1 && !pages[0].piece)
            CHECK(write_fumen(pages[0].field, pages[0].comment) == given["reencoded"].get<std::string>());
    }
}

TEST_CASE("a fumen reads from any of the editor's links, and from a message that is pasted") {
    const std::string digits = "9gF8DeF8DeF8DeF8NeAgH";
    const auto is_it = [&](const Result<std::vector<FumenPage>>& pages) {
        return pages && pages->size() == 1 && write_fumen(pages->front().field) == "v115@" + digits;
    };
    CHECK(is_it(read_fumen("https://fumen.zui.jp/?D115@" + digits)));
    CHECK(is_it(read_fumen("v115@9gF8De\u00a0F8DeF8DeF8NeAgH\u3000")));
    for (const char* after : {" here", "`", ">", ".", "#english.js", ", or v115@vhAAgH"})
        CHECK(is_it(read_pasted_fumen("see v115@" + digits + after)));
    CHECK_FALSE(read_pasted_fumen("v115@" + digits + "!" + digits));
    CHECK_FALSE(read_pasted_fumen("v115@9gF8De here"));
}

TEST_CASE("a damaged fumen is an error that says how") {
    for (const Json& given : rules::versus_cases("fumen_bad.jsonl"))
        CHECK_FALSE(read_fumen(given["data"].get<std::string>()));
    CHECK(read_fumen("v115@vhAAg").error().message == "the fumen is damaged: it is cut short");
    CHECK(read_fumen("v115@vhAAgH#en").error().message == "the fumen is damaged at \"#en\"");
    CHECK(read_fumen("v115@//AgH").error().message == "the fumen is damaged: a field has a cell of no known kind");
    CHECK(read_fumen("v115%40vhAAgH").error().remedy == "write @ in place of %40");

    std::string endless = "v115@";
    for (std::size_t page = 0; page <= most_fumen_pages; ++page) endless += "vhAAgH";
    CHECK(read_fumen(endless).error().message == "the fumen has more than 10000 pages");
}

TEST_CASE("a board keeps its colours and its comment through a fumen") {
    const rules::Mode mode;
    rules::Player player{"TI", {"###...####"}};
    player.tap(rules::Action::hard_drop, 2);
    const std::string comment = "\xC3\xA9 \xF0\x9F\x99\x82 100%";
    const std::string text = write_fumen(fumen_field_of(player.game.board(), mode).value(), comment);
    const FumenPage page = read_fumen("see https://example.org/?" + text + "&x=1").value().at(0);
    CHECK(page.comment == comment);
    CHECK(rows_of(page.field) == std::vector<std::string>{"____T_____", "XXXTTTXXXX"});
    CHECK(fumen_field_of(board_of(page.field, mode), mode) == page.field);
    CHECK(write_fumen({}) == "v115@vhAAgH");
}

TEST_CASE("a quiz gives its pieces, and moves on as they lock") {
    CHECK(quiz_in("#Q=[o](T) IL;well done") == Quiz{'O', "TIL", "welldone"});
    CHECK_FALSE(quiz_in("#Q=[OO](T)"));
    CHECK(comment_after("#Q=[](T)IL", 'I') == "#Q=[T](L)");
    CHECK(comment_after("#Q=[T](L)", 'L') == "#Q=[](T)");
    CHECK(comment_after("#Q=[](T);done", 'T') == "done");
}

}  // namespace skewfall::game
