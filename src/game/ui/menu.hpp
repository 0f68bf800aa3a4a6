#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <game/sound/sounds.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A list of choices, for keyboard, pad and mouse.
class Menu {
public:
    struct Item {
        std::string label;
        std::function<void()> choose;  ///< If empty, the item can only be selected, and shows as an error.
        std::string key;               ///< The label of a key that does the same.
        std::string note;              ///< Small print at its right, if it has no key.
    };

    /// Call `set_items` before any other function except `preselect`.
    explicit Menu(Sounds& sounds) : sounds_{&sounds} {}

    /// `items` must not be empty. The selected index is kept.
    void set_items(std::vector<Item> items);
    void preselect(std::size_t index) { selected_ = index; }

    void handle(const TimedEvent& timed);
    /// Repeats a held direction.
    void update(Milliseconds now);
    [[nodiscard]] bool repeating() const { return input_.repeating(); }
    [[nodiscard]] std::size_t selected() const { return selected_; }

    /// Of a column that shows every item, in units.
    [[nodiscard]] float height() const;

    // Mouse events use the positions from the last draw.

    /// From the top of `rect`. If it does not all fit, it scrolls.
    void draw_column(const UiPainter& ui, const CanvasRect& rect, float row_units = row_height);
    /// As buttons, side by side.
    void draw_row(const UiPainter& ui, const CanvasRect& rect);

    static constexpr float row_height = 44;

private:
    void move(MenuMove move);
    void select(std::size_t index);
    void choose();
    void draw_item(const UiPainter& ui, std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> item_at(std::optional<PixelPoint> point) const;

    Sounds* sounds_;
    std::vector<Item> items_;
    std::vector<CanvasRect> rects_;  ///< Empty for those out of view.
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
    WheelSteps wheel_;
    MenuInput input_;
};

}  // namespace skewfall::game
