#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <ranges>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <skewfall/formats/xml_file.hpp>
#include <support/files.hpp>

#include <game/input/button_names.hpp>
#include <game/input/controls.hpp>
#include <game/storage/settings_fields.hpp>
#include <game/storage/settings_file.hpp>
#include <game/storage/xml_editor.hpp>

namespace skewfall::game {
namespace {

constexpr std::string_view blank_settings_file = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Skewfall reads this as it starts. Delete a line to get its defaults back. -->
<Settings Version="1">
    <!-- Times are milliseconds. SoftDrop multiplies gravity, or is "infinite". Rotation is "srs" or "srs+". -->
    <Handling/>
    <!-- Keys are places, named as on a US keyboard; buttons as on an Xbox pad. -->
    <Controls/>
    <!-- Angle is in degrees and Depth in percent; either can be "theme". -->
    <Look/>
</Settings>
)";

/// What a file says about one field.
struct Statement {
    const SettingField* field;
    std::optional<std::string> text;
    std::optional<XmlElement> element;  ///< The one with the attribute.

    void warn(std::string_view problem, std::string remedy) const {
        if (element) element->reject(field->attribute, problem, std::move(remedy), Severity::warning);
    }
};

/// Of several elements that state the field, the last counts.
Statement statement_of(const XmlElement& root, const SettingField& field) {
    std::vector elements{root};
    for (const std::string_view name : field.path)
        for (const XmlElement& parent : std::exchange(elements, {}))
            std::ranges::copy(parent.children(name), std::back_inserter(elements));

    Statement statement{&field};
    for (const XmlElement& element : elements) {
        if (!element.has(field.attribute)) continue;
        statement.warn(fmt::format("is overruled by line {}", element.line()), "remove one");
        statement = {&field, element.text(field.attribute), element};
    }
    return statement;
}

std::vector<Statement> statements_of(const XmlElement& root) {
    std::vector<Statement> statements;
    for (const SettingField& field : setting_fields()) statements.push_back(statement_of(root, field));
    return statements;
}

/// Reads from last to first, so that the first control to name a button keeps it.
Settings settings_stated(std::span<const Statement> statements) {
    Settings settings;
    for (const Statement& statement : std::views::reverse(statements))
        if (statement.text)
            for (ValueFault& fault : statement.field->read(*statement.text, settings))
                statement.warn(fault.problem, std::move(fault.remedy));
    return settings;
}

/// Warns of each button that `loser` names, or has by default, but that another control has in `bindings`.
void report_lost_buttons(const Statement& loser, std::span<const Statement> statements, const Bindings& bindings) {
    const auto [control, device] = *loser.field->binds;
    for (const Button which : buttons_of(settings_stated({&loser, 1}).bindings, control, device)) {
        const Control winner = control_of(bindings, which).value_or(control);
        if (winner == control) continue;
        const std::string_view name = button_name(which);
        if (loser.text) {
            loser.warn(fmt::format("loses \"{}\" to <{}>", name, name_of(winner).element), "keep it in one");
            continue;
        }
        const std::string_view element = name_of(control).element;
        for (const Statement& statement : statements)
            if (statement.field->binds == std::pair{winner, device})
                statement.warn(fmt::format("takes \"{}\" from <{}>, which has it by default", name, element),
                               fmt::format("choose another, or give <{}> its own {}", element, loser.field->attribute));
    }
}

std::optional<std::filesystem::path> player_home() {
#ifdef _WIN32
    const wchar_t* const home = _wgetenv(L"USERPROFILE");
#else
    const char* const home = std::getenv("HOME");
#endif
    if (home == nullptr || !std::filesystem::path{home}.is_absolute()) return std::nullopt;
    return home;
}

std::vector<std::filesystem::path> read_allowed_folders(const XmlElement& root) {
    std::error_code ignored;
    const std::filesystem::path own_folder = std::filesystem::absolute(root.file(), ignored).parent_path();
    std::vector<std::filesystem::path> folders;
    for (const XmlElement& allow : root.children("Allow")) {
        const std::filesystem::path written = path_as_written(allow.text("Folder").value_or(""));
        if (written.empty()) allow.warn("<Allow> names no folder", "add Folder=\"...\"");
        else if (*written.begin() != "~") folders.push_back(own_folder / written);
        else if (const auto home = player_home()) folders.push_back(*home / written.lexically_relative("~"));
        else allow.reject("Folder", "starts with ~, but there is no home", "write its full path", Severity::warning);
    }
    return folders;
}

/// What `use` makes of the root of `file`. Once the root is accepted, every problem is only a warning.
template <class T, class Use> Result<T> with_settings_root(const std::filesystem::path& file, Use use) {
    std::optional<T> value;
    std::vector<Diagnostic> problems = read_xml(file, {"Settings"}, [&](const XmlElement& root) { value = use(root); });
    if (!value) return problems;
    for (Diagnostic& problem : problems) problem.severity = Severity::warning;
    return {std::move(*value), std::move(problems)};
}

}  // namespace

Result<Settings> load_settings(const std::filesystem::path& file) {
    return with_settings_root<Settings>(file, [](const XmlElement& root) {
        const std::vector<Statement> statements = statements_of(root);
        Settings settings = settings_stated(statements);
        for (const Statement& statement : statements)
            if (statement.field->binds) report_lost_buttons(statement, statements, settings.bindings);
        settings.allowed_folders = read_allowed_folders(root);
        return settings;
    });
}

std::string settings_text(const Settings& settings) {
    XmlEditor editor{std::string{blank_settings_file}};
    const Settings usual;
    for (const SettingField& field : setting_fields())
        if (const std::string text = field.text(settings); !field.rare || text != field.text(usual))
            editor.set(field.path, field.attribute, text);
    return editor.bytes();
}

Result<std::string> edited_settings(const std::filesystem::path& file, const Settings& before, const Settings& after) {
    const Result<std::string> bytes = read_file(file);
    if (!bytes) return bytes.diagnostics();
    return with_settings_root<std::string>(file, [&](const XmlElement& root) {
        std::vector<Statement> statements = statements_of(root);
        Settings wanted = settings_stated(statements);
        for (const SettingField& field : setting_fields())
            if (field.text(after) != field.text(before)) field.read(field.text(after), wanted);

        // Editing one control can pass a button to another that names it, so repeat until the file reads as `wanted`.
        XmlEditor editor{*bytes};
        for (bool edited = true; std::exchange(edited, false);) {
            const Settings stated = settings_stated(statements);
            for (Statement& statement : statements) {
                const std::string text = statement.field->text(wanted);
                if (text == statement.field->text(stated) || text == statement.text) continue;
                editor.set(statement.field->path, statement.field->attribute, text);
                statement.text = text;
                edited = true;
            }
        }
        return editor.bytes();
    });
}

}  // namespace skewfall::game
