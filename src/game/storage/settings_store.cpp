#include <utility>

#include <support/files.hpp>

#include <game/storage/file_lock.hpp>
#include <game/storage/settings_file.hpp>
#include <game/storage/settings_store.hpp>

namespace skewfall::game {
namespace {

/// Long enough that dragging a slider is one write.
constexpr Milliseconds settings_save_delay{400};
/// Another copy of the game holds the lock for one write. After this long it must be suspended, so the lock is ignored.
constexpr Milliseconds settings_lock_timeout{5000};

bool is_absent(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

}  // namespace

SettingsStore::SettingsStore(const std::filesystem::path& folder) : file_{folder / "settings.xml"} {
    const Result<Settings> loaded = is_absent(file_) ? Result<Settings>{Settings{}} : load_settings(file_);
    problems_ = loaded.diagnostics();
    if (loaded) seen_ = saved_ = *loaded;
    else
        problems_.push_back({.file = file_,
                             .message = "the file is left as it is, and the default settings are in use",
                             .remedy = "fix or delete it"});

    if (const std::filesystem::path file = folder / "gamecontrollerdb.txt"; !is_absent(file)) {
        const Result<std::string> text = read_text(file);
        if (text) pad_mappings_ = *text;
        else problems_.push_back(text.error());
    }
}

std::vector<Diagnostic> SettingsStore::follow(const Settings& settings, Milliseconds now) {
    if (settings != seen_) {
        seen_ = settings;
        due_ = now + settings_save_delay;
    }
    if (due_ && now >= *due_) return save(settings);
    return std::exchange(problems_, {});
}

std::vector<Diagnostic> SettingsStore::save(const Settings& settings) {
    due_.reset();
    if (settings != saved_) write(settings);
    return std::exchange(problems_, {});
}

// After a failure `saved_` is unchanged, so the next change or the exit retries every unsaved setting.
void SettingsStore::write(const Settings& settings) {
    if (is_write_protected(file_)) {
        problems_.push_back({.severity = Severity::warning,
                             .file = file_,
                             .message = "the file is read-only, so changes to the settings are not saved",
                             .remedy = "make it writable to keep them"});
        return;
    }
    make_folder_for(file_);
    const std::optional<FileLock> lock = FileLock::on(identity_of(file_), settings_lock_timeout);

    const Result<std::string> bytes =
        is_absent(file_) ? Result<std::string>{settings_text(settings)} : edited_settings(file_, saved_, settings);
    if (!bytes) {
        problems_.push_back({.file = file_,
                             .message = "the settings are not saved, as this file cannot be read",
                             .remedy = "fix or delete it"});
        return;
    }
    try {
        write_file(file_, *bytes);
        saved_ = settings;
    } catch (const Error& error) {
        problems_.push_back(error.diagnostic());
        problems_.back().remedy = "the settings will be lost on exit unless its folder is writable and has room";
    }
}

}  // namespace skewfall::game
