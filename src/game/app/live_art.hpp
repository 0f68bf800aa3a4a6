#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/reload/reloader.hpp>
#include <support/app_folders.hpp>

#include <game/catalogue/piece_names.hpp>
#include <game/modes/mode_file.hpp>
#include <game/theme/theme.hpp>

namespace skewfall::game {

class ThemeArt;

/// A theme with all that is slow to make from it, so that putting it on costs a frame next to nothing.
struct PreparedTheme {
    std::shared_ptr<const Theme> theme;
    std::shared_ptr<ThemeArt> art;  ///< With the art of the mode in play too.
    std::optional<Scene> city;      ///< In the theme's colours. None if only the mode has changed.
    std::vector<UnusedPiece> unused_pieces;
};

/// The file of a game in play, kept up with its saves.
struct LiveMode {
    GameFile shown;                          ///< The rules that the game began with, and the latest art.
    std::shared_ptr<const GameFile> latest;  ///< For the next game.
};

/// What has come of the loads since the last frame.
struct ReloadResult {
    std::optional<PreparedTheme> prepared;
    bool restyled = false;               ///< Views are out of date, whether or not there is a dressing.
    std::vector<Diagnostic> notices;     ///< Warnings, and why a chosen theme was refused. Each is told once.
    std::vector<Diagnostic> new_errors;  ///< The same for errors in the art that is in use.
    std::optional<std::vector<std::string>> notes;  ///< If they have changed: how the theme was mapped.
    std::optional<std::vector<Diagnostic>> errors;  ///< If they may have changed: all that stand against it now.
    bool new_rules = false;                         ///< A save of the mode's file must wait for the next game.
};

/// Loads the theme and the mode's file in the background, and again as they are saved.
class LiveArt {
public:
    /// `setting` is the theme that the settings name. It loads nothing yet.
    LiveArt(AppFolders folders, const std::string& setting);

    /// `wake` is called on another thread when there is news.
    void set_wake(const std::function<void()>& wake);

    /// Starts on a theme, by its name or its file. The one in use stays until this loads. If it is refused it is still
    /// watched, and takes over once it is mended.
    void choose(const std::string& name_or_file);
    /// The last that was chosen, whether or not it loaded.
    [[nodiscard]] const std::string& chosen() const { return chosen_; }
    [[nodiscard]] bool choosing() const { return candidate_.opening(); }

    /// Waits for the first choice, which leaves the setting alone. If it `is_the_setting` and is bad, the default
    /// theme stands in for it. The rest of the news comes with the next `poll`.
    [[nodiscard]] Result<Theme> wait(bool is_the_setting);

    /// Follows `file` for as long as the result is kept, in place of any before it.
    [[nodiscard]] std::shared_ptr<LiveMode> watch_mode(std::shared_ptr<const GameFile> file);

    /// Call it once a frame. A change to `setting` is a choice. It then names the last choice that loaded.
    [[nodiscard]] ReloadResult poll(std::string& setting);

private:
    struct InUse;

    struct ModeLoad {
        std::shared_ptr<const GameFile> file;
        std::optional<PreparedTheme> prepared;  ///< If it has pictures of its own.
    };

    [[nodiscard]] std::function<Result<PreparedTheme>()> theme_loader(const std::string& name_or_file) const;
    void promote_candidate();
    void take_theme(Result<PreparedTheme> loaded);
    void take_mode(Result<ModeLoad> loaded, LiveMode& mode);
    void report_unused_pieces();

    AppFolders folders_;
    std::string chosen_;
    std::string setting_;       ///< As it was after the last poll.
    std::string good_setting_;  ///< What it goes back to after a refusal.
    std::shared_ptr<InUse> in_use_;
    std::weak_ptr<LiveMode> mode_;

    ReloadResult pending_;
    std::vector<Diagnostic> reported_for_theme_;
    std::vector<Diagnostic> reported_for_candidate_;
    std::vector<Diagnostic> reported_for_mode_;
    std::optional<std::vector<std::string>> reported_notes_;
    std::optional<std::vector<UnusedPiece>> unused_pieces_;  ///< Of a theme that has just been put on.
    std::vector<Diagnostic> reported_for_pieces_;

    Reloader<PreparedTheme> theme_;
    Reloader<PreparedTheme> candidate_;
    Reloader<ModeLoad> mode_file_;
};

}  // namespace skewfall::game
