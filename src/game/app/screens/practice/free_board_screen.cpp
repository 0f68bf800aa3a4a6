#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/words.hpp>

#include <game/app/screens/network/text_dialog.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/settings/settings_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/board/guide_outline.hpp>
#include <game/fumen/quiz.hpp>

namespace skewfall::game {
namespace {

constexpr std::size_t most_palette_figures = 7;
constexpr std::size_t palette_columns = 3;
constexpr std::size_t longest_typed_queue = 60;

PracticePosition first_position(const std::vector<FumenPage>& pages) {
    const rules::Mode mode = practice_mode();
    return pages.empty() ? PracticePosition{.board = rules::Board{mode}} : position_on(pages.front(), mode);
}

int rows_to_clear(const FreeBoard& board) { return std::clamp(board.game().board().stack_height() + 1, 4, 6); }

std::string problem_text(const Diagnostic& problem) {
    return printable(problem.remedy.empty() ? problem.message : problem.message + "; " + problem.remedy);
}

}  // namespace

FreeBoardScreen::FreeBoardScreen(Context& context, std::vector<FumenPage> pages)
    : FreeBoardScreen{context, *artless_file({}), first_position(pages)} {
    pages_ = std::move(pages);
}

FreeBoardScreen::FreeBoardScreen(Context& context, const GameFile& file, PracticePosition start)
    : PracticeScreen{context, file, start}, start_{std::move(start)} {
    for (std::size_t figure = 0; figure < std::min(file.mode.figures.size(), most_palette_figures); ++figure)
        palette_.push_back(static_cast<rules::FigureIndex>(figure));
    palette_.push_back(rules::Cell::garbage);
    palette_.push_back(rules::Cell::nothing);
}

void FreeBoardScreen::handle(const TimedEvent& timed) {
    if (const auto* button = std::get_if<ButtonChanged>(&timed.event)) {
        stroke_.reset();
        if (button->pressed) press_pointer(*button);
    } else if (const std::optional<PixelPoint> pointer = hover_of(timed.event)) {
        pointer_ = pointer;
        if (stroke_) drag_to(*pointer);
    } else if (pressed_by(timed.event)) {
        pointer_.reset();
        stroke_.reset();
    }
    PracticeScreen::handle(timed);
}

void FreeBoardScreen::update(Milliseconds now) {
    if (pasted_.valid() && pasted_.wait_for(Milliseconds{0}) == std::future_status::ready) paste(pasted_.get());
    PracticeScreen::update(now);
    adviser_.follow(board(), advice_, rows_to_clear(board()));
}

std::vector<PracticeScreen::Tool> FreeBoardScreen::tools() {
    const rules::Mode& mode = board().mode();
    std::vector<Tool> all{
        {"Undo", [this] { sound_step(edited_board().undo()); }, Control{rules::Action::undo}},
        {"Redo", [this] { sound_step(edited_board().redo()); }, Key::y},
        {"Start again", [this] { edited_board().set(start_); }, Control{Command::restart}},
        {"Empty the board", [this] { empty_board(); }, Key::del},
        {"Type the queue", [this] { ask_for_queue(); }, Key::tab},
        {"Bot's move", [this] { toggle(Advice::move); }, Key::b, [this] { return advice_ == Advice::move; }},
    };
    if (can_find_perfect_clears(mode))
        all.push_back({"Perfect clear", [this] { toggle(Advice::perfect_clear); }, Key::p,
                       [this] { return advice_ == Advice::perfect_clear; }});
    if (takes_fumens(mode)) {
        all.push_back({"Copy fumen", [this] { copy(); }, Chord{Key::c}});
        all.push_back({"Paste fumen", [this] { pasted_ = context().clipboard.read(); }, Chord{Key::v}});
    }
    if (pages_.size() > 1) {
        all.push_back({"Previous page", [this] { show_page(page_ + pages_.size() - 1); }, Key::page_up});
        all.push_back({"Next page", [this] { show_page(page_ + 1); }, Key::page_down});
    }
    all.push_back({"Handling", [this] { context().open<SettingsScreen>(); }, Key::h});
    return all;
}

void FreeBoardScreen::press_pointer(const ButtonChanged& press) {
    for (std::size_t index = 0; index < palette_.size(); ++index) {
        if (!clicks(press, swatch_rect(index))) continue;
        brush_ = palette_[index];
        context().sounds.play(Cue::menu_move);
    }
    const std::optional<rules::Point> cell = cell_at(layout(), {press.position.x, press.position.y});
    if (!cell) return;
    const bool erases = press.button == PointerButton::right || board().game().board().at(*cell).figure == brush_;
    stroke_ = Stroke{.figure = erases ? rules::Cell::nothing : brush_, .last = press.position};
    drag_to(press.position);
}

void FreeBoardScreen::drag_to(PixelPoint pointer) {
    Stroke& stroke = *stroke_;
    const glm::vec2 from{stroke.last.x, stroke.last.y};
    const glm::vec2 to{pointer.x, pointer.y};
    const int steps = static_cast<int>(std::abs(to.x - from.x) + std::abs(to.y - from.y)) + 1;
    for (int step = 1; step <= steps; ++step) {
        const auto cell =
            cell_at(layout(), from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps)));
        if (cell && edited_board().paint(*cell, stroke.figure, !stroke.painted)) stroke.painted = true;
    }
    stroke.last = pointer;
}

void FreeBoardScreen::toggle(Advice advice) { advice_ = advice_ == advice ? Advice::none : advice; }

void FreeBoardScreen::empty_board() {
    PracticePosition emptied = board().position();
    emptied.board.clear();
    edited_board().set(std::move(emptied));
}

void FreeBoardScreen::ask_for_queue() {
    const auto accept = [this](const std::string& text) -> std::optional<std::string> {
        Result<PracticePosition> typed = with_queue(board().position(), text, board().mode());
        if (!typed) return "Cannot deal that: " + problem_text(typed.error());
        edited_board().set(std::move(typed).value());
        context().screens.pop();
        return std::nullopt;
    };
    context().open<TextDialog>(TextDialog::Request{
        .heading = "Type the queue",
        .help = "Start with the piece in play. A held piece goes before it, in brackets: [L]TIO. Random pieces follow.",
        .text = queue_text(board().position(), board().mode()),
        .longest = longest_typed_queue,
        .accept = accept});
}

void FreeBoardScreen::copy() {
    const std::optional<std::string> fumen = fumen_of(board().position(), board().mode());
    if (fumen) context().clipboard.write(*fumen);
    context().notify(fumen ? "The fumen is on the clipboard" : "The stack is too high for a fumen");
}

void FreeBoardScreen::paste(const std::string& text) {
    Result<std::vector<FumenPage>> pages = read_pasted_fumen(text);
    if (!pages) {
        context().requests.notices.push_back({"Cannot paste: " + problem_text(pages.error()), Severity::error});
        return;
    }
    pages_ = std::move(pages).value();
    show_page(0);
    relabel();
}

void FreeBoardScreen::show_page(std::size_t index) {
    page_ = index % pages_.size();
    start_ = position_on(pages_[page_], board().mode());
    edited_board().set(start_);
}

std::string FreeBoardScreen::status() const {
    if (board().game().ending()) return "The stack has reached the top. Undo, erase or start again.";
    if (advice_ != Advice::none) {
        const Guide& guide = adviser_.guide();
        const bool clears = advice_ == Advice::perfect_clear;
        if (adviser_.thinking() || !board().game().piece()) return "Thinking…";
        if (adviser_.gave_up()) return "There are too many ways to try. Place a piece or two first.";
        if (guide.empty())
            return clears ? fmt::format("There is no perfect clear within {} rows.", rows_to_clear(board()))
                          : "The bot finds no move.";
        return (clears ? fmt::format("A perfect clear in {}. ", counted(guide.size(), "piece"))
                       : "The bot would play here. ") +
               hold_advice(guide);
    }
    if (pages_.empty()) return "Drag on the board to paint, and right-drag to erase. A piece waits until you drop it.";
    const std::string& comment = pages_[page_].comment;
    return fmt::format("Page {} of {}. {}", page_ + 1, pages_.size(),
                       quiz_in(comment) ? "" : printable(comment.substr(0, 200)));
}

void FreeBoardScreen::draw_details(const UiPainter& ui, const CanvasRect& panel) {
    const bool on_page =
        advice_ == Advice::none && !pages_.empty() && pages_[page_].piece && board().game().board() == start_.board;
    if (on_page) draw_guide_outline(ui, layout(), pages_[page_].piece->cells, ui.colors.dim_text, true);
    draw_guide(ui, adviser_.guide());
    if (const auto cell = pointer_ ? cell_at(layout(), {pointer_->x, pointer_->y}) : std::nullopt)
        ui.canvas.rect(cell_rect(layout(), *cell), {.color = ui.colors.text, .outline = ui.px(2)});
    draw_palette(ui);
    draw_paragraph(ui, glm::vec2{panel.x, panel.y + ui.px(18)}, status(),
                   {.color = advice_ == Advice::none ? ui.colors.dim_text : ui.colors.accent, .room = panel.width},
                   std::max(static_cast<int>(panel.height / ui.px(22)), 1));
}

CanvasRect FreeBoardScreen::swatch_rect(std::size_t index) const {
    const CanvasRect& room = layout().progress;
    const float pitch = std::floor(room.width * 0.28f);
    const float margin = std::round((room.width - pitch * palette_columns) / 2);
    const std::size_t row = index / palette_columns;
    return {room.x + margin + pitch * static_cast<float>(index % palette_columns),
            room.bottom() - margin - pitch * static_cast<float>(palette_columns - row), pitch, pitch};
}

void FreeBoardScreen::draw_palette(const UiPainter& ui) const {
    const CanvasRect& room = layout().progress;
    const float top = swatch_rect(0).y - ui.px(34);
    ui.card({room.x, top, room.width, room.bottom() - top});
    ui.caption({room.x + ui.px(16), top + ui.px(25)}, "PAINT");
    for (std::size_t index = 0; index < palette_.size(); ++index) {
        const rules::FigureIndex figure = palette_[index];
        const CanvasRect swatch = swatch_rect(index).grown(-ui.px(5));
        const bool eraser = figure == rules::Cell::nothing;
        ui.fill(swatch, eraser ? faded(ui.colors.text, 0.08f) : color_of({.figure = figure}), 4);
        if (eraser) ui.label(swatch, "×", 20, ui.colors.text, 6);
        else if (figure != rules::Cell::garbage)
            ui.label(swatch, board().mode().figures[figure].name, 15, {0, 0, 0, 190}, 5.5f, swatch.width);
        if (figure == brush_)
            ui.canvas.rect(swatch.grown(ui.px(4)), {.color = ui.colors.text, .radius = ui.px(7), .outline = ui.px(2)});
    }
}

void open_practice(Context& context, const rules::Game& game, const GameFile& file) {
    context.open<FreeBoardScreen>(file, position_in(game));
}

}  // namespace skewfall::game
