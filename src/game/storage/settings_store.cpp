#include <utility>

#include <skewfall/formats/detail/files.hpp>

#include <game/input/controls.hpp>
#include <game/storage/settings_file.hpp>
#include <game/storage/settings_store.hpp>

namespace skewfall::game {
namespace {

/// Long enough that dragging a slider is one write.
constexpr Milliseconds settings_save_delay{400};

bool is_absent(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

Result<Settings> load_or_default(const std::filesystem::path& file) {
    if (is_absent(file)) return Settings{};
    return load_settings(file);
}

void merge_bindings(Bindings& theirs, const Bindings& before, const Bindings& ours) {
    for (const ControlName& name : control_names) {
        for (const Device device : {Device::keyboard, Device::pad}) {
            const std::vector<Switch> switches = switches_of(ours, name.control, device);
            if (switches != switches_of(before, name.control, device))
                set_switches(theirs, name.control, device, switches);
        }
    }
}

/// `theirs`, with each setting that differs between `before` and `ours` as in `ours`.
Settings merged(Settings theirs, const Settings& before, const Settings& ours) {
    const auto merge = [](auto& into, const auto& old, const auto& changed, auto... members) {
        ((into.*members = changed.*members == old.*members ? into.*members : changed.*members), ...);
    };
    using rules::Handling;
    merge(theirs.handling, before.handling, ours.handling, &Handling::das, &Handling::arr, &Handling::das_cut,
          &Handling::soft_drop_factor, &Handling::drop_guard);
    merge(theirs, before, ours, &Settings::srs_plus, &Settings::half_turns, &Settings::theme, &Settings::angle_degrees,
          &Settings::depth_percent, &Settings::reduced_motion, &Settings::effects_percent, &Settings::music_percent,
          &Settings::full_screen, &Settings::vsync, &Settings::frame_cap);
    merge_bindings(theirs.bindings, before.bindings, ours.bindings);
    return theirs;
}

}  // namespace

SettingsStore::SettingsStore(const std::filesystem::path& folder) : file_{folder / "settings.xml"} {
    const Result<Settings> loaded = load_or_default(file_);
    problems_ = loaded.diagnostics();
    if (loaded) seen_ = saved_ = *loaded;
    else
        problems_.push_back({.file = file_,
                             .message = "the file is left as it is, and the default settings are in use",
                             .remedy = "mend or delete it"});

    if (const std::filesystem::path file = folder / "gamecontrollerdb.txt"; !is_absent(file)) {
        const Result<std::string> text = detail::read_file(file);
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

// After a failure `saved_` stays as it was, so the next change, or the exit, tries again with all that is unsaved.
void SettingsStore::write(const Settings& settings) {
    const Result<Settings> on_disk = is_absent(file_) ? Result<Settings>{saved_} : load_settings(file_);
    if (!on_disk) {
        problems_.push_back({.file = file_,
                             .message = "the settings are not saved, as this file cannot be read",
                             .remedy = "mend or delete it"});
        return;
    }
    try {
        std::error_code ignored;  // The write says best what is wrong.
        std::filesystem::create_directories(file_.parent_path(), ignored);
        detail::write_file(file_, settings_text(merged(*on_disk, saved_, settings)));
        saved_ = settings;
    } catch (const Error& error) {
        problems_.push_back(error.diagnostic());
        problems_.back().remedy = "the settings will be lost on exit unless its folder is writable and has room";
    }
}

}  // namespace skewfall::game
