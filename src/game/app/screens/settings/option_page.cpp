#include <algorithm>
#include <cmath>

#include <game/app/screens/settings/option_page.hpp>
#include <game/ui/page.hpp>

namespace skewfall::game {
namespace {

constexpr float option_row_height = 58;

/// A held key crosses a long slider in strides, after this many single steps.
constexpr int single_steps = 6;

/// The index of the first stop that is not below the option's value, or else of the last stop.
int stop_index(const Option& option) {
    const auto index = std::ranges::lower_bound(option.stops, option.get()) - option.stops.begin();
    return static_cast<int>(std::min(index, std::ssize(option.stops) - 1));
}

CanvasRect disc_at(glm::vec2 centre, float radius) { return CanvasRect{centre.x, centre.y, 0, 0}.grown(radius); }

void draw_slider(const UiPainter& ui, const CanvasRect& track, const Option& option, bool selected) {
    const float share = static_cast<float>(stop_index(option)) / static_cast<float>(option.stops.size() - 1);
    const float middle = std::round(track.centre().y);
    ui.meter({track.x, middle - ui.px(2), track.width, 2 * ui.px(2)}, share,
             selected ? ui.colors.accent : ui.colors.dim_text);
    ui.fill(disc_at({std::round(track.x + share * track.width), middle}, ui.px(8)), ui.colors.text, 8);
}

void draw_toggle(const UiPainter& ui, glm::vec2 right, bool on) {
    const float radius = ui.px(12);
    const CanvasRect slot{right.x - 4 * radius, std::round(right.y) - radius, 4 * radius, 2 * radius};
    ui.fill(slot, on ? ui.colors.accent : faded(ui.colors.text, 0.16f), 12);
    ui.fill(disc_at({on ? slot.right() - radius : slot.x + radius, slot.centre().y}, ui.px(9)),
            on ? ui.colors.background_edge : ui.colors.dim_text, 9);
}

void draw_chevron(const UiPainter& ui, const CanvasRect& rect, const char* sign, bool selected) {
    ui.text(rect.centre() + glm::vec2{0, ui.px(6.5f)}, sign,
            {.size = 24,
             .color = selected ? ui.colors.accent : faded(ui.colors.dim_text, 0.55f),
             .align = TextAlign::centre});
}

}  // namespace

bool OptionPage::move(MenuMove move, int repeats) {
    dragging_ = false;  // A drag belongs to the row that it began on.
    entry_.reset();
    const Option& option = options_[row_];
    if (move == MenuMove::up || move == MenuMove::down) {
        if (row_ == (move == MenuMove::up ? 0 : options_.size() - 1)) return false;
        row_ = move == MenuMove::up ? row_ - 1 : row_ + 1;
        sounds_.play(Cue::menu_move);
    } else if (move == MenuMove::accept) {
        press();
    } else if (option.kind == Option::Kind::slider || repeats == 0) {
        const int stride = repeats > single_steps ? std::max(static_cast<int>(option.stops.size()) / 70, 1) : 1;
        step(move == MenuMove::left ? -stride : stride);
    }
    return true;
}

bool OptionPage::take(const WindowEvent& event, bool selected) {
    if (std::holds_alternative<ButtonChanged>(event) || std::holds_alternative<KeyChanged>(event)) dragging_ = false;
    if (entry_ ? give_to_entry(event) : selected && begin_entry(event)) return true;
    if (const std::optional<PixelPoint> point = hover_of(event)) {
        if (dragging_) drag(*point);
        return dragging_ || select_at(*point);
    }
    if (const std::optional<PixelPoint> point = click_of(event); point && select_at(*point)) {
        click(*point);
        return true;
    }
    const auto* wheel = std::get_if<WheelTurned>(&event);
    if (wheel == nullptr || !selected || options_[row_].kind != Option::Kind::slider) return false;
    step(wheel_.take(wheel->y));
    return true;
}

void OptionPage::restore_defaults() {
    for (const Option& option : options_)
        if (option.reset) option.reset();
}

void OptionPage::draw(const UiPainter& ui, const CanvasRect& rect, bool selected) {
    const float height =
        std::min(ui.px(option_row_height), std::floor(rect.height / static_cast<float>(rects_.size())));
    for (std::size_t index = 0; index < options_.size(); ++index) {
        const Option& option = options_[index];
        const bool active = selected && index == row_;
        const CanvasRect row{rect.x, rect.y + height * static_cast<float>(index), rect.width, height};
        const float baseline = row.centre().y + ui.px(6);
        if (active) draw_selection(ui, row);
        const Color color = active ? ui.colors.text : ui.colors.dim_text;
        ui.text({row.x + ui.px(22), baseline}, option.title, {.size = 17, .color = color});

        RowRects& rects = rects_[index] = {.row = row};
        const float right = row.right() - ui.px(8);
        LabelStyle value{
            .size = 17, .weight = FontWeight::extrabold, .color = ui.colors.text, .align = TextAlign::right};
        if (option.kind == Option::Kind::button) {
            value.color = active ? ui.colors.accent : color;
            ui.text({right - ui.px(10), baseline}, "→", value);
            continue;
        }
        if (option.kind == Option::Kind::toggle) {
            draw_toggle(ui, {right - ui.px(10), row.centre().y}, option.get() != 0);
            ui.text({right - ui.px(70), baseline}, option.text(option.get()), value);
            continue;
        }
        if (entry_ && index == row_) {
            draw_entry(ui, row);
            continue;
        }
        const bool slides = option.kind == Option::Kind::slider;
        value.align = TextAlign::centre;
        value.tabular = slides;
        value.room = std::max(ui.px(80), slides ? 0 : ui.measure(option.text(option.get()), value) + ui.px(8));
        value.room = std::min(value.room, row.width / 2);
        rects.more = {right - ui.px(28), row.y, ui.px(28), height};
        rects.less = {rects.more.x - value.room - ui.px(28), row.y, ui.px(28), height};
        draw_chevron(ui, rects.less, "‹", active);
        draw_chevron(ui, rects.more, "›", active);
        ui.text({rects.more.x - value.room / 2, baseline}, option.text(option.get()), value);
        if (!slides) continue;
        const float left = row.x + ui.px(128);
        rects.track = {left, row.y, std::max(rects.less.x - ui.px(14) - left, 1.0f), height};
        draw_slider(ui, rects.track, option, active);
    }
}

HelpText OptionPage::help_text() const {
    const Option& option = options_[row_];
    if (entry_) return entry_->problem.empty() ? HelpText{typing_help(*option.typed)} : HelpText{entry_->problem, true};
    std::string text = option.note ? option.note() : "";
    return {text.append(text.empty() ? "" : " ").append(option.help)};
}

std::vector<Hint> OptionPage::hints(Device device) const {
    if (entry_) return {{{"Enter"}, "Set"}, {{back_label(device)}, "Cancel"}};
    if (options_[row_].typed && device == Device::keyboard) return {{{"←", "→"}, "Change"}, {{"0–9"}, "Type"}};
    if (options_[row_].open) return {{{"←", "→"}, "Change"}, {{accept_label(device)}, "More"}};
    switch (options_[row_].kind) {
        case Option::Kind::button: return {{{accept_label(device)}, "Play"}};
        case Option::Kind::toggle: return {{{accept_label(device)}, "Switch"}};
        default: return {{{"←", "→"}, "Change"}};
    }
}

void OptionPage::change_to(int value) {
    const Option& option = options_[row_];
    if (value == option.get()) return;
    option.set(value);
    sounds_.play(Cue::menu_move);
}

void OptionPage::step(int stops) {
    const Option& option = options_[row_];
    if (option.stops.empty() || stops == 0) return;
    const auto count = static_cast<int>(option.stops.size());
    const int from = stop_index(option);
    const int value = option.get();
    const int at = option.stops[static_cast<std::size_t>(from)];
    if (stops > 0 && at < value) return;  // It is beyond the last stop already.
    // From a value between stops, the first step is to the adjacent stop.
    const int index = from + stops + (at < value ? 1 : 0) - (at > value && stops > 0 ? 1 : 0);
    const bool wraps = option.kind != Option::Kind::slider;
    change_to(
        option.stops[static_cast<std::size_t>(wraps ? (index + count) % count : std::clamp(index, 0, count - 1))]);
}

void OptionPage::press() {
    const Option& option = options_[row_];
    if (option.kind == Option::Kind::button) {
        sounds_.play(Cue::menu_choose);
        option.set(0);
    } else if (option.open) {
        sounds_.play(Cue::menu_choose);
        option.open();
    } else if (option.kind != Option::Kind::slider) {
        step(1);
    }
}

void OptionPage::click(PixelPoint point) {
    const RowRects& rects = rects_[row_];
    dragging_ = rects.track.width > 0 && contains(rects.track.grown(rects.less.width / 2 - 1), point);
    if (dragging_) drag(point);
    else if (contains(rects.less, point)) step(-1);
    else if (contains(rects.more, point)) step(1);
    else if (options_[row_].typed) entry_ = Entry{};
    else press();
}

void OptionPage::drag(PixelPoint point) {
    const CanvasRect& track = rects_[row_].track;
    const std::vector<int>& stops = options_[row_].stops;
    const double share = std::clamp((point.x - track.x) / track.width, 0.0, 1.0);
    change_to(stops[static_cast<std::size_t>(std::lround(share * static_cast<double>(stops.size() - 1)))]);
}

bool OptionPage::select_at(PixelPoint point) {
    const auto found =
        std::ranges::find_if(rects_, [point](const RowRects& rects) { return contains(rects.row, point); });
    if (found != rects_.end()) row_ = static_cast<std::size_t>(found - rects_.begin());
    return found != rects_.end();
}

}  // namespace skewfall::game
