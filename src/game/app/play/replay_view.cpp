#include <algorithm>
#include <bitset>
#include <utility>

#include <skewfall/core/utf8.hpp>

#include <game/app/play/replay_view.hpp>
#include <game/board/game_view.hpp>
#include <game/board/match_view.hpp>
#include <game/board/panels.hpp>
#include <game/replay/playhead.hpp>

namespace skewfall::game {
namespace {

std::string_view caption_of(const Replay& replay) {
    if (replay.interruptions.taken_over) return "REPLAY, TAKEN OVER";
    return replay.bot ? "BOT'S REPLAY" : "REPLAY";
}

class GameReplayView final : public ReplayView {
public:
    GameReplayView(ViewStyle& style, std::shared_ptr<const GameFile> file, Replay replay)
        : ReplayView{{rules::title_of(replay.mode), caption_of(replay), replay.date, replay.outcome.time}},
          style_{style},
          file_{std::move(file)},
          replay_{std::move(replay)} {
        view_.keep_stack_in_view();
    }

    bool seek(Milliseconds time) override {
        if (!playhead_.seek(time)) return false;
        view_.reset();
        return true;
    }

    bool play_to(Milliseconds time, Sounds* sounds) override {
        const bool reached = playhead_.play_to(time);
        view_.follow(reached ? time : this->time());
        if (sounds != nullptr) sounds->follow(game(0));
        playhead_.clear_events();
        return reached;
    }

    Places draw(Painter& painter, const CanvasRect& area) override {
        const Layout layout = lay_out(area, replay_.mode, style_);
        view_.draw(painter, layout);
        if (has_droughts(replay_.mode))
            draw_drought_panel(themed_ui(painter, style_.theme(), layout.unit), layout, quad_percent(game(0).tally()),
                               playhead_.run().drought().pieces);
        return {layout.unit, layout.header, layout.well.x, layout.board.centre()};
    }

    [[nodiscard]] float seek_progress() const override { return playhead_.seek_progress(); }
    [[nodiscard]] Milliseconds time() const override { return playhead_.run().time(); }
    [[nodiscard]] const rules::Game& game(std::size_t /*board*/) const override { return playhead_.run().game(); }
    [[nodiscard]] bool ended_as_recorded() const override { return outcome_of(game(0)) == replay_.outcome; }
    [[nodiscard]] Review review() const override { return Review{replay_}; }
    [[nodiscard]] const GameFile& file() const override { return *file_; }
    [[nodiscard]] std::optional<Replay> taken_over() const override { return take_over(replay_, outcome_of(game(0))); }

private:
    ViewStyle& style_;
    std::shared_ptr<const GameFile> file_;
    Replay replay_;
    Playhead<Rerun> playhead_{replay_};
    GameView view_{style_, *file_, playhead_.run().game()};
};

std::vector<std::string> shown_names(const MatchReplay& match) {
    std::vector<std::string> names(match.players.size());
    std::ranges::transform(match.players, names.begin(), [](const MatchPlayer& one) { return printable(one.name); });
    return names;
}

class MatchReplayView final : public ReplayView {
public:
    MatchReplayView(ViewStyle& style, std::shared_ptr<const GameFile> file, MatchReplay match)
        : ReplayView{{match.setup.mode.name, "REPLAY", match.date, timeline_length(match), round_starts(match),
                      shown_names(match), own_board(match.players)}},
          style_{style},
          file_{std::move(file)},
          match_{std::move(match)} {
        for (std::size_t board = 0; board < match_.players.size(); ++board)
            heard_as_own_[board] = match_.players[board].is_own() || board == own_board(match_.players);
    }

    bool seek(Milliseconds time) override {
        if (!playhead_.seek(time)) return false;
        view_.reset(run().standing());
        return true;
    }

    bool play_to(Milliseconds time, Sounds* sounds) override {
        const Milliseconds round_start = run().round_start();
        const bool reached = playhead_.play_to(time);
        if (run().round_start() != round_start) {
            playhead_.clear_events();
            view_.reset(run().standing());
        }
        view_.follow((reached ? time : this->time()) - run().round_start());
        if (sounds != nullptr) sounds->follow(run().round(), heard_as_own_);
        playhead_.clear_events();
        return reached;
    }

    Places draw(Painter& painter, const CanvasRect& area) override {
        const MatchLayout layout = lay_out_match(area, match_.players.size(), match_.setup.mode, style_);
        view_.draw(painter, layout);
        return {layout.unit, layout.header, layout.header.x + layout.header.width / 3, area.centre()};
    }

    [[nodiscard]] float seek_progress() const override { return playhead_.seek_progress(); }
    [[nodiscard]] Milliseconds time() const override { return run().time(); }
    [[nodiscard]] const rules::Game& game(std::size_t board) const override { return run().round().game(board); }
    [[nodiscard]] bool ended_as_recorded() const override { return !run().check().fault; }
    [[nodiscard]] Review review() const override { return Review{match_}; }
    [[nodiscard]] const GameFile& file() const override { return *file_; }

private:
    [[nodiscard]] const MatchRerun& run() const { return playhead_.run(); }

    ViewStyle& style_;
    std::shared_ptr<const GameFile> file_;
    MatchReplay match_;
    Playhead<MatchRerun> playhead_{match_};
    MatchView view_{style_, *file_, run().round(), facts().players, run().standing()};
    std::bitset<rules::most_boards> heard_as_own_;
};

}  // namespace

std::unique_ptr<ReplayView> make_replay_view(ViewStyle& style, std::shared_ptr<const GameFile> file, AnyReplay replay) {
    if (auto* match = std::get_if<MatchReplay>(&replay))
        return std::make_unique<MatchReplayView>(style, std::move(file), std::move(*match));
    return std::make_unique<GameReplayView>(style, std::move(file), std::get<Replay>(std::move(replay)));
}

}  // namespace skewfall::game
