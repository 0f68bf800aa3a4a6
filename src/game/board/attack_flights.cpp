#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include <skewfall/scene/easing.hpp>

#include <game/board/attack_flights.hpp>
#include <game/board/theme_art.hpp>
#include <game/ui/easing.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_shots = 96;
constexpr int most_shots_in_flight = 20;
constexpr Milliseconds shot_interval{28};
constexpr Milliseconds landing_time{320};

Milliseconds flight_time(const AttackFlight& flight) { return Milliseconds{flight.from == flight.to ? 200 : 440}; }

/// The middle of a row of `column`, or of its top row if there is none so high.
glm::vec2 row_centre(const CanvasRect& column, float cell, int row) {
    return {column.centre().x,
            std::max(column.bottom() - (static_cast<float>(row) + 0.5f) * cell, column.y + cell / 2)};
}

CanvasRect square_at(glm::vec2 centre, float half) { return CanvasRect{centre.x, centre.y, 0, 0}.grown(half); }

/// A row of the meter flashes. One that was cancelled also breaks into chips.
void draw_landing(const UiPainter& ui, const SeatLayout& seat, const AttackFlight& flight, float share, bool still) {
    const float cell = seat.game.cell;
    const bool cancels = flight.from == flight.to;
    const glm::vec2 at = row_centre(seat.meter, cell, flight.meter_row);
    const Color color = faded(cancels ? ui.colors.text : ui.colors.danger, 1 - share);
    const CanvasRect row{seat.meter.x, at.y - cell / 2, seat.meter.width, cell};
    ui.canvas.rect(row.grown(ui.px(2)), {.color = color, .radius = 4 * ui.unit, .blur = ui.px(5)});
    if (!cancels || still) return;
    for (const glm::vec2 way : {glm::vec2{-1, -0.7f}, {1, -0.9f}, {-0.7f, 0.6f}, {0.8f, 0.4f}})
        ui.canvas.rect(square_at(at + way * cell * 1.3f * ease(Easing::out, share), cell * 0.16f),
                       {.color = faded(ui.colors.danger, 1 - share * share)});
}

}  // namespace

AttackFlights::AttackFlights(ViewStyle& style, Milliseconds time) : style_{style}, scene_{style.art().new_scene()} {
    scene_.advance_to(time);
    shots_.reserve(most_shots);
}

void AttackFlights::launch(const AttackFlight& flight) {
    for (int line = 0; line < std::min(flight.lines, most_shots_in_flight) && shots_.size() < most_shots; ++line) {
        Shot shot{.flight = flight,
                  .bend = 0.22f + 0.07f * static_cast<float>(line % 4),
                  .block = scene_.spawn({.size = glm::vec3{0}, .color = flight.clip.tint, .clip = flight.clip.clip})};
        shot.flight.meter_row += line;
        shot.flight.start += style_.show() == 0 ? -flight_time(flight) : shot_interval * line;
        shots_.push_back(shot);
    }
}

void AttackFlights::advance_to(Milliseconds time) {
    scene_.advance_to(time);
    const auto ended = [time](const Shot& shot) {
        return time >= shot.flight.start + flight_time(shot.flight) + landing_time;
    };
    for (const Shot& shot : shots_)
        if (ended(shot)) scene_.destroy(shot.block);
    std::erase_if(shots_, ended);
}

void AttackFlights::draw(Painter& painter, const MatchLayout& layout) {
    const Layout& first = layout.seats.front().game;
    const UiPainter ui = themed_ui(painter, style_.theme(), first.unit);
    for (const Shot& shot : shots_) draw_shot(ui, layout, shot);
    if (!shots_.empty()) painter.draw(scene_, pixel_camera(painter.size(), {0, 0}, first.cell), style_.projection);
}

void AttackFlights::draw_shot(const UiPainter& ui, const MatchLayout& layout, const Shot& shot) {
    const AttackFlight& flight = shot.flight;
    const SeatLayout& target = layout.seats[flight.to];
    const float cell = target.game.cell;
    const Milliseconds age = scene_.time() - flight.start;
    const Milliseconds duration = flight_time(flight);
    if (age.count() < 0) return;
    if (age >= duration) {
        scene_.set_size(shot.block, glm::vec3{0});
        draw_landing(ui, target, flight, share_of(age - duration, landing_time), style_.show() == 0);
        return;
    }

    const glm::vec2 from = row_centre(layout.seats[flight.from].game.board, cell, flight.clear_row);
    const glm::vec2 to = row_centre(target.meter, cell, flight.meter_row);
    const auto point_at = [&](Milliseconds when) {
        const float share = ease(Easing::in_out, share_of(when, duration));
        return glm::mix(from, to, share) - glm::vec2{0, 2 * shot.bend * glm::distance(from, to) * share * (1 - share)};
    };
    constexpr int trail_steps = 5;
    for (int step = 0; step < trail_steps; ++step) {
        const float strength = 1 - static_cast<float>(step) / trail_steps;
        ui.canvas.rect(square_at(point_at(age - Milliseconds{11} * step), cell * 0.55f * strength),
                       {.color = faded(flight.color, 0.45f * strength), .radius = cell, .blur = cell * 0.3f});
    }
    scene_.move_to(shot.block, glm::vec3{point_at(age) * glm::vec2{1, -1} / cell, 0});
    scene_.set_size(shot.block, glm::vec3{0.5f + 0.3f * std::sin(3.14f * share_of(age, duration))});
}

}  // namespace skewfall::game
