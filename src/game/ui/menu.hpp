#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <game/ui/pen.hpp>

#include <skewfall/platform/event.hpp>

namespace skewfall::game {

/// A column of choices, for the arrow keys and Enter, or the mouse.
class Menu {
public:
    struct Item {
        std::string label;
        std::vector<std::string> shortcut;  ///< The labels of keys that do the same; the first is shown.
        std::function<void()> choose;
    };

    /// `items` must not be empty.
    explicit Menu(std::vector<Item> items) : items_{std::move(items)} {}

    void handle(const WindowEvent& event);

    /// In units.
    [[nodiscard]] float height() const;
    /// Draws it from `top_left`. The pointer then finds it there.
    void draw(const Pen& pen, glm::vec2 top_left, float width);

private:
    void press(Key key);
    [[nodiscard]] CanvasRect row(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> item_at(PixelPoint point) const;

    std::vector<Item> items_;
    std::size_t selected_ = 0;
    CanvasRect first_row_;
};

}  // namespace skewfall::game
