#include <algorithm>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <support/output_rule.hpp>

namespace skewfall {
namespace {

bool starts_with_signature(const std::filesystem::path& file, std::string_view signature) {
    std::string head(signature.size(), '\0');
    std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head));
    return std::ranges::equal(head, signature, [](char byte, char wanted) { return wanted == '?' || byte == wanted; });
}

}  // namespace

void OutputRule::check(const std::filesystem::path& file) const {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return;
    const auto refusal = [&](std::string_view cause, std::string remedy) {
        return Error{
            {.file = file, .message = fmt::format("{}, so it is not replaced", cause), .remedy = std::move(remedy)}};
    };
    for (const std::filesystem::path& input : inputs)
        if (std::filesystem::equivalent(input, file, ignored)) throw refusal("this is an input", "choose another name");
    if (force) return;
    if (is_write_protected(file))
        throw refusal("the file is write-protected", kind.name.empty() ? "make it writable, or choose another name"
                                                                       : "choose another name, or give --force");
    if (std::filesystem::file_size(file, ignored) > 0 && !starts_with_signature(file, kind.signature))
        throw refusal(fmt::format("the file is not {}", kind.name), "choose another name, or give --force");
}

bool is_write_protected(const std::filesystem::path& file) {
    using std::filesystem::perms;
    std::error_code ignored;
    return (std::filesystem::status(file, ignored).permissions() & perms::owner_write) == perms::none;
}

}  // namespace skewfall
