#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include <game/app/screens/practice/practice_screen.hpp>
#include <game/practice/adviser.hpp>

namespace skewfall::game {

/// A board to paint on and play on, with advice on request.
class FreeBoardScreen final : public PracticeScreen {
public:
    /// On the usual board: the first of `pages`, or with none an empty one.
    explicit FreeBoardScreen(Context& context, std::vector<FumenPage> pages = {});
    /// `start` must be of the file's mode.
    FreeBoardScreen(Context& context, const GameFile& file, PracticePosition start);

    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;

    [[nodiscard]] const Adviser& adviser() const { return adviser_; }

private:
    /// A drag of the mouse across the board.
    struct Stroke {
        rules::FigureIndex figure = 0;
        PixelPoint last;
        bool painted = false;
    };

    [[nodiscard]] std::vector<Tool> tools() override;
    [[nodiscard]] std::string title() const override { return "Free board"; }
    void apply(rules::Input input) override { edited_board().apply(input); }
    void run_for(Milliseconds time) override { edited_board().run_for(time); }
    void draw_details(const UiPainter& ui, const CanvasRect& panel) override;

    void press_pointer(const ButtonChanged& press);
    void drag_to(PixelPoint pointer);
    void toggle(Advice advice);
    void empty_board();
    void ask_for_queue();
    void copy();
    void paste(const std::string& text);
    void show_page(std::size_t index);
    [[nodiscard]] std::string status() const;
    [[nodiscard]] CanvasRect swatch_rect(std::size_t index) const;
    void draw_palette(const UiPainter& ui) const;

    PracticePosition start_;
    std::vector<rules::FigureIndex> palette_;
    rules::FigureIndex brush_ = rules::Cell::garbage;
    std::optional<Stroke> stroke_;
    std::optional<PixelPoint> pointer_;  ///< Until a key is pressed.
    std::vector<FumenPage> pages_;
    std::size_t page_ = 0;
    std::future<std::string> pasted_;
    Advice advice_ = Advice::none;
    Adviser adviser_;
};

/// Opens a free board at the position of `game`, which must be of the file's mode.
void open_practice(Context& context, const rules::Game& game, const GameFile& file);

}  // namespace skewfall::game
