#include <algorithm>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>

#include <game/app/screens/match/seating.hpp>
#include <game/bot/level.hpp>

namespace skewfall::game {
namespace {

constexpr int newcomer_level = 2;
/// Fast enough to be worth watching, and slow enough to follow.
constexpr int watched_level = 8;

bool is_at_keyboard(const SeatSettings& seat) { return seat.occupant == Occupant::person && seat.pad == 0; }

void give_keys(SeatedPlayer& seated, const Context& context, const VersusSettings& versus) {
    const auto before = std::ranges::count_if(std::span{versus.seats}.first(seated.seat), is_at_keyboard);
    if (std::ranges::count_if(versus.seats, is_at_keyboard) == 1) {
        seated.device = "Keyboard";
        seated.controls.bindings = context.settings.bindings;
        return;
    }
    seated.half = before == 0 ? 0 : 1;
    seated.device = before == 0 ? "Left keys" : "Right keys";
    seated.controls.bindings = versus.halves[*seated.half];
    if (before > 1) seated.problem = "Only two people fit at the keyboard";
}

void give_pad(SeatedPlayer& seated, const Context& context, const VersusSettings& versus) {
    const int pad = versus.seats[seated.seat].pad;
    const auto index = static_cast<std::size_t>(pad - 1);
    const std::vector<int> slots = pad_slots(context);
    const auto has_it = [pad](const SeatSettings& seat) {
        return seat.occupant == Occupant::person && seat.pad == pad;
    };
    seated.device = fmt::format("Pad {}", pad);
    seated.controls.bindings = versus.pads[index];
    seated.controls.pad = index < slots.size() ? slots[index] : -1;
    if (index >= slots.size()) seated.problem = seated.device + " is not connected";
    else if (std::ranges::count_if(versus.seats, has_it) > 1) seated.problem = seated.device + " has two players";
}

void give_to_person(SeatedPlayer& seated, const Context& context, const VersusSettings& versus) {
    rules::Entrant& entrant = seated.player.entrant;
    if (std::ranges::count(versus.seats, Occupant::person, &SeatSettings::occupant) == 1) {
        seated.player.name = "You";
        entrant.handling = context.settings.handling;
        entrant.rotation = context.settings.rotation();
        return;
    }
    const SeatSettings& seat = versus.seats[seated.seat];
    seated.player.name = fmt::format("Player {}", seated.seat + 1);
    entrant.handling = seat.handling;
    entrant.rotation = {seat.srs_plus, seat.half_turns};
    if (seat.pad == 0) give_keys(seated, context, versus);
    else give_pad(seated, context, versus);
}

/// Players who have the same name each get a letter after it.
void tell_apart(std::vector<LocalPlayer>& players) {
    const std::vector<LocalPlayer> given = players;
    for (std::size_t index = 0; index < players.size(); ++index) {
        const auto namesakes = [&](std::size_t among) {
            return std::ranges::count(std::span{given}.first(among), given[index].name, &LocalPlayer::name);
        };
        if (namesakes(given.size()) > 1) players[index].name += {' ', static_cast<char>('A' + namesakes(index))};
    }
}

}  // namespace

int fitting_level(std::span<const Record> history) {
    constexpr int enough_pieces = 500;
    Milliseconds time{0};
    std::int64_t pieces = 0;
    for (const Record& record : history) {
        if (pieces >= enough_pieces) break;
        if (record.bot || record.match || record.outcome.pieces < 30) continue;
        time += record.outcome.time;
        pieces += record.outcome.pieces;
    }
    if (pieces == 0) return newcomer_level;
    int level = 1;
    while (level < rules::best_level && rules::level_at(level + 1).piece_time * pieces >= time * 3 / 2) ++level;
    return level;
}

std::vector<int> pad_slots(const Context& context) {
    std::vector<int> slots;
    for (const Joystick& joystick : context.joysticks)
        if (joystick.mapped) slots.push_back(joystick.slot);
    return slots;
}

std::vector<SeatedPlayer> seat_players(const Context& context, const VersusSettings& versus, const rules::Mode& mode) {
    std::vector<SeatedPlayer> players;
    for (std::size_t index = 0; index < versus.seats.size(); ++index) {
        const SeatSettings& seat = versus.seats[index];
        if (seat.occupant == Occupant::nobody) continue;
        SeatedPlayer seated{.seat = index, .controls = {.board = players.size()}};
        seated.player.entrant.handicap = {seat.handicap.attack_percent,
                                          std::min(seat.handicap.garbage_rows, mode.rows - 1)};
        const int level = seat.level > 0 ? seat.level : fitting_level(context.archive.history());
        if (seat.occupant == Occupant::bot) give_to_bot(seated.player, {.level = std::min(level, rules::best_level)});
        else give_to_person(seated, context, versus);
        players.push_back(std::move(seated));
    }
    return players;
}

void give_to_bot(LocalPlayer& player, const protocol::BotName& name) {
    player.name =
        name.program.empty() ? fmt::format("Bot {}", name.level) : utf8_of(path_from_utf8(name.program).stem());
    player.entrant = {.handling = rules::Opponent::handling, .handicap = player.entrant.handicap};
    player.bot = name;
}

rules::Mode with_choices(rules::Mode mode, const VersusSettings& versus) {
    if (mode.match && versus.rounds_to_win > 0) mode.match->rounds_to_win = versus.rounds_to_win;
    if (versus.attack_table > 0) {
        const std::string_view name = rules::attack_table_names[static_cast<std::size_t>(versus.attack_table - 1)];
        mode.attack = rules::attack_table_called(name).value_or(mode.attack);
    }
    return mode;
}

std::unique_ptr<MatchScreen> local_match_screen(Context& context, std::shared_ptr<const GameFile> file,
                                                rules::Mode mode, std::span<const SeatedPlayer> players) {
    LocalMatchChoice choice{
        .mode = std::move(mode), .seed = context.seed, .mode_file_id = id_of_mode_file(file->source)};
    std::vector<LocalSeat> seats;
    for (const SeatedPlayer& seated : players) {
        choice.players.push_back(seated.player);
        if (!seated.player.bot) seats.push_back(seated.controls);
    }
    tell_apart(choice.players);
    return std::make_unique<MatchScreen>(context, std::move(file), std::make_shared<LocalMatch>(std::move(choice)),
                                         std::move(seats));
}

std::unique_ptr<MatchScreen> quick_match_screen(Context& context, std::shared_ptr<const GameFile> file,
                                                const std::optional<protocol::BotName>& against, bool watched) {
    if (!against && !watched) context.archive.finish_reading();
    VersusSettings versus;
    if (watched) {
        versus.seats[0] = {.occupant = Occupant::bot, .level = watched_level};
        versus.seats[1].level = watched_level - 1;  // Two of one level would make the same moves.
    }
    rules::Mode mode = file->mode;
    std::vector<SeatedPlayer> players = seat_players(context, versus, mode);
    if (against) give_to_bot(players.back().player, *against);
    return local_match_screen(context, std::move(file), std::move(mode), players);
}

}  // namespace skewfall::game
