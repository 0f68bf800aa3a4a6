#include "output.hpp"

#include <system_error>

#include <skewfall/core/diagnostic.hpp>

namespace skewfall::cli {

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

}  // namespace skewfall::cli
