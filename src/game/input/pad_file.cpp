#include <sstream>

#include <support/files.hpp>

#include <game/input/pad_file.hpp>

namespace skewfall::game {
namespace {

constexpr const char* pad_file_name = "pads.txt";

}  // namespace

Result<std::string> load_pad_mappings(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::exists(folder / pad_file_name, ignored)) return std::string{};
    return read_file(folder / pad_file_name);
}

std::vector<Diagnostic> save_pad_mapping(const std::filesystem::path& folder, const std::string& mapping) {
    const Result<std::string> earlier = load_pad_mappings(folder);
    if (!earlier) return earlier.diagnostics();
    const std::string guid = mapping.substr(0, mapping.find(',') + 1);
    std::string text;
    std::istringstream lines{*earlier};
    for (std::string line; std::getline(lines, line);)
        if (!line.starts_with(guid)) text += line + '\n';
    try {
        make_folder_for(folder / pad_file_name);
        write_file(folder / pad_file_name, text + mapping + '\n');
        return {};
    } catch (const Error& error) {
        return {error.diagnostic()};
    }
}

}  // namespace skewfall::game
