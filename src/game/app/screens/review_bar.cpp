#include <algorithm>
#include <array>

#include <game/app/screens/review_bar.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {
namespace {

/// By `rules::Action`. They name what a key does, since a replay does not record which key it was.
constexpr std::array<std::string_view, rules::actions.size()> action_labels{"←",   "→",    "↓",    "Drop", "CW",
                                                                            "CCW", "180°", "Hold", "Undo"};
constexpr std::size_t most_listed_presses = 14;
/// A tap stays lit for this long, or it could fall between two frames.
constexpr Milliseconds least_lit_time{70};

struct KeyLamp {
    enum class State : std::uint8_t { unused, used, down };

    std::string_view label;
    State state = State::unused;
};

struct KeyLamps {
    std::array<KeyLamp, most_listed_presses + 1> lamps;
    std::size_t count = 0;

    void add(rules::Action action, KeyLamp::State state) {
        lamps.at(count++) = {action_labels.at(static_cast<std::size_t>(action)), state};
    }
};

KeyLamps lamps_of_all_keys(const ReviewBar::State& state) {
    const std::span<const KeyPress> recent = state.log.presses_between(state.time - least_lit_time, state.time);
    const rules::Mode& mode = state.game.mode();
    KeyLamps keys;
    for (const rules::Action action : rules::actions) {
        if ((action == rules::Action::undo && mode.undo == 0) || (action == rules::Action::hold && !mode.hold) ||
            (action == rules::Action::hard_drop && !mode.hard_drop))
            continue;
        const bool down = state.game.is_down(action) || std::ranges::count(recent, action, &KeyPress::action) > 0;
        keys.add(action, down && !state.game.ending() ? KeyLamp::State::down : KeyLamp::State::unused);
    }
    return keys;
}

KeyLamps lamps_of_piece(const ReviewBar::State& state, const PlayedPiece& piece) {
    const std::span<const KeyPress> presses = state.log.presses_for(piece);
    KeyLamps keys;
    for (const KeyPress& press : presses.first(std::min(presses.size(), most_listed_presses))) {
        const bool pressed_again =
            std::ranges::count(state.log.presses_between(press.time, state.time), press.action, &KeyPress::action) > 0;
        const bool down = state.game.is_down(press.action) && !pressed_again;
        if (press.time > state.time) keys.add(press.action, KeyLamp::State::unused);
        else keys.add(press.action, down ? KeyLamp::State::down : KeyLamp::State::used);
    }
    if (presses.size() > most_listed_presses) keys.lamps.at(keys.count++) = {"…"};
    return keys;
}

/// In the middle of `rect`, smaller if they need to be.
void draw_key_lamps(UiPainter ui, const CanvasRect& rect, const KeyLamps& keys) {
    const auto lamps = std::span{keys.lamps}.first(keys.count);
    const auto whole_width = [&] {
        float width = 0;
        for (const KeyLamp& lamp : lamps) width += ui.key_cap_width(lamp.label) + ui.px(3);
        return width;
    };
    if (whole_width() > rect.width) ui.unit *= 0.95f * rect.width / whole_width();
    float x = std::round(rect.centre().x - whole_width() / 2);
    for (const auto& [label, state] : lamps) {
        const CanvasRect cap{x, std::round(rect.centre().y) - ui.px(11), ui.key_cap_width(label), 2 * ui.px(11)};
        const bool used = state == KeyLamp::State::used;
        const bool down = state == KeyLamp::State::down;
        ui.fill(cap, down ? ui.colors.accent : faded(ui.colors.text, used ? 0.22f : 0.06f), 5);
        ui.label(cap, label, 12, down ? ui.colors.background_edge : used ? ui.colors.text : ui.colors.dim_text);
        x = cap.right() + ui.px(3);
    }
}

ShortText big_move_text(const PlayedPiece& piece) {
    if (piece.attack > 0) return ShortText{"Attack of "} << piece.attack;
    if (piece.clear.perfect) return ShortText{"Perfect clear"};
    if (piece.clear.spin == rules::Spin::full) return ShortText{piece.clear.lines == 2 ? "Spin double" : "Spin triple"};
    return piece.clear.lines == 4 ? ShortText{"Quad"} : count_text(piece.clear.lines) << " lines";
}

ShortText mark_text(const PlayedPiece& piece) {
    ShortText words = piece.is_big() ? big_move_text(piece) : ShortText{};
    if (piece.faults == 0) return words;
    if (piece.is_big()) return words << ", " << piece.faults << (piece.faults == 1 ? " fault" : " faults");
    return words << piece.faults << (piece.faults == 1 ? " press too many" : " presses too many");
}

}  // namespace

ReviewBar ReviewBar::above(const UiPainter& ui, const CanvasRect& below, bool has_players) {
    ReviewBar bar{.panel = {below.x, below.y - ui.px(height) - ui.px(4), below.width, ui.px(height)}};
    const CanvasRect inside = bar.panel.grown(-ui.px(5));
    float x = inside.x;
    const auto take = [&](float width, float gap) {
        const CanvasRect rect{x, inside.y, width, inside.height};
        x += width + ui.px(gap);
        return rect;
    };
    if (has_players) bar.player = take(ui.px(96), 10);
    bar.piece = {take(inside.height, 78), take(inside.height, 10)};
    bar.mark = {take(inside.height, 132), take(inside.height, 10)};
    bar.action = {inside.right() - ui.px(92), inside.y, ui.px(92), inside.height};
    bar.keys = take(bar.action.x - ui.px(10) - x, 0);
    return bar;
}

void ReviewBar::draw(const UiPainter& ui, const State& state) const {
    const auto button = [&](const CanvasRect& rect, std::string_view words) {
        if (words.empty()) return;
        ui.fill(rect, faded(ui.colors.text, contains(rect, state.pointer) ? 0.18f : 0.07f), 8);
        ui.label(rect, words, 13, ui.colors.text, 4.5f, rect.width - ui.px(8));
    };
    const auto stepper = [&](const Stepper& buttons, std::string_view words, Color color) {
        button(buttons.back, "←");
        button(buttons.on, "→");
        const CanvasRect between{buttons.back.right(), panel.y, buttons.on.x - buttons.back.right(), panel.height};
        ui.label(between, words, 13, color, 4.5f, between.width - ui.px(8));
    };
    ui.card(panel);
    button(player, state.player);
    button(action, state.action);
    stepper(piece, ShortText{"Piece "} << state.game.tally().pieces + (state.game.piece() ? 1 : 0), ui.colors.text);

    const PlayedPiece* present = state.log.piece_at(state.time);
    if (present == nullptr || !present->is_marked()) stepper(mark, "Faults, attacks", ui.colors.dim_text);
    else stepper(mark, mark_text(*present), present->faults > 0 ? ui.colors.danger : ui.colors.accent);
    draw_key_lamps(ui, keys,
                   state.playing || present == nullptr ? lamps_of_all_keys(state) : lamps_of_piece(state, *present));
}

}  // namespace skewfall::game
