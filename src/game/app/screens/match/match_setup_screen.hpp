#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include <game/app/screens/match/seat_card.hpp>
#include <game/app/screens/settings/option_page.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {

/// The choices for a match, beside a card for each seat. It changes `Settings::versus` at once, and opens the match
/// above itself.
class MatchSetupScreen final : public Screen {
public:
    /// `file` must be of a match's mode.
    MatchSetupScreen(Context& context, std::shared_ptr<const GameFile> file);

    void activate(Milliseconds now) override { opened_ = now; }
    void deactivate(Milliseconds /*now*/) override;
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override {
        return now - opened_ < entrance_time || input_.repeating();
    }
    [[nodiscard]] bool takes_every_key() const override { return page_.listening(); }

private:
    [[nodiscard]] VersusSettings& versus() const { return context_.settings.versus; }
    [[nodiscard]] const SeatedPlayer* player_in(std::size_t seat) const;
    [[nodiscard]] std::vector<Option> list_options();
    [[nodiscard]] Option seat_option(std::size_t seat);
    [[nodiscard]] Option rounds_option() const;
    [[nodiscard]] Option table_option() const;
    void change_occupant(std::size_t seat, int step);
    void open_player(std::size_t seat);
    void start();
    void host();
    void move(MenuMove move, int repeats);

    Context& context_;
    std::shared_ptr<const GameFile> file_;
    std::vector<SeatedPlayer> players_;
    std::array<SeatCard, rules::most_boards> cards_;
    std::array<CanvasRect, rules::most_boards> card_rects_;
    OptionPage page_;
    MenuInput input_;
    std::optional<int> pressed_pad_;  ///< Its slot, while a button is down: its player's card lights up.
    std::size_t joysticks_ = 0;       ///< How many there were when the cards were made.
    bool history_read_ = false;       ///< Likewise.
    Milliseconds opened_{0};
    CanvasRect back_;
};

}  // namespace skewfall::game
