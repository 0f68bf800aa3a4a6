#pragma once

#include <string>
#include <vector>

#include <game/app/screens/match/seating.hpp>
#include <game/ui/hints.hpp>

namespace skewfall::game {

/// What the set-up screen shows of one seat.
struct SeatCard {
    std::string name = "Empty seat";
    std::string detail;  ///< Under the name: the device, or how fast the bot is.
    std::string problem;
    std::string handicap;
    std::vector<Hint> keys;  ///< A person's.
    int level = 0;           ///< A bot's.
    bool taken = false;
};

/// Empty for no handicap.
[[nodiscard]] std::string handicap_text(const rules::Handicap& handicap);

[[nodiscard]] SeatCard card_for(const Context& context, const SeatedPlayer& seated, const rules::Mode& mode);

void draw_seat_card(const UiPainter& ui, const CanvasRect& rect, const SeatCard& card, bool lit);

}  // namespace skewfall::game
