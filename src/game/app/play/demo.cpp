#include <algorithm>
#include <utility>

#include <game/app/play/demo.hpp>

namespace skewfall::game {
namespace {

constexpr Milliseconds longest_demo_step{100};
constexpr Milliseconds longest_demo = std::chrono::minutes{10};
constexpr Milliseconds demo_interval{2500};  ///< From the end of one game to the next.

}  // namespace

Demo::Round::Round(ViewStyle& style, const GameChoice& choice)
    : session{begin_game(choice, {})}, bot{session.game().mode()}, view{style, *choice.file, session.game()} {
    session.resume(time);
}

Demo::Demo(ViewStyle& style, std::shared_ptr<const GameFile> file)
    : style_{style}, choice_{.file = std::move(file), .bot = true}, round_{std::make_unique<Round>(style, choice_)} {}

void Demo::update(Milliseconds now) {
    if (round_->time > std::min(round_->session.game().time() + demo_interval, longest_demo))
        round_ = std::make_unique<Round>(style_, choice_);
    Round& round = *round_;
    round.time += std::min(now - std::exchange(updated_, now), longest_demo_step);
    let_bot_play(round.bot, round.session, round.time);
    round.session.advance(round.time);
    round.view.follow(round.time);
    round.session.clear_events();
}

void Demo::draw(Painter& painter, const CanvasRect& area) {
    const rules::Mode& mode = choice_.file->mode;
    CanvasRect lowered = area;
    lowered.y += area.bottom() - lay_out_well(area, mode, style_).well.bottom();
    round_->view.draw(painter, lay_out_well(lowered, mode, style_));
}

}  // namespace skewfall::game
