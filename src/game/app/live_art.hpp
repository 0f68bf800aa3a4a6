#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/reload/reloader.hpp>
#include <support/app_folders.hpp>

#include <game/board/city.hpp>
#include <game/catalogue/install_theme.hpp>
#include <game/catalogue/piece_names.hpp>
#include <game/modes/mode_file.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::game {

class ThemeArt;

/// A theme with its clips and atlas already built, so that switching to it does not stall a frame.
struct PreparedTheme {
    std::shared_ptr<const Theme> theme;
    std::shared_ptr<ThemeArt> art;  ///< With the art of the mode in play too.
    std::optional<City> city;       ///< In the theme's colours. None if only the mode has changed.
    std::vector<UnusedPiece> unused_pieces;
    std::optional<InstalledTheme> installed;  ///< In place of all the above: the theme to choose now.
};

/// The mode file of a game in play, updated when it is saved.
struct LiveMode {
    GameFile shown;                          ///< The rules that the game began with, and the latest art.
    std::shared_ptr<const GameFile> latest;  ///< For the next game.
};

/// The results of the loads since the last frame.
struct ReloadResult {
    std::optional<PreparedTheme> prepared;
    bool restyled = false;                          ///< Views must be rebuilt, even if `prepared` is empty.
    std::vector<Diagnostic> notices;                ///< Warnings, and why a chosen theme failed. Each comes once.
    std::vector<Diagnostic> new_errors;             ///< Errors in the art that is in use. Each comes once.
    std::optional<std::vector<std::string>> notes;  ///< How the theme was mapped, if that has changed.
    std::optional<std::vector<Diagnostic>> errors;  ///< All current errors, if they may have changed.
    bool new_rules = false;                         ///< The saved rules apply from the next game.
    std::string installed;                          ///< If a zip has been installed, a note of that.
};

/// Loads the theme and the mode's file in the background, and again as they are saved.
class LiveArt {
public:
    /// `setting` is the theme that the settings name. It loads nothing yet.
    LiveArt(AppFolders folders, const std::string& setting);

    /// `wake` is called on another thread when a load ends.
    void set_wake(const std::function<void()>& wake);

    /// Starts to load a theme, by name or file. The current theme stays until the new one loads. A theme that fails is
    /// still watched, and takes over once it is fixed.
    void choose(const std::string& name_or_file);
    /// As `choose`, but a zip that loads is first copied into the user's themes.
    void take_dropped(const std::filesystem::path& file);

    /// The last theme chosen, whether or not it loaded.
    [[nodiscard]] const std::string& chosen() const { return chosen_; }
    [[nodiscard]] bool choosing() const { return candidate_.opening(); }

    /// Waits for the first choice, without changing the setting. If that choice `is_the_setting` and fails, the default
    /// theme is used. Warnings and notes come with the next `poll`.
    [[nodiscard]] Result<Theme> wait(bool is_the_setting);

    /// Watches `file` for as long as the caller keeps the result, in place of any earlier mode.
    [[nodiscard]] std::shared_ptr<LiveMode> watch_mode(std::shared_ptr<const GameFile> file);

    /// Call it once a frame. A changed `setting` is chosen. Afterwards, `setting` names the last choice that loaded.
    [[nodiscard]] ReloadResult poll(std::string& setting);

private:
    struct InUse;

    struct ModeLoad {
        std::shared_ptr<const GameFile> file;
        std::optional<PreparedTheme> prepared;  ///< If it has pictures of its own.
    };

    [[nodiscard]] std::function<Result<PreparedTheme>()> theme_loader(const std::string& name_or_file) const;
    void poll_themes(std::string& setting);
    void promote_candidate();
    void take_theme(Result<PreparedTheme> loaded);
    void take_mode(Result<ModeLoad> loaded, LiveMode& mode);
    void report_unused_pieces();

    AppFolders folders_;
    std::string chosen_;
    std::string setting_;       ///< As it was after the last poll.
    std::string good_setting_;  ///< Restored after a choice fails.
    std::shared_ptr<InUse> in_use_;
    std::weak_ptr<LiveMode> mode_;

    ReloadResult pending_;
    std::vector<Diagnostic> reported_for_theme_;
    std::vector<Diagnostic> reported_for_candidate_;
    std::vector<Diagnostic> reported_for_mode_;
    std::optional<std::vector<std::string>> reported_notes_;
    std::optional<std::vector<UnusedPiece>> unused_pieces_;  ///< Of the theme that was just applied.
    std::vector<Diagnostic> reported_for_pieces_;

    Reloader<PreparedTheme> theme_;
    Reloader<PreparedTheme> candidate_;
    Reloader<ModeLoad> mode_file_;
};

}  // namespace skewfall::game
