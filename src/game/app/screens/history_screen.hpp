#pragma once

#include <array>
#include <optional>
#include <vector>

#include <game/app/context.hpp>
#include <game/storage/history_list.hpp>
#include <game/ui/hints.hpp>
#include <game/ui/menu_input.hpp>

namespace skewfall::game {

/// The stored games, of all modes or of one: finished games to watch, what they add up to, and unfinished games to
/// continue.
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
    [[nodiscard]] const Record* selected() const { return list_.games().empty() ? nullptr : &game_at(selected_); }

private:
    void read_archive();
    /// Call it after the list has changed to other rows.
    void start_at_top();
    void move(MenuMove move, int rows = 1);
    void press(Key key);
    void command(const WindowEvent& event);
    void point(const WindowEvent& event);
    void sort_by(SortKey key);
    void select(int row);
    void scroll_to(int top);
    void open();
    void ask_to_delete();

    void draw_tabs(const UiPainter& ui, const CanvasRect& strip);
    void draw_toolbar(const UiPainter& ui, const CanvasRect& strip);
    /// Returns the room that remains for the list.
    CanvasRect draw_progress(const UiPainter& ui, const CanvasRect& rect) const;
    void draw_list(const UiPainter& ui, const CanvasRect& rect);
    void draw_row(const UiPainter& ui, int row) const;
    void draw_scroll_bar(const UiPainter& ui) const;

    [[nodiscard]] bool sortable() const { return list_.tab() != HistoryTab::progress; }
    [[nodiscard]] std::string_view why_empty() const;
    [[nodiscard]] int row_count() const { return static_cast<int>(list_.size()); }
    [[nodiscard]] const Record& game_at(int row) const { return *list_.games()[static_cast<std::size_t>(row)]; }
    [[nodiscard]] CanvasRect rect_of(int row) const;
    [[nodiscard]] std::optional<int> row_at(PixelPoint point) const;

    Context& context_;
    HistoryList list_;
    bool complete_ = false;  ///< Whether the archive had read everything when it was listed.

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
    std::array<CanvasRect, 3> tabs_;  ///< By `HistoryTab`.
    CanvasRect previous_mode_;
    CanvasRect next_mode_;
    CanvasRect sort_button_;
    CanvasRect captions_;  ///< As wide as a row without its delete button.
    CanvasRect rows_;
    CanvasRect scroll_bar_;
};

}  // namespace skewfall::game
