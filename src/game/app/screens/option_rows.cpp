#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <support/words.hpp>

#include <game/app/screens/network/text_dialog.hpp>
#include <game/app/screens/option_rows.hpp>

namespace skewfall::game {
namespace {

std::size_t stepped_index(std::size_t index, int direction, std::size_t count) {
    return (index + (direction < 0 ? count - 1 : 1)) % count;
}

}  // namespace

OptionRows::OptionRows(Context& context, std::shared_ptr<const GameFile> file, Picks& picks,
                       std::function<void()> changed)
    : context_{context}, file_{std::move(file)}, picks_{picks}, changed_{std::move(changed)} {
    label_rows();
}

bool OptionRows::move(MenuMove move) {
    if (move == MenuMove::back || (move == MenuMove::accept && !on_number())) return false;
    context_.sounds.play(Cue::menu_move);
    if (move == MenuMove::accept) ask_for_seed();
    else if (move == MenuMove::left || move == MenuMove::right) step(move == MenuMove::left ? -1 : 1);
    else selected_ = stepped_index(selected_, move == MenuMove::up ? -1 : 1, rows_.size());
    return true;
}

bool OptionRows::handle_pointer(const WindowEvent& event) {
    const std::optional<PixelPoint> click = click_of(event);
    const std::optional<PixelPoint> point = click ? click : hover_of(event);
    const auto row =
        std::ranges::find_if(rows_, [&](const Row& each) { return point && contains(each.whole, *point); });
    if (row == rows_.end()) return false;
    selected_ = static_cast<std::size_t>(row - rows_.begin());
    if (clicks(event, row->previous)) move(MenuMove::left);
    else if (click) move(on_number() && !clicks(event, row->next) ? MenuMove::accept : MenuMove::right);
    return true;
}

void OptionRows::step(int direction) {
    if (selected_ < file_->options.size()) {
        const ModeOption& option = file_->options[selected_];
        const std::size_t index = stepped_index(picked_choice(option, picks_), direction, option.choices.size());
        if (index == option.usual) picks_.erase(lower_case(option.name));
        else picks_[lower_case(option.name)] = lower_case(option.choices[index].name);
    } else if (on_number()) {
        picks_[seed_option] = std::to_string(direction > 0 ? number_ + 1 : std::max<rules::Seed>(number_, 1) - 1);
    } else {
        step_seed(direction);
    }
    note_change();
}

void OptionRows::step_seed(int direction) {
    const std::vector<std::string> kinds{"", daily_seed, std::to_string(number_)};
    const std::size_t other = daily_ ? 1 : 0;
    const std::size_t now = parse_seed(picked_seed(picks_)) ? 2 : other;
    const std::string& next = kinds[stepped_index(now, direction, kinds.size())];
    if (next.empty()) picks_.erase(seed_option);
    else picks_[seed_option] = next;
}

void OptionRows::ask_for_seed() {
    const auto accept = [this](const std::string& text) -> std::optional<std::string> {
        const std::optional<rules::Seed> seed = parse_seed(trimmed(text));
        if (!seed) return "Type a whole number, of up to 19 digits.";
        picks_[seed_option] = std::to_string(*seed);
        note_change();
        context_.screens.pop();
        return std::nullopt;
    };
    context_.open<TextDialog>(
        TextDialog::Request{.heading = "Seed",
                            .help = "The same number always deals the same pieces. Each seed has bests of its own.",
                            .text = std::to_string(number_),
                            .longest = std::numeric_limits<rules::Seed>::digits10 + 1,
                            .accept = accept});
}

void OptionRows::note_change() {
    label_rows();
    changed_();
}

void OptionRows::label_rows() {
    const std::optional<rules::Seed> number = parse_seed(picked_seed(picks_));
    number_ = number.value_or(number_);
    daily_ = picked_seed(picks_) == daily_seed;
    rows_.resize(file_->options.size() + (number ? 2 : 1));
    auto row = rows_.begin();
    const auto label = [&row](std::string name, std::string value) {
        row->name = std::move(name);
        (row++)->value = std::move(value);
    };
    for (const ModeOption& option : file_->options)
        label(option.name, option.choices[picked_choice(option, picks_)].name);
    const char* const unchosen = daily_ ? "Daily" : "Random";
    label("Seed", number ? "Chosen" : unchosen);
    if (number) label("Number", std::to_string(*number));
}

void OptionRows::draw(const UiPainter& ui, const CanvasRect& rect, bool focused) {
    const float pitch = ui.px(row_units);
    const float arrow = ui.px(30);
    const float stepper = std::min(std::round(rect.width * 0.64f), ui.px(190));
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        Row& row = rows_[index];
        const bool selected = focused && index == selected_;
        row.whole = {rect.x - ui.px(10), rect.y + pitch * static_cast<float>(index), rect.width + ui.px(20), pitch};
        row.previous = {rect.right() - stepper, row.whole.y, arrow, pitch};
        row.next = {rect.right() - arrow, row.whole.y, arrow, pitch};
        const CanvasRect field{row.previous.x, row.whole.y + ui.px(4), stepper, pitch - 2 * ui.px(4)};
        if (selected) ui.fill(row.whole, faded(ui.colors.text, 0.1f), 8);
        ui.fill(field, faded(ui.colors.text, 0.07f), 6);
        ui.text({rect.x, row.whole.y + ui.px(23)}, row.name,
                {.size = 14, .color = selected ? ui.colors.text : ui.colors.dim_text, .room = rect.width - stepper});
        ui.label(field, row.value, 14, ui.colors.text, 5, stepper - 2 * arrow);
        const Color tint = selected ? ui.colors.accent : ui.colors.dim_text;
        ui.label(row.previous, "←", 14, tint, 5);
        ui.label(row.next, "→", 14, tint, 5);
    }
}

}  // namespace skewfall::game
