#pragma once

#include <string>
#include <string_view>

#include <skewfall/profile/frame_record.hpp>
#include <support/output_rule.hpp>

namespace skewfall::detail {

/// A kind of log: the head, any number of frames and the tail make a valid file.
struct LogFormat {
    std::string_view name;
    OutputKind kind;
    std::string_view head;
    void (*append)(std::string& text, const FrameRecord& frame);
    std::string_view tail;
};

extern const LogFormat frame_log_format;
extern const LogFormat trace_format;

}  // namespace skewfall::detail
