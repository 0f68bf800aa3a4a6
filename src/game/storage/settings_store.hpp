#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/time.hpp>

#include <game/storage/settings.hpp>

namespace skewfall::game {

/// Keeps a player's settings in a folder. Under a lock, it edits only the values that this program changed in the file
/// as it is by then, so another copy of the game, or a person with an editor, loses nothing. It never writes a file
/// that it cannot read, or that is read-only.
///
///     SettingsStore store{own_config_folder()};
///     Settings settings = store.settings();
///     report(store.follow(settings, now));  // In every frame.
///     report(store.save(settings));         // On the way out.
class SettingsStore {
public:
    /// Reads settings.xml, if there is one. Any problems come out of the next `follow` or `save`.
    explicit SettingsStore(const std::filesystem::path& folder);

    /// The settings as read or last saved; the defaults if there was no valid file.
    [[nodiscard]] const Settings& settings() const { return saved_; }

    /// The folder's gamecontrollerdb.txt, for `WindowOptions::pad_mappings`; empty if it has none.
    [[nodiscard]] const std::string& pad_mappings() const { return pad_mappings_; }

    /// Saves `settings` once they have stopped changing for a moment. Until they change, it allocates nothing.
    [[nodiscard]] std::vector<Diagnostic> follow(const Settings& settings, Milliseconds now);
    /// Saves them now, if they have changed.
    [[nodiscard]] std::vector<Diagnostic> save(const Settings& settings);

private:
    void write(const Settings& settings);

    std::filesystem::path file_;
    Settings saved_;
    Settings seen_;
    std::optional<Milliseconds> due_;
    std::string pad_mappings_;
    std::vector<Diagnostic> problems_;
};

}  // namespace skewfall::game
