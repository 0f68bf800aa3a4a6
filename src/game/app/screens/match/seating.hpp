#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <game/app/play/local_match.hpp>
#include <game/app/screens/match/match_screen.hpp>

namespace skewfall::game {

// From the choices in VersusSettings to a match on this machine.

/// A taken seat, with all that follows from who has the others.
struct SeatedPlayer {
    std::size_t seat = 0;  ///< In `VersusSettings::seats`.
    LocalPlayer player;
    LocalSeat controls;               ///< For a person.
    std::optional<std::size_t> half;  ///< Of the keyboard, if they share it.
    std::string device;               ///< As a person is told: "Left keys", "Pad 2". Empty for one who plays alone.
    std::string problem;              ///< Why they cannot play, if they cannot.
};

/// The level of the fastest bot that is clearly slower than the player was in their latest games.
[[nodiscard]] int fitting_level(std::span<const Record> history);

/// The `Pad::slot` of each pad that is connected, in the order in which they are numbered.
[[nodiscard]] std::vector<int> pad_slots(const Context& context);

/// The taken seats, in order.
[[nodiscard]] std::vector<SeatedPlayer> seat_players(const Context& context, const VersusSettings& versus,
                                                     const rules::Mode& mode);

/// Makes `player` the bot that `name` gives. Its handicap is kept.
void give_to_bot(LocalPlayer& player, const protocol::BotName& name);

/// `mode` with the chosen rounds and attack table.
[[nodiscard]] rules::Mode with_choices(rules::Mode mode, const VersusSettings& versus);

/// None of `players` may have a problem. Throws Error if an outside bot cannot be started.
[[nodiscard]] std::unique_ptr<MatchScreen> local_match_screen(Context& context, std::shared_ptr<const GameFile> file,
                                                              rules::Mode mode, std::span<const SeatedPlayer> players);

/// A match by the rules of `file` against one bot, which is a fitting one unless it is named. If `watched`, another bot
/// takes the person's place.
[[nodiscard]] std::unique_ptr<MatchScreen> quick_match_screen(Context& context, std::shared_ptr<const GameFile> file,
                                                              const std::optional<protocol::BotName>& against,
                                                              bool watched);

}  // namespace skewfall::game
