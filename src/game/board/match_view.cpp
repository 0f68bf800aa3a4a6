#include <algorithm>
#include <utility>

#include <game/board/match_panels.hpp>
#include <game/board/match_view.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

int lowest_row(const rules::RowSet& rows) {
    std::size_t row = 0;
    while (row + 1 < rows.size() && !rows[row]) ++row;
    return static_cast<int>(row);
}

/// The lines of garbage that were waiting before the game's latest arrivals.
int lines_before_arrivals(const rules::Game& game) {
    int lines = game.incoming().lines();
    for (const rules::Event& event : game.events())
        if (const auto* arrived = event.as<rules::GarbageArrived>()) lines -= arrived->lines;
    return std::max(lines, 0);
}

}  // namespace

MatchView::MatchView(ViewStyle& style, const GameFile& file, const rules::Round& round, std::vector<std::string> names,
                     const rules::Standing& before)
    : style_{style}, file_{file}, round_{round} {
    for (std::size_t board = 0; board < round.size(); ++board) seats_[board].name = std::move(names[board]);
    reset(before);
}

void MatchView::reset(const rules::Standing& before) {
    time_ = round_.time();
    verdict_ = round_.verdict();
    rounds_before_ = before.rounds;
    for (std::size_t board = 0; board < round_.size(); ++board) {
        Seat& seat = seats_[board];
        seat.view.emplace(style_, file_, round_.game(board));
        seat.time = std::max(round_.game(board).time(), time_);
        seat.wins_before = before.players[board].wins;
    }
    flights_.emplace(style_, time_);
    revision_ = style_.revision();
}

void MatchView::follow(Milliseconds time) {
    const Milliseconds step = std::max(time - time_, Milliseconds{0});
    time_ += step;
    if (std::exchange(revision_, style_.revision()) != style_.revision()) flights_.emplace(style_, time_);
    flights_->advance_to(time_);

    const bool was_decided = std::exchange(verdict_, round_.verdict()).has_value();
    for (std::size_t board = 0; board < round_.size(); ++board) {
        Seat& seat = seats_[board];
        const rules::Game& game = round_.game(board);
        if (game.ending() || verdict_) seat.time += step;
        seat.time = std::max(seat.time, game.time());
        seat.view->follow(seat.time);
        launch_flights(board);
        if (!was_decided && has_won(board)) seat.view->celebrate();
    }
}

void MatchView::draw(Painter& painter, const MatchLayout& layout) {
    if (std::exchange(revision_, style_.revision()) != style_.revision()) flights_.emplace(style_, time_);
    draw_header(themed_ui(painter, style_.theme(), layout.unit), layout.header);

    const UiPainter ui = themed_ui(painter, style_.theme(), layout.seats.front().game.unit);
    for (std::size_t board = 0; board < round_.size(); ++board) {
        Seat& seat = seats_[board];
        const rules::Game& game = round_.game(board);
        const SeatLayout& place = layout.seats[board];
        const bool won = has_won(board);
        SeatFacts facts{.name = seat.name, .wins = seat.wins_before + (won ? 1 : 0), .won_round = won};
        if (const auto target = round_.target(board); target && round_.size() > 2 && !game.ending() && !verdict_)
            facts.target = seats_[*target].name;

        seat.view->draw_back(painter, place.game);
        draw_seat_panels(ui, place, game, facts);
        const Milliseconds age = seat.time - game.time();
        if (won || game.ending())
            draw_seat_outcome(ui, place, game, won, style_.reduced_motion ? std::nullopt : std::optional{age});
        else seat.view->draw_callouts(painter, place.game);
    }
    // Attacks pass behind the stacks and the pieces.
    flights_->draw(painter, layout);
    for (std::size_t board = 0; board < round_.size(); ++board)
        seats_[board].view->draw_blocks(painter, layout.seats[board].game);
}

void MatchView::launch_flights(std::size_t board) {
    const rules::Game& game = round_.game(board);
    const BlockClipTable& clip_table = seats_[board].view->clip_table();
    AttackFlight flight{.from = board, .to = board, .start = time_};
    rules::FigureIndex figure = 0;
    for (const rules::Event& event : game.events()) {
        if (const auto* locked = event.as<rules::Locked>(); locked != nullptr && locked->clear.lines > 0)
            figure = locked->piece.figure;
        if (const auto* cleared = event.as<rules::RowsCleared>()) flight.clear_row = lowest_row(cleared->rows);
        if (const auto* attacked = event.as<rules::Attacked>()) flight.lines += attacked->cancelled;
    }
    flight.clip = clip_table.of({figure}).idle;
    flight.color = clip_table.of({figure}).accent;
    flight.meter_row = game.incoming().lines();
    flights_->launch(flight);

    for (const rules::Volley& volley : round_.volleys()) {
        if (volley.from != board) continue;
        flight.to = volley.to;
        flight.lines = volley.lines;
        flight.meter_row = lines_before_arrivals(round_.game(volley.to));
        flights_->launch(flight);
    }
}

void MatchView::draw_header(const UiPainter& ui, const CanvasRect& header) const {
    const Milliseconds time = verdict_ ? verdict_->time : round_.time();
    const bool overtime =
        !verdict_ && in_overtime(round_.game(0).mode().match.value_or(rules::MatchRules{}).overtime, time);
    const glm::vec2 middle{header.centre().x, header.y + ui.px(19)};

    ShortText caption = ShortText{"ROUND "} << rounds_before_ + 1;
    if (verdict_ && verdict_->winner) caption << "  ·  WINNER";
    else if (overtime) caption << "  ·  OVERTIME";
    LabelStyle style = bold(11.5f, overtime ? ui.colors.danger : ui.colors.dim_text, header.width / 3);
    style.align = TextAlign::centre;
    style.spacing = 0.14f;
    ui.text(middle, caption, style);

    const std::int64_t seconds = time.count() / 1000;
    ShortText line = count_text(seconds / 60) << (seconds % 60 < 10 ? ":0" : ":") << seconds % 60;
    style = bold(24, overtime ? ui.colors.danger : ui.colors.text, header.width / 3);
    style.align = TextAlign::centre;
    style.tabular = true;
    if (verdict_) {
        line = verdict_->winner ? ShortText{seats_[*verdict_->winner].name} : ShortText{"A draw"};
        style.color = ui.colors.accent;
    }
    ui.text(middle + glm::vec2{0, ui.px(26)}, line, style);
}

}  // namespace skewfall::game
