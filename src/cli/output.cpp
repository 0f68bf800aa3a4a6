#include "output.hpp"

#include <system_error>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/formats/detail/atlas/descriptions.hpp>
#include <skewfall/formats/detail/file_kind.hpp>
#include <skewfall/formats/detail/files.hpp>

namespace skewfall::cli {
namespace {

bool is_trace(const std::filesystem::path& file) {
    const Result<std::string> head = detail::read_file(file, 256);
    return head && head->find("\"traceEvents\"") != std::string::npos;
}

}  // namespace

void check_output(const detail::FileLog& inputs, const std::filesystem::path& output) {
    const auto refusal = [&](const char* message, const char* remedy) {
        return Error{{.file = output, .message = message, .remedy = remedy}};
    };
    std::error_code missing;
    for (const std::filesystem::path& input : inputs.files())
        if (std::filesystem::equivalent(input, output, missing))
            throw refusal("this is an input, and will not be overwritten", "give -o another name");
    if (std::filesystem::exists(output, missing) && !std::filesystem::is_regular_file(output, missing))
        throw refusal("a folder or device has this name", "give -o another name");
    if (output.has_parent_path() && !std::filesystem::is_directory(output.parent_path(), missing))
        throw refusal("its folder does not exist", "make the folder first");
}

void check_log_output(const std::filesystem::path& log) {
    const Result<detail::FileKind> kind = detail::kind_of(log);
    if (!kind || *kind == detail::FileKind::unknown) return;
    if (*kind == detail::FileKind::atlas && (!detail::is_description(log) || is_trace(log))) return;
    throw Error{{.file = log,
                 .message = "this is a file for Skewfall to open, and a log will not overwrite it",
                 .remedy = "give the log another name"}};
}

}  // namespace skewfall::cli
