#include "pack_theme.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <zlib.h>

#include <skewfall/core/utf8.hpp>
#include <skewfall/formats/file_kind.hpp>
#include <support/file_tree.hpp>
#include <support/files.hpp>
#include <support/general_folders.hpp>
#include <support/load_scope.hpp>
#include <support/words.hpp>
#include <support/zip.hpp>

#include <game/catalogue/catalogue.hpp>
#include <game/theme/theme.hpp>

#include "command.hpp"

namespace skewfall::cli {
namespace {

namespace fs = std::filesystem;

/// What goes into a theme's zip.
struct ZipContents {
    fs::path root;                             ///< The folder that the zip stands for.
    fs::path source;                           ///< What the zip's theme.xml was made from.
    std::string theme_name;                    ///< That theme.xml's name in the zip.
    std::map<std::string, std::string> files;  ///< The bytes, by name in the zip.

    [[nodiscard]] std::string name_of(const fs::path& file) const {
        const std::u8string name = file.lexically_normal().lexically_relative(root).generic_u8string();
        return {name.begin(), name.end()};
    }
};

/// The lowest folder that holds `folder`, and that the way to `file` never leaves.
fs::path folder_holding(fs::path folder, const fs::path& file) {
    fs::path reached;
    const auto include = [&folder](const fs::path& place) {
        while (!is_within(place, folder) && folder.has_relative_path()) folder = folder.parent_path();
    };
    for (const fs::path& part : file) {
        if (part == "..") include(reached = reached.parent_path());
        else if (part != ".") reached /= part;
    }
    include(reached.parent_path());
    return folder;
}

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '&' || letter == '<' || letter == '"') escaped += fmt::format("&#{};", int{letter});
        else escaped += letter;
    }
    return escaped;
}

/// Whether `name` is that of a licence, a readme or credits, in plain text.
bool is_notice(const fs::path& name) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"license", "licence", "copying", "readme", "credits", "authors", "notice", "ofl"});
    const std::string stem = lower_case(utf8_of(name.stem()));
    const std::string extension = lower_case(utf8_of(name.extension()));
    return (extension.empty() || extension == ".txt" || extension == ".md") &&
           std::ranges::any_of(starts, [&stem](std::string_view start) { return stem.starts_with(start); });
}

/// The notices in the folders that hold `files`. One in a general folder, such as Downloads, is about something else.
std::vector<fs::path> notices_beside(const std::vector<fs::path>& files) {
    std::set<fs::path> folders;
    for (const fs::path& file : files) folders.insert(file.parent_path().lexically_normal());
    const GeneralFolders general;
    std::vector<fs::path> notices;
    for (const fs::path& folder : folders) {
        const Result<std::vector<FolderEntry>> entries = list_folder(folder);
        if (!entries || general.contains(identity_of(folder))) continue;
        for (const FolderEntry& entry : *entries)
            if (!entry.link && is_notice(entry.name) && is_file(folder / entry.name))
                notices.push_back(folder / entry.name);
    }
    return notices;
}

/// `looked_at` is from the load of `source`. A file of any other name becomes theme.xml, and bare art gets one.
Result<ZipContents> gather_contents(const fs::path& source, const std::set<fs::path>& looked_at) {
    std::vector<fs::path> files;
    std::ranges::copy_if(looked_at, std::back_inserter(files),
                         [](const fs::path& file) { return is_file(file) && !refusal_to_read(file); });
    std::ranges::move(notices_beside(files), std::back_inserter(files));
    ZipContents contents{.root = source.parent_path(), .source = source};
    for (const fs::path& file : files) contents.root = folder_holding(contents.root, file);
    for (const fs::path& file : files) {
        Result<std::string> bytes = read_file(file);
        if (!bytes) return bytes.diagnostics();
        contents.files[contents.name_of(file)] = std::move(*bytes);
    }
    std::string text = fmt::format("<Theme Name=\"{}\">\n  <Atlas Filename=\"{}\"/>\n</Theme>\n",
                                   xml_escaped(utf8_of(source.stem())), xml_escaped(utf8_of(source.filename())));
    if (const Result<FileKind> kind = kind_of(source); kind && *kind == FileKind::theme) {
        text = std::move(contents.files[contents.name_of(source)]);
        contents.files.erase(contents.name_of(source));
    }
    contents.theme_name = contents.name_of(source.parent_path() / "theme.xml");
    contents.files[contents.theme_name] = std::move(text);
    return contents;
}

/// The zip's comment, which holds a checksum of `before`, so that a later `pack` can tell if the zip was edited.
std::string zip_comment(std::string_view before) {
    const std::string text = fmt::format("Packed by Skewfall {:08x}",
                                         crc32_z(0, reinterpret_cast<const Bytef*>(before.data()), before.size()));
    return std::string{static_cast<char>(text.size()), '\0'} + text;
}

/// `zip` ends with the two bytes that give the length of its comment, which is empty.
std::string with_comment(std::string zip) {
    zip.resize(zip.size() - 2);
    return zip += zip_comment(zip);
}

void check_old_zip(const fs::path& output) {
    const Result<std::string> old = read_file(output);
    if (!old || old->empty()) return;
    const std::size_t length = std::min(zip_comment("").size(), old->size());
    if (!old->ends_with(zip_comment(std::string_view{*old}.substr(0, old->size() - length))))
        throw Error{{.file = output,
                     .message = "pack did not write this file, or it has been changed since, so it is not replaced",
                     .remedy = "give -o another name, or give --force"}};
}

/// The errors that a friend would get from `zip`, as from a full path in a file. They name the original files.
std::vector<Diagnostic> errors_once_zipped(const ZipContents& contents, std::string_view zip, const fs::path& folder) {
    const fs::path trial = folder / fmt::format(".skewfall-{:08x}.zip", std::random_device{}());
    write_file(trial, zip);
    const fs::path theme = trial / path_from_utf8(contents.theme_name);
    std::vector<Diagnostic> errors = game::load_theme(trial).diagnostics();
    std::error_code ignored;
    fs::remove(trial, ignored);

    std::erase_if(errors, [](const Diagnostic& problem) { return problem.severity != Severity::error; });
    for (Diagnostic& error : errors) {
        const bool is_theme = error.file == trial || error.file == theme;
        error.file = is_theme ? contents.source : contents.root / error.file.lexically_relative(trial);
        for (std::string* text : {&error.message, &error.remedy}) {
            for (const std::string& name : {utf8_of(trial), utf8_of(trial.filename())})
                if (const std::size_t at = text->find(name); at != std::string::npos)
                    text->replace(at, name.size(), "the zip");
        }
        error.message = "once packed, " + error.message;
    }
    return errors;
}

fs::path theme_to_pack(const fs::path& named) {
    if (is_file(named) || is_folder(named)) return named;
    return reported(game::theme_catalogue({share_folder(), own_data_folder()}).find(utf8_of(named)));
}

}  // namespace

int pack_theme(const fs::path& theme, const fs::path& output, bool force) {
    const fs::path source = reported(game::meant_file(identity_of(theme_to_pack(theme))));
    std::ignore = game::default_theme();  // Every player has it, so its files are read before the list begins.
    const LoadScope inputs;
    reported(game::load_theme(source));
    const OutputRule rule{{"a zip", zip_signature}, force, inputs.files()};
    check_writable(output, rule);
    if (!force) check_old_zip(output);

    const ZipContents contents = reported(within_limits(source, [&] { return gather_contents(source, rule.inputs); }));
    const std::string zip = with_comment(zip_of(contents.files));
    const std::vector<Diagnostic> errors = errors_once_zipped(contents, zip, identity_of(output).parent_path());
    report(errors);
    if (!errors.empty()) return exit_failure;
    write_file(output, zip, rule);

    for (const auto& [name, bytes] : contents.files) fmt::print("  {}\n", printable(name));
    fmt::print("Packed {} into {} ({} KB)\n", counted(contents.files.size(), "file"), printable(utf8_of(output)),
               (zip.size() + 999) / 1000);
    return exit_success;
}

}  // namespace skewfall::cli
