#include <algorithm>
#include <array>
#include <cmath>

#include <skewfall/gui/text.hpp>
#include <skewfall/profile/detail/overlay_charts.hpp>

namespace skewfall::detail {

namespace ink = gui::ink;
using gui::em;
using gui::ShortText;

namespace {

/// A chart's place in the window, with its background drawn.
struct ChartArea {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImVec2 corner = ImGui::GetCursorScreenPos();
    ImVec2 size;

    ChartArea(const char* id, float lines) : size{std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(lines)} {
        ImGui::InvisibleButton(id, size);
        fill(0, 0, size.x, size.y, ink::well);
    }

    /// In pixels from the top left, rounded, and at least one each way.
    void fill(float left, float top, float right, float bottom, ImU32 color) const {
        const ImVec2 from{std::round(corner.x + left), std::round(corner.y + top)};
        const ImVec2 to{std::round(corner.x + right), std::round(corner.y + bottom)};
        list.AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)}, color);
    }

    /// A bar that rises from the bottom by `share` of the height.
    void bar(float left, float right, float share, ImU32 color) const {
        fill(left, size.y - std::max(share * size.y, em(0.06f)), right, size.y, color);
    }

    [[nodiscard]] ImVec2 pointer() const {
        return {ImGui::GetMousePos().x - corner.x, ImGui::GetMousePos().y - corner.y};
    }
};

float share_of(Nanoseconds part, Nanoseconds whole) {
    return whole > Nanoseconds{} ? static_cast<float>(in_milliseconds(part) / in_milliseconds(whole)) : 0;
}

std::ptrdiff_t graph_bars() { return std::max<std::ptrdiff_t>(ImGui::GetContentRegionAvail().x / em(0.12f), 1); }

/// The index of the slowest frame that `history` has in `range`.
std::optional<std::size_t> slowest_in(const FrameHistory& history, FrameRange range) {
    std::optional<std::size_t> slowest;
    const std::ptrdiff_t end = std::min(range.first + range.count, std::ssize(history));
    for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(range.first, 0); i < end; ++i)
        if (!slowest || history[i].duration > history[*slowest].duration) slowest = i;
    return slowest;
}

/// The frame at `index`, or a stutter within `reach` of it, since a bar is too thin to aim at.
std::optional<std::size_t> frame_aimed_at(const FrameHistory& history, std::ptrdiff_t index, std::ptrdiff_t reach) {
    const auto nearby = slowest_in(history, {index - reach, 2 * reach + 1});
    return nearby && history[*nearby].stutter() ? nearby : slowest_in(history, {index, 1});
}

/// The narrowest of 0.01, 0.02, 0.05, 0.1 ms and so on with which `bins` reach `time`.
Nanoseconds round_bin_width(Nanoseconds time, int bins) {
    for (Nanoseconds decade = std::chrono::microseconds{10};; decade *= 10)
        for (const int factor : {1, 2, 5})
            if (decade * factor * bins >= time) return decade * factor;
}

}  // namespace

FrameRange close_range(const FrameStudy& study) {
    const std::ptrdiff_t count = graph_bars();
    const std::ptrdiff_t size = std::ssize(study.history());
    const std::ptrdiff_t age = study.picked() ? size - 1 - static_cast<std::ptrdiff_t>(*study.picked()) : 0;
    return {size - (age / count + 1) * count, count};
}

FrameRange whole_range(const FrameHistory& history) {
    const auto count = static_cast<std::ptrdiff_t>(history.capacity());
    return {std::ssize(history) - count, count};
}

Nanoseconds slowest_time(const FrameHistory& history, FrameRange range) {
    const auto slowest = slowest_in(history, range);
    return slowest ? history[*slowest].duration : Nanoseconds{};
}

std::optional<std::size_t> frame_graph(const char* id, const FrameStudy& study, FrameRange range, float lines) {
    const FrameHistory& history = study.history();
    const std::ptrdiff_t per_bar = (range.count + graph_bars() - 1) / graph_bars();
    const ChartArea area{id, lines};
    if (history.empty()) return std::nullopt;

    const Nanoseconds top = std::max(slowest_time(history, range), 2 * history.back().budget);
    const auto x_of = [&](std::ptrdiff_t index) {
        return std::clamp(static_cast<float>(index - range.first) / range.count, 0.0f, 1.0f) * area.size.x;
    };
    // Bars are cut by frame number, so that each keeps its frames as it scrolls.
    const auto cut = static_cast<std::ptrdiff_t>(history[0].number % per_bar);
    const std::ptrdiff_t start = std::max<std::ptrdiff_t>(range.first, 0) / per_bar * per_bar - cut;
    for (std::ptrdiff_t first = start; first < range.first + range.count; first += per_bar) {
        const auto slowest = slowest_in(history, {first, per_bar});
        if (!slowest) continue;
        const FrameRecord& frame = history[*slowest];
        const float left = x_of(first);
        const float right = x_of(first + per_bar);
        area.bar(left, right, share_of(frame.duration, top), frame.stutter() ? ink::danger : ink::blue);
        if (per_bar == 1 && !frame.stutter()) area.bar(left, right, share_of(frame.cpu, top), ink::good);
    }
    const float budget_y = (1 - share_of(history.back().budget, top)) * area.size.y;
    area.fill(0, budget_y, area.size.x, budget_y + em(0.06f), ink::accent);

    if (const auto picked = study.picked()) {
        const float x = (x_of(*picked) + x_of(*picked + 1)) / 2;
        area.fill(x - em(0.2f), 0, x + em(0.2f), area.size.y, ink::with_alpha(ink::text, 50));
        area.fill(x - em(0.2f), area.size.y, x + em(0.2f), area.size.y + em(0.12f), ink::text);
    }

    if (!ImGui::IsItemHovered()) return std::nullopt;
    const auto under = range.first + static_cast<std::ptrdiff_t>(area.pointer().x / area.size.x * range.count);
    const auto aimed = frame_aimed_at(history, under, 3 * per_bar);
    if (!aimed) return std::nullopt;
    const FrameRecord& frame = history[*aimed];
    ImGui::SetTooltip("Frame %s: %s ms", gui::count_text(frame.number).c_str(), gui::time_text(frame.duration).c_str());
    return ImGui::IsItemActivated() ? aimed : std::nullopt;
}

void frame_histogram(const FrameStudy& study, float lines) {
    constexpr int bins = 40;
    const Readout& readout = study.readout();
    const Nanoseconds width = round_bin_width(2 * readout.statistics.median, bins);
    std::array<std::size_t, bins + 1> counts{};
    fill_histogram(study.history(), width, counts);

    const ChartArea area{"histogram", lines};
    const float pitch = area.size.x / counts.size();
    const float most = std::log1p(static_cast<float>(std::ranges::max(counts)));
    for (int bin = 0; bin <= bins; ++bin) {
        if (counts[bin] == 0) continue;
        const FrameRecord typical{.duration = bin < bins ? width * bin + width / 2 : readout.statistics.worst,
                                  .budget = readout.frame.budget};
        area.bar(bin * pitch, (bin + 1) * pitch - em(0.06f), std::log1p(static_cast<float>(counts[bin])) / most,
                 typical.stutter() ? ink::danger : ink::blue);
    }
    if (const float budget = share_of(readout.frame.budget, width); budget > 0 && budget < bins)
        area.fill(budget * pitch, 0, budget * pitch + em(0.06f), area.size.y, ink::accent);

    if (ImGui::IsItemHovered()) {
        const int bin = std::clamp(static_cast<int>(area.pointer().x / pitch), 0, bins);
        const ShortText end =
            bin < bins ? ShortText{"to {:g} ms", in_milliseconds(width * (bin + 1))} : ShortText{"ms or more"};
        ImGui::SetTooltip("%g %s: %s", in_milliseconds(width * bin), end.c_str(), gui::count_text(counts[bin]).c_str());
    }

    const float left = ImGui::GetCursorPosX();
    const ShortText middle{"{:g}", in_milliseconds(width * bins / 2)};
    gui::put(ShortText{"0"}, ink::dim);
    ImGui::SameLine(left + (pitch * bins - ImGui::CalcTextSize(middle.c_str()).x) / 2);
    gui::put(middle, ink::dim);
    ImGui::SameLine();
    gui::put_right(ShortText{"{:g}+ ms", in_milliseconds(width * bins)}, ink::dim);
}

void flame_chart(const FrameRecord& frame, int levels) {
    const ChartArea area{"flame", static_cast<float>(levels)};
    const bool hovered = ImGui::IsItemHovered();
    const ImVec2 pointer = area.pointer();
    for (const ScopeTime& scope : frame.scopes) {
        if (scope.depth >= levels) continue;
        const float left = share_of(scope.start, frame.duration) * area.size.x;
        const float right = share_of(scope.start + scope.duration, frame.duration) * area.size.x;
        const float top = em(scope.depth);
        area.fill(left, top, right - 1, top + em(1) - 1, scope_color(scope.name));

        const ShortText name{"{}", scope.name};
        if (ImGui::CalcTextSize(name.c_str()).x + em(0.4f) <= right - left)
            area.list.AddText({area.corner.x + left + em(0.2f), area.corner.y + top - 1}, ink::panel, name.c_str());
        if (hovered && pointer.x >= left - 1 && pointer.x <= right && pointer.y >= top && pointer.y < top + em(1))
            ImGui::SetTooltip("%s: %s ms", name.c_str(), gui::time_text(scope.duration).c_str());
    }
}

unsigned scope_color(std::string_view name) {
    if (name == swap_scope || name == "idle" || name == "other") return ink::dim;
    constexpr std::array colors{
        IM_COL32(56, 224, 255, 255),  IM_COL32(255, 216, 64, 255),  IM_COL32(200, 132, 255, 255),
        IM_COL32(88, 236, 116, 255),  IM_COL32(120, 164, 255, 255), IM_COL32(255, 156, 60, 255),
        IM_COL32(255, 132, 208, 255), IM_COL32(56, 240, 196, 255),  IM_COL32(196, 244, 72, 255),
        IM_COL32(168, 160, 255, 255), IM_COL32(255, 200, 164, 255)};
    std::size_t hash = 0;  // Not std::hash, so that every platform agrees with the manual's pictures.
    for (const char letter : name) hash = (hash * 31 + static_cast<unsigned char>(letter)) % 65521;
    return colors[hash % colors.size()];
}

}  // namespace skewfall::detail
