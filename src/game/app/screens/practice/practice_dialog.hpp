#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

/// A menu over a practice board. Choosing an item closes it first.
class PracticeDialog final : public MenuScreen {
public:
    /// Going back chooses `items[back]`.
    PracticeDialog(Context& context, std::string heading, std::string text, std::vector<Menu::Item> items,
                   std::size_t back);

    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override { back_(); }

    std::string heading_;
    std::string text_;
    std::function<void()> back_;
};

}  // namespace skewfall::game
