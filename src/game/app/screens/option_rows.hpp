#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <game/app/context.hpp>
#include <game/modes/mode_file.hpp>
#include <game/ui/menu_input.hpp>
#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// The options of one mode and its seed, as rows whose values step left and right.
class OptionRows {
public:
    static constexpr float row_units = 36;

    /// `changed` is called after each change to `picks`, which must outlive the rows.
    OptionRows(Context& context, std::shared_ptr<const GameFile> file, Picks& picks, std::function<void()> changed);

    /// Moves between the rows, or changes the selected one. Returns false for a move that the rows do not use.
    bool move(MenuMove move);

    /// Returns whether the event is the pointer's, and on a row.
    bool handle_pointer(const WindowEvent& event);

    [[nodiscard]] std::size_t size() const { return rows_.size(); }

    /// Whether accepting asks for a number.
    [[nodiscard]] bool on_number() const { return selected_ > file_->options.size(); }

    /// Whether the seed is the day's.
    [[nodiscard]] bool daily() const { return daily_; }

    /// From the top of `rect`.
    void draw(const UiPainter& ui, const CanvasRect& rect, bool focused);

private:
    struct Row {
        std::string name;
        std::string value;
        CanvasRect whole;
        CanvasRect previous;
        CanvasRect next;
    };

    void step(int direction);
    void step_seed(int direction);
    void ask_for_seed();
    void note_change();
    void label_rows();

    Context& context_;
    std::shared_ptr<const GameFile> file_;
    Picks& picks_;
    std::function<void()> changed_;
    std::vector<Row> rows_;  ///< The options, the kind of seed, and the number of a chosen seed.
    std::size_t selected_ = 0;
    rules::Seed number_ = 1;  ///< Kept while the seed is of another kind.
    bool daily_ = false;
};

}  // namespace skewfall::game
