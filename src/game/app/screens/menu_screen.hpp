#pragma once

#include <game/app/context.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu.hpp>
#include <game/ui/page.hpp>
#include <game/ui/short_text.hpp>

namespace skewfall::game {

/// A screen with one menu, which it fills in `relabel`. It stops animating once it has faded in.
class MenuScreen : public Screen {
public:
    void activate(Milliseconds now) override { opened_ = now; }
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override { menu_.update(now); }
    [[nodiscard]] bool animating(Milliseconds now) const override {
        return age(now) < entrance_time || menu_.repeating();
    }

protected:
    explicit MenuScreen(Context& context) : context_{context}, menu_{context.sounds} {}

    /// What Esc, B and the right mouse button do.
    virtual void go_back() {}

    /// Since it last became the top screen.
    [[nodiscard]] Milliseconds age(Milliseconds now) const { return now - opened_; }
    /// A pad's menu buttons also turn pieces, and a player whose game has just ended may still be pressing them.
    [[nodiscard]] bool too_soon_for_pad(const TimedEvent& timed) const {
        return std::holds_alternative<PadChanged>(timed.event) && age(timed.time) < Milliseconds{500};
    }
    [[nodiscard]] Context& context() const { return context_; }
    [[nodiscard]] Menu& menu() { return menu_; }

    /// Hints for moving through a column, and for accepting, which is labelled `verb`.
    [[nodiscard]] std::vector<Hint> menu_hints(std::string verb) const;

private:
    Context& context_;
    Menu menu_;
    Milliseconds opened_{0};
};

/// What a game is ranked by: its time or its score.
[[nodiscard]] ShortText ranked_text(const Record& record);

}  // namespace skewfall::game
