#include <algorithm>
#include <fstream>
#include <sstream>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/render/detail/gl/shader_files.hpp>

namespace skewfall::detail {

/// Generated from shaders/ at build time.
std::string_view embedded_shader(std::string_view name);

ShaderFiles::ShaderFiles(std::filesystem::path folder) : folder_{std::move(folder)} {
    std::error_code failure;
    for (const auto& entry : std::filesystem::directory_iterator{folder_, failure}) {
        const std::filesystem::path kind = entry.path().extension();
        if (kind != ".vert" && kind != ".frag" && kind != ".glsl") continue;
        std::ostringstream text;
        text << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
        texts_[entry.path().filename().string()] = std::move(text).str();
    }
    if (texts_.empty())
        throw Error{{.file = folder_,
                     .message = failure ? failure.message() : "there are no shaders here",
                     .remedy = "name a copy of the project's shaders folder"}};
}

ShaderFiles::Expanded ShaderFiles::expand(const std::string& name) const {
    Expanded expanded;
    append(name, expanded);
    return expanded;
}

void ShaderFiles::append(const std::string& name, Expanded& expanded) const {
    const std::filesystem::path file = folder_ / name;
    if (std::ranges::count(expanded.files, file) > 0)
        throw Error{{.file = file, .message = "this shader is included twice", .remedy = "remove one #include"}};
    const auto copy = texts_.find(name);
    std::string_view rest = texts_.empty()         ? embedded_shader(name)
                            : copy != texts_.end() ? copy->second
                                                   : std::string_view{};
    if (rest.empty()) throw Error{{.file = file, .message = "this shader is missing or empty"}};
    if (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);

    const std::size_t number = expanded.files.size();
    expanded.files.push_back(file);
    expanded.text += fmt::format("#line 1 {}\n", number);
    for (int line_number = 1; !rest.empty(); ++line_number) {
        constexpr std::string_view directive = "#include \"";
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with(directive)) {
            line.remove_prefix(directive.size());
            append(std::string{line.substr(0, line.find('"'))}, expanded);
            expanded.text += fmt::format("#line {} {}\n", line_number + 1, number);
        } else {
            expanded.text.append(line) += '\n';
        }
    }
}

}  // namespace skewfall::detail
