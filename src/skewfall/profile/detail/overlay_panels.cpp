#include <algorithm>
#include <initializer_list>

#include <skewfall/gui/text.hpp>
#include <skewfall/profile/detail/overlay_charts.hpp>
#include <skewfall/profile/detail/overlay_panels.hpp>
#include <skewfall/profile/slow_path.hpp>

namespace skewfall::detail {

namespace ink = gui::ink;
using gui::em;
using gui::ShortText;

namespace {

constexpr float panel_lines = 17.5f;

/// Opens a window `lines` wide and as tall as its contents, which scroll if the screen is too short.
/// `anchor` is its place: {0, 0} is the top left of the screen, and {1, 1} the bottom right. It leaves `spared` pixels
/// of the height to others.
void begin_panel(const char* id, ImVec2 anchor, float lines, float spared = 0, ImGuiWindowFlags flags = 0) {
    const float margin = em(0.45f);
    const ImVec2 room{ImGui::GetIO().DisplaySize.x - 2 * margin, ImGui::GetIO().DisplaySize.y - 2 * margin};
    const float width = std::min(em(lines), room.x);
    ImGui::SetNextWindowPos({margin + anchor.x * room.x, margin + anchor.y * room.y}, ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(room.y - spared, em(3))});
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
}

ImU32 frame_time_color(Nanoseconds time, const Readout& readout, ImU32 usual = ink::text) {
    return FrameRecord{.duration = time, .budget = readout.frame.budget}.stutter() ? ink::danger : usual;
}

/// A large number with its unit, and a note against the right edge, all on one baseline.
void put_headline(const ShortText& value, ImU32 color, const char* unit, const ShortText& note, ImU32 note_color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    gui::headline_text(value.c_str(), color);
    const float top = corner.y + em(0.4f);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText({ImGui::GetItemRectMax().x + em(0.3f), top}, ink::dim, unit);
    list.AddText({right - ImGui::CalcTextSize(note.c_str()).x, top}, note_color, note.c_str());
}

struct LabelledValue {
    const char* label;
    ShortText value;
    ImU32 color = ink::text;
};

/// In two columns, row by row.
void put_grid(const char* id, std::initializer_list<LabelledValue> cells) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.45f), em(0.06f)});
    if (ImGui::BeginTable(id, 2, ImGuiTableFlags_SizingStretchSame)) {
        for (const auto& [label, value, color] : cells) {
            ImGui::TableNextColumn();
            gui::put_pair(label, value, color);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

ShortText time_with_unit(std::optional<Nanoseconds> time) {
    return ShortText{"{}{}", gui::time_text(time).c_str(), time ? " ms" : ""};
}

void graph_section(FrameStudy& study) {
    const FrameHistory& history = study.history();
    const FrameRange close = close_range(study);
    const Nanoseconds peak = slowest_time(history, close);
    gui::put(ShortText{"Budget {}", time_with_unit(study.readout().frame.budget).c_str()}, ink::accent);
    ImGui::SameLine(0, em(0.6f));
    gui::put(ShortText{"CPU"}, ink::good);
    ImGui::SameLine();
    gui::put_right(ShortText{"Peak {}", time_with_unit(peak).c_str()},
                   frame_time_color(peak, study.readout(), ink::dim));
    const auto in_close = frame_graph("close", study, close, 5);
    const auto in_whole = frame_graph("whole", study, whole_range(history), 1.5f);
    if (const auto pressed = in_close ? in_close : in_whole) study.pick(*pressed);

    ImGui::Spacing();
    const ImVec2 half{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 0};
    if (ImGui::Button(study.picked() ? "Resume###freeze" : "Freeze###freeze", half)) {
        if (study.picked()) study.resume();
        else if (!study.history().empty()) study.pick(study.history().size() - 1);
    }
    ImGui::SameLine();
    if (ImGui::Button("Slowest frame", half)) study.pick_next_slowest();
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("Press again for the next slowest");
}

void statistics_section(const FrameStudy& study) {
    const Readout& readout = study.readout();
    const FrameStatistics& all = readout.statistics;
    const auto time_cell = [&readout](const char* label, Nanoseconds time) {
        return LabelledValue{label, time_with_unit(time), frame_time_color(time, readout)};
    };
    gui::put_heading(ShortText{"Last {} frames", gui::count_text(all.frames).c_str()}.c_str());
    ImGui::SameLine();
    gui::put_right(ShortText{"{} stutter{}", gui::count_text(all.stutters).c_str(), all.stutters == 1 ? "" : "s"},
                   all.stutters > 0 ? ink::danger : ink::dim);
    put_grid("statistics", {time_cell("Median", all.median),
                            {"Mean", ShortText{"{:.1f} FPS", all.fps()}},
                            time_cell("p99", all.p99),
                            {"1% low", ShortText{"{:.1f} FPS", all.low_1_percent()}},
                            time_cell("Worst", all.worst),
                            {"0.1% low", ShortText{"{:.1f} FPS", all.low_0_1_percent()}}});
    frame_histogram(study, 2.75f);

    gui::put_heading("Key press to swap");
    put_grid("latency",
             {{"Last", time_with_unit(readout.last_latency)}, {"Worst", time_with_unit(readout.worst_latency)}});
}

void counters_section(const FrameRecord& frame, RendererTools& tools) {
    const DrawStats& drawn = frame.drawn;
    gui::put_heading("Blocks");
    put_grid("blocks", {{"On the grid", gui::count_text(drawn.blocks - drawn.loose_blocks)},
                        {"Loose", gui::count_text(drawn.loose_blocks)},
                        {"Translucent", gui::count_text(drawn.translucent_blocks)},
                        {"Styles", gui::count_text(drawn.styles)}});
    gui::put_heading("Drawn");
    put_grid("counters", {{"Faces", gui::count_text(drawn.faces_drawn)},
                          {"Hidden", gui::count_text(drawn.faces_hidden)},
                          {"Quads", gui::count_text(drawn.quads)},
                          {"Overdraw", frame.overdraw ? ShortText{"{:.2f}×", *frame.overdraw} : ShortText{"-"}},
                          {"Draw calls", gui::count_text(drawn.draw_calls)},
                          {"Upload", gui::bytes_text(drawn.upload_bytes)}});
    gui::put_pair("Picking", time_with_unit(drawn.picking_time));
    gui::put_pair("Texture memory", gui::bytes_text(tools.texture_bytes()));
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", tools.gpu_name().c_str());
    ImGui::PopTextWrapPos();
}

/// A row's name, over a bar that is `share` of the cell long.
void put_row_name(const Breakdown::Row& row, float share) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImU32 color = scope_color(row.name);
    const float indent = em(0.7f) * row.depth;
    const float length = std::min(share, 1.0f) * (ImGui::GetContentRegionAvail().x - indent);
    const auto fill = [&](float width, ImU32 with) {
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x + indent, corner.y + 1},
                                                  {corner.x + indent + width, corner.y + em(1) - 1}, with);
    };
    fill(std::round(length), ink::with_alpha(color, 70));
    fill(em(0.15f), color);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent + em(0.45f));
    gui::put(ShortText{"{}", row.name});
}

/// Live, the mean and the worst of each row. For a picked frame, its own time and the mean of the frames before.
void breakdown_table(const char* title, const Breakdown& breakdown, const FrameStudy& study) {
    const Readout& readout = study.readout();
    const bool picked = study.picked().has_value();
    if (!ImGui::BeginTable(title, 3)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("first", ImGuiTableColumnFlags_WidthFixed, em(2.6f));
    ImGui::TableSetupColumn("second", ImGuiTableColumnFlags_WidthFixed, em(2.6f));
    const auto put_cell = [](const ShortText& value, ImU32 color) {
        ImGui::TableNextColumn();
        gui::put_right(value, color);
    };
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(title);
    put_cell(ShortText{"{}", picked ? "this" : "mean"}, ink::dim);
    put_cell(ShortText{"{}", picked ? "before" : "worst"}, ink::dim);

    const double whole = in_milliseconds(picked ? readout.frame.duration : readout.scopes.mean());
    for (const Breakdown::Row& row : breakdown.rows()) {
        const Nanoseconds first = picked ? row.last : breakdown.mean(row);
        const Nanoseconds second = picked ? breakdown.mean_before_last(row) : row.worst;
        const bool slow = picked && first - second > readout.frame.budget / 2;
        ImGui::TableNextColumn();
        put_row_name(row, whole > 0 ? static_cast<float>(in_milliseconds(first) / whole) : 0);
        put_cell(gui::time_text(first), slow ? ink::danger : ink::text);
        put_cell(gui::time_text(second), ink::dim);
    }
    ImGui::EndTable();
}

void time_section(const FrameStudy& study) {
    const Readout& readout = study.readout();
    const FrameRecord& frame = readout.frame;
    const Nanoseconds time = study.picked() ? frame.duration : readout.scopes.mean();
    const ShortText note =
        study.picked() ? ShortText{"Frame {}", gui::count_text(frame.number).c_str()}
                       : ShortText{"Mean of {} frames", std::min(study.history().size(), FrameStudy::recent_frames)};
    put_headline(gui::time_text(time), frame_time_color(time, readout), "ms", note,
                 study.picked() ? ink::accent : ink::dim);
    if (const std::string_view cause = slow_path_cause(frame); !cause.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, ink::accent);
        ImGui::TextWrapped("%.*s", static_cast<int>(cause.size()), cause.data());
        ImGui::PopStyleColor();
    }
    flame_chart(frame, 3);
    breakdown_table("CPU, ms", readout.scopes, study);
    if (frame.dropped_scopes > 0) gui::put(ShortText{"{} more scopes had no room", frame.dropped_scopes}, ink::danger);
    ImGui::Separator();
    if (readout.passes.rows().empty() || (study.picked() && !frame.gpu))
        gui::put_pair("GPU", ShortText{"not timed"}, ink::dim);
    else breakdown_table("GPU, ms", readout.passes, study);
}

void own_cost_section(const Readout& readout) {
    const auto gpu = readout.passes.rows().empty() ? std::nullopt : std::optional{readout.passes.mean_of(overlay_pass)};
    gui::put_heading("This overlay");
    put_grid("own", {{"CPU", time_with_unit(readout.scopes.mean_of(overlay_pass))}, {"GPU", time_with_unit(gpu)}});
}

void shader_errors_panel(RendererTools& tools) {
    begin_panel("errors", {0.5f, 1}, 40);
    gui::put(ShortText{"The shaders were not reloaded; the last good ones are in use"}, ink::danger);
    ImGui::TextWrapped("%s", tools.shader_errors().c_str());
    if (ImGui::Button("Dismiss")) tools.dismiss_errors();
    ImGui::End();
}

}  // namespace

void compact_panel(const FrameStudy& study) {
    const Readout& readout = study.readout();
    begin_panel("compact", {0, 0}, 12.5f, 0, ImGuiWindowFlags_NoInputs);
    const FrameRange range = close_range(study);
    const Nanoseconds worst = slowest_time(study.history(), range);
    put_headline(ShortText{"{:.0f}", readout.fps}, ink::text, "FPS",
                 ShortText{"Peak {}", time_with_unit(worst).c_str()}, frame_time_color(worst, readout, ink::dim));
    frame_graph("graph", study, range, 1.75f);
    ImGui::End();
}

void full_panels(FrameStudy& study, RendererTools& tools) {
    begin_panel("frames", {0, 0}, panel_lines, 0, ImGuiWindowFlags_NoBringToFrontOnFocus);
    put_headline(ShortText{"{:.0f}", study.readout().fps}, ink::text, "FPS",
                 ShortText{"{}", study.picked() ? "Frozen" : "Click a frame to study it"},
                 study.picked() ? ink::accent : ink::dim);
    graph_section(study);
    statistics_section(study);
    counters_section(study.readout().frame, tools);
    ImGui::End();

    // The controls have a panel of their own, so that they stay under the pointer as scopes come and go.
    begin_panel("tools", {1, 1}, panel_lines, 0, ImGuiWindowFlags_NoBringToFrontOnFocus);
    tools.controls();
    const float tools_height = ImGui::GetWindowHeight() + em(0.45f);
    ImGui::End();

    begin_panel("time", {1, 0}, panel_lines, tools_height, ImGuiWindowFlags_NoBringToFrontOnFocus);
    time_section(study);
    own_cost_section(study.readout());
    ImGui::End();

    if (!tools.shader_errors().empty()) shader_errors_panel(tools);
}

}  // namespace skewfall::detail
