#include <algorithm>

#include <skewfall/core/diagnostic.hpp>

#include <game/app/play/game_choice.hpp>
#include <game/app/play/local_match.hpp>
#include <game/replay/session.hpp>

namespace skewfall::game {

LocalMatch::LocalMatch(LocalMatchChoice choice) : choice_{std::move(choice)} { begin_match(); }

void LocalMatch::advance(Milliseconds now) {
    if (paused_at_ || over()) return;
    if (!recorder_->round_ended()) {
        play_to(std::min<Milliseconds>(round_time(now), longest_game));
        const rules::Round& round = recorder_->round();
        if (overworked()) origin_ = now - round.time();
        if (round.verdict() || round.time() >= longest_game) recorder_->end_round();
    } else if (round_time(now) >= recorder_->replay().rounds.back().length + knock_out_time) {
        recorder_->begin_round();
        for (const auto& bot : bots_)
            if (bot) bot->begin_round();
        origin_ = now + countdown;
        clear_events();
    }
}

void LocalMatch::apply(std::size_t board, rules::Input input, Milliseconds now) {
    advance(now);
    if (paused_at_ || round_time(now).count() < 0 || bots_[board]) return;
    if (recorder_->round().game(board).is_down(input.action) != input.pressed) recorder_->apply(board, input);
}

void LocalMatch::clear_events() {
    recorder_->clear_events();
    work_limit_ = recorder_->round().work() + frame_work;
}

bool LocalMatch::set_paused(bool paused, Milliseconds now) {
    advance(now);
    origin_ = now - round_time(now);
    paused_at_ = paused ? std::optional{now} : std::nullopt;
    return true;
}

void LocalMatch::leave(Milliseconds now) {
    advance(now);
    if (over()) return;
    left_ = true;
    const bool has_people = std::ranges::any_of(bots_, [](const auto& bot) { return !bot; });
    if (recorder_->round_ended() && has_people) recorder_->begin_round();  // Only a round can be resigned.
    for (std::size_t board = 0; board < bots_.size(); ++board)
        if (!bots_[board]) recorder_->apply(board, rules::Resign{});
    // A board wins only once its clock has passed the others'.
    if (!recorder_->round_ended()) recorder_->advance_to(recorder_->round().time() + Milliseconds{1});
    recorder_->end_round();
}

void LocalMatch::ask_for_rematch(Milliseconds now) {
    if (!over()) return;
    try {
        begin_match();
    } catch (const Error& error) {
        news_.push_back(error.diagnostic().message);
        return;
    }
    origin_ = now + countdown;
    paused_at_.reset();
}

void LocalMatch::begin_match() {
    rules::MatchSetup setup{.mode = choice_.mode, .seed = choice_.seed ? *choice_.seed : fresh_seed()};
    std::vector<MatchPlayer> players;
    std::vector<std::unique_ptr<rules::Opponent>> bots;
    for (const LocalPlayer& player : choice_.players) {
        setup.entrants.push_back(player.entrant);
        players.push_back({player.name, player.bot.has_value()});
        bots.push_back(player.bot ? protocol::make_opponent(setup.mode, *player.bot, setup.seed + bots.size())
                                  : nullptr);
    }
    recorder_ = std::make_unique<MatchRecorder>(std::move(setup), std::move(players), choice_.mode_file_id);
    bots_ = std::move(bots);
    left_ = false;
    clear_events();
}

/// Each bot's inputs are applied at their own times.
void LocalMatch::play_to(Milliseconds time) {
    const auto due = [](const std::unique_ptr<rules::Opponent>& bot) { return bot ? bot->due() : Milliseconds::max(); };
    for (;;) {
        const auto next = std::ranges::min_element(bots_, {}, due);
        recorder_->advance_to(std::min(due(*next), time), work_limit_);
        if (due(*next) > time || overworked() || recorder_->round().verdict()) return;
        let_bot_act(static_cast<std::size_t>(next - bots_.begin()));
    }
}

void LocalMatch::let_bot_act(std::size_t board) {
    rules::Opponent& bot = *bots_[board];
    const std::optional<rules::Step> step = bot.act(recorder_->round(), board);
    if (!step || !recorder_->apply(board, *step) || !std::holds_alternative<rules::Resign>(*step)) return;
    if (const std::optional<std::string> reason = bot.forfeit())
        news_.push_back(choice_.players[board].name + " forfeits: " + *reason);
}

}  // namespace skewfall::game
