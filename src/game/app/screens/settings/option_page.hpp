#pragma once

#include <optional>
#include <string>

#include <game/app/screens/settings/options.hpp>
#include <game/app/screens/settings/settings_page.hpp>

namespace skewfall::game {

/// A column of sliders, choices and toggles. A number can be typed in its row.
class OptionPage final : public SettingsPage {
public:
    OptionPage(Sounds& sounds, std::vector<Option> options, Preview preview)
        : sounds_{sounds}, options_{std::move(options)}, rects_(options_.size()), preview_{preview} {}

    void enter(MenuMove direction) override {
        row_ = direction == MenuMove::down ? 0 : options_.size() - 1;
        dragging_ = false;
        entry_.reset();
    }
    bool move(MenuMove move, int repeats) override;
    bool take(const WindowEvent& event, bool selected) override;
    [[nodiscard]] bool listening() const override { return entry_.has_value(); }
    void restore_defaults() override;

    void draw(const UiPainter& ui, const CanvasRect& rect, bool selected) override;
    [[nodiscard]] Preview preview() const override { return preview_; }
    [[nodiscard]] HelpText help_text() const override;
    [[nodiscard]] std::vector<Hint> hints(Device device) const override;

    [[nodiscard]] std::size_t row() const { return row_; }

private:
    /// Where the parts of a row were last drawn.
    struct RowRects {
        CanvasRect row;
        CanvasRect track;
        CanvasRect less;
        CanvasRect more;
    };

    /// A number that is being typed for the selected row.
    struct Entry {
        std::string text;
        std::string problem;  ///< Why `text` was refused.
    };

    /// Returns whether the event begins to type the selected row's value.
    bool begin_entry(const WindowEvent& event);
    /// Returns whether the entry used the event.
    bool give_to_entry(const WindowEvent& event);
    bool give_key_to_entry(Key key);
    /// Sets the value and ends the entry, or else returns false and notes the problem.
    bool accept_entry();
    void draw_entry(const UiPainter& ui, const CanvasRect& row) const;

    void change_to(int value);
    void step(int stops);
    void press();
    void click(PixelPoint point);
    void drag(PixelPoint point);
    bool select_at(PixelPoint point);

    Sounds& sounds_;
    std::vector<Option> options_;
    std::vector<RowRects> rects_;
    Preview preview_;
    std::size_t row_ = 0;
    bool dragging_ = false;
    std::optional<Entry> entry_;
    WheelSteps wheel_;
};

}  // namespace skewfall::game
