#include <algorithm>
#include <cmath>
#include <compare>

#include <game/app/screens/match/match_setup_screen.hpp>
#include <game/app/screens/network/host_screen.hpp>
#include <game/app/screens/network/join_screen.hpp>
#include <game/app/screens/settings/controls_page.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/bot/level.hpp>

namespace skewfall::game {
namespace {

constexpr std::array<std::string_view, rules::most_boards> seat_titles{"Player 1", "Player 2", "Player 3", "Player 4"};
/// The row of the first seat in the list of options.
constexpr std::size_t first_seat_row = 1;

struct TableName {
    std::string_view title;
    std::string_view summary;
};

/// In the order of `VersusSettings::attack_table`.
constexpr std::array<TableName, rules::attack_table_names.size() + 1> table_titles{{
    {"The mode’s", "The numbers are in this mode's file."},
    {"Chain", "Combos multiply an attack, and a long back-to-back chain adds more and more."},
    {"Surge", "Any piece can spin, and breaking a long back-to-back chain sends all of it at once."},
    {"Classic", "Combos and back-to-back add fixed amounts."},
}};

/// Counted as `VersusSettings::attack_table` is.
int table_number(const rules::AttackTable& table) {
    for (std::size_t index = 0; index < rules::attack_table_names.size(); ++index)
        if (rules::attack_table_called(rules::attack_table_names[index]) == table) return static_cast<int>(index) + 1;
    return 0;
}

/// One of the values that a seat steps through.
struct Occupancy {
    Occupant occupant = Occupant::nobody;
    int number = 0;  ///< A person's pad, or a bot's level.

    auto operator<=>(const Occupancy&) const = default;
};

/// In rising order. A person is offered the devices that are free, or else a pad that has yet to be connected.
std::vector<Occupancy> occupancies_for(const VersusSettings& versus, std::size_t seat, int connected_pads) {
    std::array<int, rules::most_boards + 1> users{};  // By `SeatSettings::pad`.
    for (std::size_t other = 0; other < versus.seats.size(); ++other)
        if (other != seat && versus.seats[other].occupant == Occupant::person)
            ++users[static_cast<std::size_t>(versus.seats[other].pad)];
    const bool alone = users == decltype(users){};

    std::vector<Occupancy> all;
    if (users[0] < 2) all.push_back({Occupant::person, 0});
    for (int pad = 1; !alone && pad <= static_cast<int>(rules::most_boards); ++pad)
        if (users[static_cast<std::size_t>(pad)] == 0 && (pad <= connected_pads || all.empty()))
            all.push_back({Occupant::person, pad});
    if (seat >= rules::fewest_boards) all.insert(all.begin(), Occupancy{});
    for (int level = 1; level <= rules::best_level; ++level) all.push_back({Occupant::bot, level});
    return all;
}

}  // namespace

MatchSetupScreen::MatchSetupScreen(Context& context, std::shared_ptr<const GameFile> file)
    : context_{context}, file_{std::move(file)}, page_{context.sounds, list_options(), SettingsPage::Preview::none} {}

void MatchSetupScreen::deactivate(Milliseconds /*now*/) {
    input_.forget();
    pressed_pad_.reset();
}

void MatchSetupScreen::relabel() {
    joysticks_ = pad_slots(context_).size();
    history_read_ = !context_.archive.reading();
    players_ = seat_players(context_, versus(), file_->mode);
    cards_ = {};
    for (const SeatedPlayer& seated : players_) cards_[seated.seat] = card_for(context_, seated, file_->mode);
}

void MatchSetupScreen::handle(const TimedEvent& timed) {
    if (const auto* pad = std::get_if<OnePadChanged>(&timed.event))
        pressed_pad_ = pad->pressed ? std::optional{pad->slot} : std::nullopt;
    if (page_.take(timed.event, true)) return;
    if (const std::optional<MenuMove> made = input_.handle(timed)) move(*made, 0);
    if (clicks(timed.event, back_)) move(MenuMove::back, 0);
    for (std::size_t seat = 0; seat < card_rects_.size(); ++seat)
        if (clicks(timed.event, card_rects_[seat])) open_player(seat);
}

void MatchSetupScreen::update(Milliseconds now) {
    if (const std::optional<MenuMove> made = input_.repeat(now)) move(*made, 1);
    if (joysticks_ != pad_slots(context_).size() || history_read_ == context_.archive.reading()) relabel();
}

void MatchSetupScreen::draw(Painter& painter, Milliseconds now) {
    const auto [ui, back, content, hint_strip] = draw_page(painter, context_.theme, file_->mode.name, now - opened_);
    back_ = back;
    const float gap = ui.px(12);
    const CanvasRect list{content.x, content.y, std::round(std::max(content.width * 0.42f, ui.px(330))),
                          content.height};
    const float foot = list.bottom() - ui.px(78);
    ui.card(list);
    page_.draw(ui, CanvasRect{list.x, list.y, list.width, foot - list.y}.grown(-ui.px(10)), true);
    ui.fill({list.x + ui.px(1), foot, list.width - 2 * ui.px(1), ui.px(1)}, ui.colors.panel_edge);
    const HelpText help = page_.help_text();
    draw_paragraph(ui, glm::vec2{list.x + ui.px(24), foot + ui.px(24)}, help.text,
                   {.size = 13.5f,
                    .color = help.is_warning ? ui.colors.danger : ui.colors.dim_text,
                    .room = list.width - ui.px(48)},
                   3);

    const glm::vec2 pitch = glm::floor(glm::vec2{content.right() - list.right(), content.height + gap} / 2.0f);
    for (std::size_t seat = 0; seat < cards_.size(); ++seat) {
        card_rects_[seat] = {list.right() + gap + (seat % 2 == 0 ? 0 : pitch.x), content.y + (seat < 2 ? 0 : pitch.y),
                             pitch.x - gap, pitch.y - gap};
        const SeatedPlayer* const seated = player_in(seat);
        const bool pressing = seated != nullptr && pressed_pad_ && seated->controls.pad == pressed_pad_;
        draw_seat_card(ui, card_rects_[seat], cards_[seat], pressing || page_.row() == first_seat_row + seat);
    }

    std::vector<Hint> hints = page_.hints(context_.device);
    hints.insert(hints.begin(), {{"↑", "↓"}, "Select"});
    if (!page_.listening()) hints.push_back({{back_label(context_.device)}, "Back"});
    draw_hint_line(ui, hint_strip, hints, TextAlign::centre);
}

const SeatedPlayer* MatchSetupScreen::player_in(std::size_t seat) const {
    const auto found = std::ranges::find(players_, seat, &SeatedPlayer::seat);
    return found == players_.end() ? nullptr : &*found;
}

std::vector<Option> MatchSetupScreen::list_options() {
    std::vector<Option> options{{.kind = Option::Kind::button,
                                 .title = "Start the match",
                                 .help = "Clears send garbage to the other boards. The last board left wins the round.",
                                 .set = [this](int /*stop*/) { start(); }}};
    for (std::size_t seat = 0; seat < rules::most_boards; ++seat) options.push_back(seat_option(seat));
    options.push_back(rounds_option());
    options.push_back(table_option());
    options.push_back({.kind = Option::Kind::button,
                       .title = "Host a match",
                       .help = "Play friends at other machines, with these rounds and this attack table.",
                       .set = [this](int /*stop*/) { host(); }});
    options.push_back({.kind = Option::Kind::button,
                       .title = "Join a match",
                       .help = "Find a friend's game on your network, or type its address.",
                       .set = [this](int /*stop*/) { context_.open<JoinScreen>(); }});
    return options;
}

/// Its stops are the occupants before and after the present one, which depend on the other seats.
Option MatchSetupScreen::seat_option(std::size_t seat) {
    const auto text = [this, seat](int /*stop*/) -> std::string {
        const SeatedPlayer* const seated = player_in(seat);
        if (seated == nullptr) return "Nobody";
        return seated->device.empty() ? seated->player.name : seated->device;
    };
    return {.kind = Option::Kind::choice,
            .title = seat_titles[seat],
            .help = "A person, at the keyboard or with a pad, or a bot. Press for their handicap and controls.",
            .stops = {-1, 0, 1},
            .get = [] { return 0; },
            .set = [this, seat](int step) { change_occupant(seat, step); },
            .text = text,
            .open = [this, seat] { open_player(seat); }};
}

Option MatchSetupScreen::rounds_option() const {
    const int own = file_->mode.match.value_or(rules::MatchRules{}).rounds_to_win;
    return {.kind = Option::Kind::choice,
            .title = "Rounds to win",
            .help = "The first player to win this many rounds wins the match.",
            .stops = stops_to(std::max(own, 11), 1, 1),
            .get = [this, own] { return versus().rounds_to_win > 0 ? versus().rounds_to_win : own; },
            .set = [this, own](int rounds) { versus().rounds_to_win = rounds == own ? 0 : rounds; },
            .text = [](int rounds) { return std::to_string(rounds); },
            .typed = NumberRange{1, rules::max_rounds_to_win}};
}

Option MatchSetupScreen::table_option() const {
    const int own = table_number(file_->mode.attack);
    const auto chosen = [this, own] { return versus().attack_table > 0 ? versus().attack_table : own; };
    return {.kind = Option::Kind::choice,
            .title = "Attack table",
            .stops = stops_to(static_cast<int>(rules::attack_table_names.size()), 1, own == 0 ? 0 : 1),
            .get = chosen,
            .set = [this, own](int table) { versus().attack_table = table == own ? 0 : table; },
            .text = [](int table) { return std::string{table_titles[static_cast<std::size_t>(table)].title}; },
            .note = [chosen] { return std::string{table_titles[static_cast<std::size_t>(chosen())].summary}; }};
}

void MatchSetupScreen::change_occupant(std::size_t seat, int step) {
    SeatSettings& settings = versus().seats[seat];
    Occupancy present{settings.occupant};
    if (const SeatedPlayer* const seated = player_in(seat); seated != nullptr && seated->player.bot)
        present.number = seated->player.bot->level;
    else if (seated != nullptr && !seated->device.empty()) present.number = settings.pad;

    const std::vector<Occupancy> all = occupancies_for(versus(), seat, static_cast<int>(joysticks_));
    const auto index = step > 0 ? std::ranges::upper_bound(all, present) - all.begin()
                                : std::ranges::lower_bound(all, present) - all.begin() - 1;
    const Occupancy& next = all[static_cast<std::size_t>((index + std::ssize(all)) % std::ssize(all))];
    settings.occupant = next.occupant;
    if (next.occupant == Occupant::person) settings.pad = next.number;
    if (next.occupant == Occupant::bot) settings.level = next.number;
    relabel();
}

/// An empty seat is filled instead.
void MatchSetupScreen::open_player(std::size_t seat) {
    const SeatedPlayer* const seated = player_in(seat);
    if (seated == nullptr) {
        change_occupant(seat, 1);
        return;
    }
    Settings& usual = context_.settings;
    SeatSettings& own = versus().seats[seat];
    std::vector<SettingsScreen::Tab> tabs;
    const auto add_options = [&](std::string_view title, std::string_view summary, std::vector<Option> options) {
        tabs.push_back(
            {title, summary,
             std::make_unique<OptionPage>(context_.sounds, std::move(options), SettingsPage::Preview::none)});
    };
    add_options("Handicap", "Evens out a match between unequal players.",
                handicap_options(own.handicap, file_->mode.rows));
    if (seated->controls.bindings)
        add_options("Handling", "This player's own, for matches with other people.",
                    handling_options(own.handling, own.srs_plus, own.half_turns));
    else if (!seated->player.bot)
        add_options("Handling", "Your usual handling, as in Settings.",
                    handling_options(usual.handling, usual.srs_plus, usual.half_turns));

    const auto add_controls = [&](std::string_view summary, ControlsPage::Player player) {
        tabs.push_back({"Controls", summary, std::make_unique<ControlsPage>(context_, std::move(player))});
    };
    if (const std::optional<std::size_t> half = seated->half)
        add_controls("The keys of this half of the keyboard.", {versus().halves[*half], VersusSettings{}.halves[*half],
                                                                Device::keyboard, &versus().halves[1 - *half]});
    else if (seated->controls.pad)
        add_controls("The buttons of this pad, for matches with other people.",
                     {versus().pads[static_cast<std::size_t>(own.pad - 1)], one_pad_bindings(), Device::pad});
    else if (!seated->player.bot)
        tabs.push_back({"Controls", "Your usual controls, as in Settings.", std::make_unique<ControlsPage>(context_)});
    context_.open<SettingsScreen>(seated->player.name, std::move(tabs));
}

void MatchSetupScreen::start() {
    relabel();
    for (const SeatedPlayer& seated : players_) {
        if (seated.problem.empty()) continue;
        context_.requests.notices.push_back({seated.problem, Severity::warning});
        return;
    }
    context_.screens.push(local_match_screen(context_, file_, with_choices(file_->mode, versus()), players_));
}

void MatchSetupScreen::host() {
    try {
        context_.open<HostScreen>(file_, with_choices(file_->mode, versus()));
    } catch (const Error& error) {
        context_.requests.notices.push_back({sentence_of(error.diagnostic()), Severity::error});
    }
}

void MatchSetupScreen::move(MenuMove move, int repeats) {
    if (move == MenuMove::back) {
        context_.go_back();
    } else if (!page_.move(move, repeats)) {
        page_.enter(move);
        context_.sounds.play(Cue::menu_move);
    }
}

}  // namespace skewfall::game
