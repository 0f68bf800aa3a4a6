#include <string>

#include <game/board/callouts.hpp>

#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

std::string words_of(std::string_view text) { return std::string{text}; }

}  // namespace

TEST_CASE("figures are written as a player expects") {
    CHECK(words_of(game::count_text(0)) == "0");
    CHECK(words_of(game::count_text(999)) == "999");
    CHECK(words_of(game::count_text(1'002'030)) == "1,002,030");
    CHECK(words_of(game::clock_text(161'089ms)) == "2:41.08");
    CHECK(words_of(game::clock_text(1h + 2min + 3s)) == "1:02:03");
    CHECK(words_of(game::rate_text(0, 0ms)) == "0.00");
    CHECK(words_of(game::rate_text(53, 50s)) == "1.06");
}

TEST_CASE("a call-out names all that a lock achieved") {
    const rules::Mode mode;
    const rules::Piece t{.figure = 2};
    CHECK_FALSE(game::clear_label_for({.piece = t}, mode));
    CHECK(words_of(game::clear_label_for({t, {.lines = 4}}, mode).value().lines) == "QUAD");
    CHECK(words_of(game::clear_label_for({t, {.lines = 5}}, mode).value().lines) == "5 LINES");

    const rules::Clear clear{.lines = 2, .spin = rules::Spin::mini, .combo = 3, .back_to_back = true};
    const game::ClearLabel clear_label = game::clear_label_for({t, clear, 1350}, mode).value();
    CHECK(words_of(clear_label.spin) == "T-SPIN MINI");
    CHECK(words_of(clear_label.lines) == "DOUBLE");
    CHECK(words_of(clear_label.chain) == "Back-to-back");
    CHECK(words_of(clear_label.combo) == "Combo ×3");
    CHECK(words_of(clear_label.points) == "+1,350");
}
