#include <algorithm>
#include <mutex>
#include <utility>

#include <skewfall/core/utf8.hpp>
#include <skewfall/render/renderer.hpp>
#include <support/file_tree.hpp>
#include <support/words.hpp>

#include <game/app/live_art.hpp>
#include <game/board/block_clip_table.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/replay/record.hpp>
#include <game/storage/settings.hpp>

namespace skewfall::game {
namespace {

PreparedTheme prepare_theme(std::shared_ptr<const Theme> theme, const GameFile* mode) {
    auto art = std::make_shared<ThemeArt>(*theme);
    if (mode != nullptr) static_cast<void>(BlockClipTable{*art, *mode});
    prepare_to_draw(art->art());
    return {std::move(theme), std::move(art)};
}

bool has_own_art(const GameFile& file) {
    return std::ranges::any_of(file.figures, [](const FigureArt& figure) {
        return std::ranges::any_of(figure.blocks,
                                   [](const BlockArt& block) { return block.idle || block.shine || block.clear; });
    });
}

/// Whether one file's art fits the other's blocks.
bool has_same_blocks(const GameFile& file, const GameFile& other) {
    const auto count = [](const FigureArt& figure) { return figure.blocks.size(); };
    return std::ranges::equal(file.figures, other.figures, {}, count, count);
}

/// Appends `problems` to `out`, unless they are the ones that were `reported` last.
void report_once(const std::vector<Diagnostic>& problems, std::vector<Diagnostic>& reported,
                 std::vector<Diagnostic>& out) {
    if (std::exchange(reported, problems) != problems) out.insert(out.end(), problems.begin(), problems.end());
}

}  // namespace

/// The theme and the mode share one atlas, so the thread that loads either needs the other.
struct LiveArt::InUse {
    std::mutex mutex;  ///< Only the main thread writes, so it reads without locking.
    std::shared_ptr<const Theme> theme;
    std::shared_ptr<const GameFile> mode;

    template <class T> T get(T InUse::* member) {
        const std::scoped_lock lock{mutex};
        return this->*member;
    }
    template <class T> void set(T InUse::* member, T value) {
        const std::scoped_lock lock{mutex};
        (this->*member).swap(value);
    }
};

LiveArt::LiveArt(AppFolders folders, const std::string& setting)
    : folders_{std::move(folders)},
      chosen_{setting},
      setting_{setting},
      good_setting_{setting},
      in_use_{std::make_shared<InUse>()} {}

void LiveArt::set_wake(const std::function<void()>& wake) {
    theme_.set_wake(wake);
    candidate_.set_wake(wake);
    mode_file_.set_wake(wake);
}

void LiveArt::choose(const std::string& name_or_file) {
    chosen_ = name_or_file;
    reported_for_candidate_.clear();
    candidate_.open(theme_loader(chosen_));
}

void LiveArt::take_dropped(const std::filesystem::path& file) {
    if (!has_zip_extension(file) || !zip_holding(file)) {
        choose(utf8_of(file));
        return;
    }
    chosen_ = utf8_of(file);
    reported_for_candidate_.clear();
    candidate_.open([load = theme_loader(chosen_), folders = folders_, file]() -> Result<PreparedTheme> {
        Result<PreparedTheme> loaded = load();
        if (!loaded) return loaded;
        const Result<InstalledTheme> installed = install_theme(folders, file);
        if (installed) return PreparedTheme{.installed = *installed};
        // The theme can still be used where it is.
        std::vector<Diagnostic> warnings = loaded.diagnostics();
        warnings.push_back(installed.error());
        warnings.back().severity = Severity::warning;
        return {std::move(*loaded), std::move(warnings)};
    });
}

Result<Theme> LiveArt::wait(bool is_the_setting) {
    Result<PreparedTheme> loaded = candidate_.wait();
    if (loaded) {
        promote_candidate();
    } else if (is_the_setting) {
        pending_.notices = reported_for_candidate_ = loaded.diagnostics();
        theme_.open(theme_loader(Settings{}.theme));
        loaded = theme_.wait();
    }
    if (!loaded) return loaded.diagnostics();
    Theme theme = *loaded->theme;
    if (is_the_setting) reported_notes_ = theme.notes;  // They were shown when the theme was chosen.
    take_theme(std::move(loaded));
    return theme;
}

std::shared_ptr<LiveMode> LiveArt::watch_mode(std::shared_ptr<const GameFile> file) {
    auto mode = std::make_shared<LiveMode>(LiveMode{*file, file});
    mode_ = mode;
    reported_for_mode_.clear();
    pending_.errors.emplace();
    if (file->source.empty()) mode_file_.close();
    else
        mode_file_.open([source = file->source, in_use = in_use_]() -> Result<ModeLoad> {
            Result<GameFile> loaded = load_mode(source);
            if (!loaded) return loaded.diagnostics();
            ModeLoad load{std::make_shared<const GameFile>(std::move(*loaded))};
            if (auto theme = in_use->get(&InUse::theme); theme && has_own_art(*load.file))
                load.prepared = prepare_theme(std::move(theme), load.file.get());
            return {std::move(load), loaded.diagnostics()};
        });
    in_use_->set(&InUse::mode, std::move(file));
    return mode;
}

ReloadResult LiveArt::poll(std::string& setting) {
    // Unused pieces are reported one poll after their theme, because at startup no mode is in play before then.
    if (unused_pieces_ && !pending_.prepared) report_unused_pieces();
    if (setting != setting_ && !(setting == chosen_ && choosing())) choose(setting);
    poll_themes(setting);
    setting_ = setting;

    if (const std::shared_ptr<LiveMode> mode = mode_.lock()) {
        const bool first = mode_file_.opening();
        if (std::optional<Result<ModeLoad>> saved = mode_file_.poll()) {
            if (first && *saved) reported_for_mode_ = saved->diagnostics();  // Already reported when the game began.
            take_mode(std::move(*saved), *mode);
        }
    } else if (in_use_->mode) {
        mode_file_.close();
        in_use_->set(&InUse::mode, {});
        pending_.errors.emplace();
    }

    if (pending_.errors) {
        for (const auto* problems : {&theme_.problems(), &mode_file_.problems()})
            std::ranges::copy_if(*problems, std::back_inserter(*pending_.errors),
                                 [](const Diagnostic& problem) { return problem.severity == Severity::error; });
    }
    return std::exchange(pending_, {});
}

void LiveArt::poll_themes(std::string& setting) {
    std::optional<Result<PreparedTheme>> loaded = candidate_.poll();
    if (loaded && *loaded && (*loaded)->installed) {
        pending_.installed = (*loaded)->installed->note;
        choose((*loaded)->installed->name);
    } else if (loaded && *loaded) {
        promote_candidate();
        setting = good_setting_ = chosen_;
        take_theme(std::move(*loaded));
    } else if (loaded) {
        setting = good_setting_;
        report_once(loaded->diagnostics(), reported_for_candidate_, pending_.notices);
    } else if (std::optional<Result<PreparedTheme>> saved = theme_.poll()) {
        take_theme(std::move(*saved));
    }
}

std::function<Result<PreparedTheme>()> LiveArt::theme_loader(const std::string& name_or_file) const {
    return [named = NamedTheme{folders_, name_or_file}, folders = folders_,
            in_use = in_use_]() mutable -> Result<PreparedTheme> {
        Result<Theme> theme = named.load();
        if (!theme) return theme.diagnostics();
        PreparedTheme prepared =
            prepare_theme(std::make_shared<const Theme>(std::move(*theme)), in_use->get(&InUse::mode).get());
        prepared.city = City{prepared.theme->colors};
        prepared.unused_pieces = unused_pieces(*prepared.theme, folders);
        return {std::move(prepared), theme.diagnostics()};
    };
}

void LiveArt::promote_candidate() {
    std::swap(theme_, candidate_);
    candidate_.close();
    reported_for_theme_.clear();
    reported_for_pieces_.clear();
    reported_notes_.reset();
}

void LiveArt::take_theme(Result<PreparedTheme> loaded) {
    pending_.errors.emplace();
    report_once(loaded.diagnostics(), reported_for_theme_, loaded ? pending_.notices : pending_.new_errors);
    if (!loaded) return;
    const std::vector<std::string>& notes = loaded->theme->notes;
    if (std::exchange(reported_notes_, notes) != notes) pending_.notes = notes;
    unused_pieces_ = loaded->unused_pieces;
    in_use_->set(&InUse::theme, loaded->theme);
    pending_.prepared = std::move(loaded).value();
    pending_.restyled = true;
}

void LiveArt::take_mode(Result<ModeLoad> loaded, LiveMode& mode) {
    pending_.errors.emplace();
    report_once(loaded.diagnostics(), reported_for_mode_, loaded ? pending_.notices : pending_.new_errors);
    if (!loaded) return;
    const GameFile& file = *loaded->file;
    pending_.new_rules = key_of(file.mode) != key_of(mode.latest->mode) && key_of(file.mode) != key_of(mode.shown.mode);
    mode.latest = loaded->file;
    if (!has_same_blocks(file, mode.shown)) return;
    mode.shown.figures = file.figures;
    mode.shown.block_size = file.block_size;
    in_use_->set(&InUse::mode, loaded->file);
    pending_.restyled = true;
    std::optional<PreparedTheme>& prepared = loaded->prepared;
    if (prepared && !pending_.prepared && prepared->theme == in_use_->theme) pending_.prepared = std::move(prepared);
}

void LiveArt::report_unused_pieces() {
    const auto is_in_play = [this](const UnusedPiece& piece) {
        const auto lower_name = [](const rules::Figure& figure) { return lower_case(figure.name); };
        return in_use_->mode && std::ranges::count(in_use_->mode->mode.figures, lower_case(piece.name), lower_name) > 0;
    };
    std::vector<Diagnostic> warnings;
    for (const UnusedPiece& piece : *unused_pieces_)
        if (!is_in_play(piece)) warnings.push_back(piece.warning);
    unused_pieces_.reset();
    report_once(warnings, reported_for_pieces_, pending_.notices);
}

}  // namespace skewfall::game
