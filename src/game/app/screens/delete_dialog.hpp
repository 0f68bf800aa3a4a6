#pragma once

#include <vector>

#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

/// Asks before a stored game is deleted. Keeping it is the default.
class DeleteDialog final : public MenuScreen {
public:
    /// If `unfinished` has several games, of which `game` is one, it also offers to delete them all.
    DeleteDialog(Context& context, Record game, std::vector<Record> unfinished)
        : MenuScreen{context}, game_{std::move(game)}, unfinished_{std::move(unfinished)} {}

    void relabel() override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override { context().screens.pop(); }
    void remove(std::span<const Record> games);

    Record game_;
    std::vector<Record> unfinished_;
};

}  // namespace skewfall::game
