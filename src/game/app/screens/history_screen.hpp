#pragma once

#include <string>
#include <vector>

#include <game/app/context.hpp>
#include <game/app/screens/history_table.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>

namespace skewfall::game {

/// The stored games, of all modes or of one: unfinished games to continue, and then finished games to watch.
class HistoryScreen final : public Screen {
public:
    explicit HistoryScreen(Context& context) : context_{context} {}

    void activate(Milliseconds now) override;
    void deactivate(Milliseconds /*now*/) override { input_.forget(); }
    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override;

    /// Null if no game is listed.
    [[nodiscard]] const Record* selected() const { return rows_.empty() ? nullptr : &entry_at(selected_).record; }

private:
    struct Entry {
        Record record;
        Standing standing = Standing::plain;
    };

    void read_archive();
    void filter();
    void move(MenuMove move, int rows = 1);
    void press(Key key);
    void point(const WindowEvent& event);
    void select(int row);
    void scroll_to(int top);
    void open();

    void draw_filter(const UiPainter& ui, const CanvasRect& strip);
    void draw_rows(const UiPainter& ui) const;
    void draw_scroll_bar(const UiPainter& ui) const;

    [[nodiscard]] int row_count() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] const Entry& entry_at(int row) const { return entries_[rows_[static_cast<std::size_t>(row)]]; }
    [[nodiscard]] CanvasRect rect_of(int row) const;
    [[nodiscard]] std::optional<int> row_at(PixelPoint point) const;

    Context& context_;
    std::vector<Entry> entries_;
    bool complete_ = false;           ///< Whether the archive had read everything when they were listed.
    std::vector<std::string> modes_;  ///< In order, each once.
    std::size_t filter_ = 0;          ///< 0 for all modes, and then each of them.
    std::vector<std::size_t> rows_;   ///< The entries that pass the filter.

    int selected_ = 0;
    int top_ = 0;
    int rows_shown_ = 1;
    int repeats_ = 0;  ///< Of the held direction, which goes faster the longer it is held.
    WheelSteps wheel_;
    bool dragging_ = false;
    MenuInput input_;
    std::optional<Milliseconds> opened_;
    std::vector<Hint> hints_;

    // As last drawn.
    CanvasRect back_;
    CanvasRect previous_mode_;
    CanvasRect next_mode_;
    CanvasRect list_;
    CanvasRect scroll_bar_;
};

}  // namespace skewfall::game
