#include <game/modes/mode_file.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"
#include "support/scratch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

Result<game::GameFile> mode_with(const std::string& inside) {
    const test::Scratch scratch;
    return game::load_mode(scratch.write("mine.xml", "<Game><Figure><Block/></Figure>\n" + inside + "</Game>"));
}

}  // namespace

TEST_CASE("the Versus file states the default rules of a match", "[match]") {
    const Result<game::GameFile> file = game::load_mode(test::source_path("data/modes/versus.xml"));
    CHECK(file.diagnostics().empty());
    CHECK(file->mode.match == rules::MatchRules{});
    CHECK(file->mode.attack == rules::AttackTable{});
    CHECK(file->mode.incoming == rules::IncomingRules{});
}

TEST_CASE("a named attack table gives the numbers that a mode leaves out", "[match]") {
    for (const std::string_view name : rules::attack_table_names) {
        rules::AttackTable expected = rules::attack_table_called(name).value();
        expected.perfect_clear = 7;
        const auto file = mode_with("<Attack Table='" + std::string{name} + "' PerfectClear='7'/>");
        CHECK(file->mode.attack == expected);
        CHECK_FALSE(file->mode.match);
    }
}

TEST_CASE("a mode can set every rule of a match", "[match]") {
    const auto file = mode_with(R"(<Match RoundsToWin="7"/>
        <Attack Lines="0,1" MiniSpin="0,2" Spin="0,3" Combo="1,2" ComboPercent="10" BackToBack="2" BackToBackGrows="no"
                Surge="3" PerfectClear="4" PerfectClearRule="replaces" GarbageBonus="5" OpenerPieces="6" WedgedSpin="full"/>
        <Incoming Delay="500" Cap="4" Messiness="30" ClearsBlock="no"/>
        <Overtime AttackAfter="1000" AttackGrowth="0.5" GravityAfter="2000" GravityGrowth="0"/>)");
    CHECK(file.diagnostics().empty());
    CHECK(file->mode.match == rules::MatchRules{7, {1s, 500, 2s, 0}});
    CHECK(file->mode.incoming == rules::IncomingRules{500ms, 4, 30, false});
    CHECK(file->mode.attack == rules::AttackTable{.lines = {0, 1},
                                                  .mini_spin = {0, 2},
                                                  .spin = {0, 3},
                                                  .combo = {1, 2},
                                                  .combo_percent = 10,
                                                  .back_to_back = 2,
                                                  .back_to_back_grows = false,
                                                  .surge = 3,
                                                  .perfect_clear = 4,
                                                  .perfect_rule = rules::PerfectRule::replaces,
                                                  .garbage_bonus = 5,
                                                  .opener_pieces = 6,
                                                  .wedged_spin = rules::Spin::full});
}

TEST_CASE("a mode that starts from Versus keeps the rules that it does not give", "[match]") {
    const test::Scratch scratch;
    const auto file = game::load_mode(
        scratch.write("mine.xml", "<Game Filename='versus.xml'><Attack Table='surge'/><Incoming Cap='2'/></Game>"));
    CHECK(file->mode.match == rules::MatchRules{});
    CHECK(file->mode.attack == rules::attack_table_called("surge"));
    CHECK(file->mode.incoming == rules::IncomingRules{.cap = 2});
}

TEST_CASE("a bad rule of a match is an error at its line", "[match]") {
    const std::string inside =
        GENERATE("<Match RoundsToWin='0'/>", "<Attack Table='other'/>", "<Attack Lines='0,-1'/>", "<Incoming Cap='0'/>",
                 "<Incoming Messiness='101'/>", "<Overtime/>", "<Match/><Goal Lines='40'/>");
    CAPTURE(inside);
    const auto file = mode_with(inside);
    REQUIRE_FALSE(file);
    CHECK(file.error().line == 2);
}
