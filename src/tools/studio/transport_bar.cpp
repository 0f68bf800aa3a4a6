#include <algorithm>
#include <cmath>

#include <tools/studio/transport_bar.hpp>

namespace skewfall::studio {
namespace {

void transport_buttons(Transport& transport, const TimeSpan& span) {
    if (icon_button("##back", Icon::step_back)) transport.step_back(span);
    hint("Step back (Left)");
    ImGui::SameLine();
    if (icon_button("##play", transport.playing ? Icon::pause : Icon::play)) transport.playing = !transport.playing;
    hint(transport.playing ? "Pause (Space)" : "Play (Space)");
    ImGui::SameLine();
    if (icon_button("##forward", Icon::step_forward)) transport.step_forward(span);
    hint("Step forward (Right)");

    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(4.2f));
    if (!ImGui::BeginCombo("##speed", ShortText{"{}×", transport.speed}.c_str())) return;
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        if (ImGui::Selectable(ShortText{"{}×", speed}.c_str(), speed == transport.speed)) transport.speed = speed;
    ImGui::EndCombo();
}

ShortText position_text(Milliseconds time, const TimeSpan& span) {
    if (span.steps() <= 1) return ShortText{"Still"};
    if (!span.of_frames())
        return ShortText{"{:.2f} of {:.2f} s", Seconds{span.within_pass(time)}.count(), Seconds{span.period()}.count()};
    const std::size_t step = span.step_at(time);
    return ShortText{"Frame {} of {} · {} ms", step + 1, span.steps(),
                     (span.start_of(step + 1) - span.start_of(step)).count()};
}

void draw_track(const Area& track, Milliseconds time, const TimeSpan& span) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(track.low, track.high, ink::control);
    if (span.steps() <= 1) return;

    const auto x_of = [&](Milliseconds at) {
        return track.low.x + std::round(track.width() * (Seconds{at} / Seconds{span.period()}));
    };
    const std::size_t now = span.step_at(time);
    const float head = x_of(span.within_pass(time));
    const float line = std::max(em(0.06f), 1.0f);
    if (span.of_frames() && static_cast<float>(span.steps()) * 4 * line < track.width()) {
        list.AddRectFilled({x_of(span.start_of(now)), track.low.y}, {x_of(span.start_of(now + 1)), track.high.y},
                           ink::blue);
        for (std::size_t step = 1; step < span.steps(); ++step) {
            const float x = x_of(span.start_of(step));
            list.AddRectFilled({x - line, track.low.y}, {x, track.high.y}, ink::panel);
        }
    } else {
        list.AddRectFilled(track.low, {head, track.high.y}, ink::blue);
    }
    const float left = std::min(head, track.high.x - 3 * line);
    list.AddRectFilled({left, track.low.y - em(0.15f)}, {left + 3 * line, track.high.y + em(0.15f)}, ink::accent);
}

void scrubber(Transport& transport, const TimeSpan& span) {
    ImGui::InvisibleButton("timeline", {std::max(ImGui::GetContentRegionAvail().x, 1.0f), ImGui::GetFrameHeight()});
    const Area track{{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y + em(0.2f)},
                     {ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y - em(0.2f)}};
    transport.held = ImGui::IsItemActive() && span.steps() > 1;
    if (transport.held) {
        const double share = (ImGui::GetIO().MousePos.x - track.low.x) / track.width();
        transport.seek(std::clamp(std::chrono::floor<Milliseconds>(span.period() * share), Milliseconds{0},
                                  span.period() - Milliseconds{1}));
    }
    draw_track(track, transport.time(), span);
}

}  // namespace

float transport_bar_height() { return ImGui::GetFrameHeightWithSpacing() + ImGui::GetFrameHeight(); }

void transport_bar(const Area& area, Transport& transport, const TimeSpan& span) {
    const Panel panel{"transport", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse};
    scrubber(transport, span);
    transport_buttons(transport, span);
    ImGui::SameLine();
    gui::put_right(position_text(transport.time(), span), ink::dim);
}

}  // namespace skewfall::studio
