#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <game/board/view_style.hpp>
#include <game/modes/mode_file.hpp>
#include <game/replay/match_replay.hpp>
#include <game/replay/review.hpp>
#include <game/sound/sounds.hpp>
#include <game/ui/painter.hpp>

namespace skewfall::game {

/// The boards of a replay at one moment of its timeline, be it of a game or of a match. No call does more than a
/// frame's work.
class ReplayView {
public:
    struct Facts {
        std::string mode_name;
        std::string_view caption;
        Date date;
        Milliseconds length{0};
        std::vector<Milliseconds> round_starts;  ///< Empty for a game that is played alone.
        std::vector<std::string> players;        ///< Likewise.
        std::size_t own_board = 0;
    };

    /// Where a screen can put its own parts, in pixels.
    struct Places {
        float unit = 1;
        CanvasRect header;
        float title_end = 0;  ///< The x up to which the header is free on the left.
        glm::vec2 centre{0};
    };

    explicit ReplayView(Facts facts) : facts_{std::move(facts)} {}
    ReplayView(const ReplayView&) = delete;
    ReplayView& operator=(const ReplayView&) = delete;
    virtual ~ReplayView() = default;

    /// As those of `Playhead`.
    virtual bool seek(Milliseconds time) = 0;
    [[nodiscard]] virtual float seek_progress() const = 0;
    /// Plays forwards, silently if `sounds` is null. Past the end, only the animations go on. False if `time` has not
    /// been reached yet.
    virtual bool play_to(Milliseconds time, Sounds* sounds) = 0;
    virtual Places draw(Painter& painter, const CanvasRect& area) = 0;

    /// The time that has been reached, up to the length.
    [[nodiscard]] virtual Milliseconds time() const = 0;
    [[nodiscard]] virtual const rules::Game& game(std::size_t board) const = 0;
    /// Call it at the end.
    [[nodiscard]] virtual bool ended_as_recorded() const = 0;
    /// The view must outlive the result.
    [[nodiscard]] virtual Review review() const = 0;
    /// A new game that goes on from the time that has been reached. None for a match.
    [[nodiscard]] virtual std::optional<Replay> taken_over() const { return std::nullopt; }
    [[nodiscard]] virtual const GameFile& file() const = 0;
    [[nodiscard]] const Facts& facts() const { return facts_; }

private:
    Facts facts_;
};

/// `file` is from `file_for`. `style` must outlive the result.
[[nodiscard]] std::unique_ptr<ReplayView> make_replay_view(ViewStyle& style, std::shared_ptr<const GameFile> file,
                                                           AnyReplay replay);

}  // namespace skewfall::game
