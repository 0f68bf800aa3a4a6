#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include <skewfall/profile/detail/log_formats.hpp>
#include <skewfall/profile/slow_path.hpp>

namespace skewfall::detail {
namespace {

double in_microseconds(Nanoseconds time) { return std::chrono::duration<double, std::micro>{time}.count(); }

void append_csv_row(std::string& text, const FrameRecord& frame) {
    const auto out = std::back_inserter(text);
    fmt::format_to(out, "{:.6f}", in_milliseconds(frame.start + frame.duration) / 1000);
    for (const std::optional<Nanoseconds> time : {{frame.duration}, {frame.cpu}, frame.gpu, frame.latency}) {
        text += ',';
        if (time) fmt::format_to(out, "{:.3f}", in_milliseconds(*time));
    }
    const DrawStats& drawn = frame.drawn;
    fmt::format_to(out, ",{},{:d},{},{},{},{},{},{},", frame.number, frame.stutter(), drawn.draw_calls, drawn.blocks,
                   drawn.faces_drawn, drawn.faces_hidden, drawn.upload_bytes, drawn.quads);
    if (frame.overdraw) fmt::format_to(out, "{:.2f}", *frame.overdraw);
    // The sentence loses its commas, so that a row can be split with no CSV library.
    fmt::format_to(out, ",{},{},{},{},{:.3f},", drawn.blocks - drawn.loose_blocks, drawn.loose_blocks,
                   drawn.translucent_blocks, drawn.styles, in_milliseconds(drawn.picking_time));
    std::ranges::remove_copy(slow_path_cause(frame), out, ',');
    text += '\n';
}

/// A JSON library would allocate on every frame, and this is all that we need of one.
void append_json_string(std::string& text, std::string_view value) {
    text += '"';
    for (const char character : value) {
        if (character == '"' || character == '\\') text += '\\';
        if (const auto code = static_cast<unsigned char>(character); code < ' ')
            fmt::format_to(std::back_inserter(text), "\\u{:04x}", code);
        else text += character;
    }
    text += '"';
}

/// Writes all of a complete event but its closing brace.
void open_slice(std::string& text, std::string_view name, Nanoseconds start, Nanoseconds duration) {
    text += ",\n{\"name\":";
    append_json_string(text, name);
    fmt::format_to(std::back_inserter(text), R"(,"ph":"X","pid":1,"tid":1,"ts":{:.3f},"dur":{:.3f})",
                   in_microseconds(start), in_microseconds(duration));
}

/// Elapsed-time queries say how long a pass took but not when, so passes are counters rather than slices.
void append_gpu_counters(std::string& text, const FrameRecord& frame) {
    const auto out = std::back_inserter(text);
    text += ",\n";
    fmt::format_to(out, R"({{"name":"GPU ms","ph":"C","pid":1,"tid":1,"ts":{:.3f},"args":)",
                   in_microseconds(frame.start));
    char separator = '{';
    for (const PassTime& pass : frame.passes) {
        text += separator;
        separator = ',';
        append_json_string(text, pass.name);
        fmt::format_to(out, ":{:.3f}", in_milliseconds(pass.duration));
    }
    text += "}}";
}

void append_trace_events(std::string& text, const FrameRecord& frame) {
    const auto out = std::back_inserter(text);
    open_slice(text, "frame", frame.start, frame.duration);
    fmt::format_to(out, R"(,"args":{{"number":{},"stutter":{},"draw_calls":{},"upload_bytes":{})", frame.number,
                   frame.stutter(), frame.drawn.draw_calls, frame.drawn.upload_bytes);
    fmt::format_to(out, R"(,"quads":{})", frame.drawn.quads);
    if (const std::string_view cause = slow_path_cause(frame); !cause.empty()) {
        text += R"(,"slow_path":)";
        append_json_string(text, cause);
    }
    if (frame.latency) fmt::format_to(out, R"(,"latency_ms":{:.3f})", in_milliseconds(*frame.latency));
    if (frame.dropped_scopes > 0) fmt::format_to(out, R"(,"dropped_scopes":{})", frame.dropped_scopes);
    text += "}}";
    for (const ScopeTime& scope : frame.scopes) {
        open_slice(text, scope.name, frame.start + scope.start, scope.duration);
        text += '}';
    }
    if (!frame.passes.empty()) append_gpu_counters(text, frame);
}

}  // namespace

constexpr LogFormat frame_log_format{.name = "frame log",
                                     .kind = {"a frame log", "time_s,frame_ms,"},
                                     .head =
                                         "time_s,frame_ms,cpu_ms,gpu_ms,latency_ms,frame,stutter,"
                                         "draw_calls,blocks,faces_drawn,faces_hidden,upload_bytes,quads,overdraw,"
                                         "grid_blocks,loose_blocks,translucent_blocks,styles,picking_ms,slow_path\n",
                                     .append = append_csv_row,
                                     .tail = ""};

constexpr LogFormat trace_format{
    .name = "trace",
    .kind = {"a trace", R"({"displayTimeUnit":"ms","traceEvents":)"},
    .head = R"({"displayTimeUnit":"ms","traceEvents":[)"
            "\n"
            R"({"name":"thread_name","ph":"M","pid":1,"tid":1,"ts":0,"args":{"name":"frames"}})",
    .append = append_trace_events,
    .tail = "\n]}\n"};

}  // namespace skewfall::detail
