#include <algorithm>
#include <mutex>
#include <utility>

#include <skewfall/render/renderer.hpp>
#include <support/words.hpp>

#include <game/app/live_art.hpp>
#include <game/board/block_clip_table.hpp>
#include <game/board/skyline.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/replay/replay_file.hpp>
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

/// Whether the art of one can go on the blocks of the other.
bool has_same_blocks(const GameFile& file, const GameFile& other) {
    const auto count = [](const FigureArt& figure) { return figure.blocks.size(); };
    return std::ranges::equal(file.figures, other.figures, {}, count, count);
}

void append_to(std::vector<Diagnostic>& all, const std::vector<Diagnostic>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

/// The theme and the mode share one atlas, so the thread that loads either needs the other.
class LiveArt::ThemeInUse {
public:
    template <class T> class Slot {
    public:
        [[nodiscard]] std::shared_ptr<const T> get() const {
            const std::scoped_lock lock{mutex_};
            return value_;
        }
        void set(std::shared_ptr<const T> value) {
            const std::scoped_lock lock{mutex_};
            value_.swap(value);
        }

    private:
        mutable std::mutex mutex_;
        std::shared_ptr<const T> value_;
    };

    Slot<Theme> theme;
    Slot<GameFile> mode;
};

LiveArt::LiveArt(AppFolders folders, const std::string& setting)
    : folders_{std::move(folders)},
      chosen_{setting},
      setting_{setting},
      good_setting_{setting},
      in_use_{std::make_shared<ThemeInUse>()} {}

void LiveArt::set_wake(const std::function<void()>& wake) {
    theme_.set_wake(wake);
    candidate_.set_wake(wake);
    mode_file_.set_wake(wake);
}

void LiveArt::choose(const std::string& name_or_file) {
    chosen_ = name_or_file;
    told_of_candidate_.clear();
    candidate_.open(theme_load(chosen_));
}

Result<Theme> LiveArt::wait(bool is_the_setting) {
    Result<PreparedTheme> loaded = candidate_.wait();
    if (loaded) {
        promote_candidate();
    } else if (is_the_setting) {
        news_.passing = told_of_candidate_ = loaded.diagnostics();
        theme_.open(theme_load(Settings{}.theme));
        loaded = theme_.wait();
    }
    if (!loaded) return loaded.diagnostics();
    Theme theme = *loaded->theme;
    if (is_the_setting) told_notes_ = theme.notes;  // They were heard when it was chosen.
    take_theme(std::move(loaded));
    return theme;
}

std::shared_ptr<LiveMode> LiveArt::watch_mode(std::shared_ptr<const GameFile> file) {
    auto mode = std::make_shared<LiveMode>(LiveMode{*file, file});
    mode_ = mode;
    mode_watched_ = true;
    told_of_mode_.clear();
    news_.errors.emplace();
    if (file->source.empty()) mode_file_.close();
    else
        mode_file_.open([source = file->source, in_use = in_use_]() -> Result<ModeLoad> {
            Result<GameFile> loaded = load_mode(source);
            if (!loaded) return loaded.diagnostics();
            ModeLoad load{std::make_shared<const GameFile>(std::move(*loaded))};
            if (auto theme = in_use->theme.get(); theme && has_own_art(*load.file))
                load.prepared = prepare_theme(std::move(theme), load.file.get());
            return {std::move(load), loaded.diagnostics()};
        });
    in_use_->mode.set(std::move(file));
    return mode;
}

ReloadResult LiveArt::poll(std::string& setting) {
    // This waits for the poll after the one that hands over the theme: at the start, no mode is in play until then.
    if (unused_pieces_ && !news_.prepared) tell_of_unused_pieces();
    if (setting != setting_ && !(setting == chosen_ && choosing())) choose(setting);
    if (std::optional<Result<PreparedTheme>> loaded = candidate_.poll(); loaded && *loaded) {
        promote_candidate();
        setting = good_setting_ = chosen_;
        take_theme(std::move(*loaded));
    } else if (loaded) {
        setting = good_setting_;
        if (std::exchange(told_of_candidate_, loaded->diagnostics()) != loaded->diagnostics())
            append_to(news_.passing, loaded->diagnostics());
    } else if (std::optional<Result<PreparedTheme>> saved = theme_.poll()) {
        take_theme(std::move(*saved));
    }
    setting_ = setting;

    if (const std::shared_ptr<LiveMode> mode = mode_.lock()) {
        const bool first = mode_file_.opening();
        if (std::optional<Result<ModeLoad>> saved = mode_file_.poll()) {
            if (first && *saved) told_of_mode_ = saved->diagnostics();  // Whoever began the game has told them.
            take_mode(std::move(*saved), *mode);
        }
    } else if (std::exchange(mode_watched_, false)) {
        mode_file_.close();
        in_use_->mode.set(nullptr);
        news_.errors.emplace();
    }

    if (news_.errors) {
        for (const auto* problems : {&theme_.problems(), &mode_file_.problems()})
            std::ranges::copy_if(*problems, std::back_inserter(*news_.errors),
                                 [](const Diagnostic& problem) { return problem.severity == Severity::error; });
    }
    return std::exchange(news_, {});
}

std::function<Result<PreparedTheme>()> LiveArt::theme_load(const std::string& name_or_file) const {
    return [named = NamedTheme{folders_, name_or_file}, folders = folders_,
            in_use = in_use_]() mutable -> Result<PreparedTheme> {
        Result<Theme> theme = named.load();
        if (!theme) return theme.diagnostics();
        PreparedTheme prepared =
            prepare_theme(std::make_shared<const Theme>(std::move(*theme)), in_use->mode.get().get());
        prepared.city = build_skyline(prepared.theme->colors);
        prepared.unused_pieces = unused_pieces(*prepared.theme, folders);
        return {std::move(prepared), theme.diagnostics()};
    };
}

void LiveArt::promote_candidate() {
    std::swap(theme_, candidate_);
    candidate_.close();
    told_of_theme_.clear();
    told_of_pieces_.clear();
    told_notes_.reset();
}

void LiveArt::take_theme(Result<PreparedTheme> loaded) {
    tell(loaded.diagnostics(), told_of_theme_);
    if (!loaded) return;
    const std::vector<std::string>& notes = loaded->theme->notes;
    if (std::exchange(told_notes_, notes) != notes) news_.notes = notes;
    unused_pieces_ = loaded->unused_pieces;
    in_use_->theme.set(loaded->theme);
    news_.prepared = std::move(loaded).value();
    news_.restyled = true;
}

void LiveArt::take_mode(Result<ModeLoad> loaded, LiveMode& mode) {
    tell(loaded.diagnostics(), told_of_mode_);
    if (!loaded) return;
    const GameFile& file = *loaded->file;
    news_.new_rules = key_of(file.mode) != key_of(mode.latest->mode) && key_of(file.mode) != key_of(mode.shown.mode);
    mode.latest = loaded->file;
    if (!has_same_blocks(file, mode.shown)) return;
    mode.shown.figures = file.figures;
    mode.shown.block_size = file.block_size;
    in_use_->mode.set(loaded->file);
    news_.restyled = true;
    std::optional<PreparedTheme>& prepared = loaded->prepared;
    if (prepared && !news_.prepared && prepared->theme == in_use_->theme.get()) news_.prepared = std::move(prepared);
}

void LiveArt::tell_of_unused_pieces() {
    const std::shared_ptr<const GameFile> in_play = in_use_->mode.get();
    const auto is_in_play = [&in_play](const UnusedPiece& piece) {
        return in_play && std::ranges::any_of(in_play->mode.figures, [&piece](const rules::Figure& figure) {
                   return lower_case(figure.name) == lower_case(piece.name);
               });
    };
    std::vector<Diagnostic> warnings;
    for (const UnusedPiece& piece : *unused_pieces_)
        if (!is_in_play(piece)) warnings.push_back(piece.warning);
    unused_pieces_.reset();
    if (std::exchange(told_of_pieces_, warnings) != warnings) append_to(news_.passing, warnings);
}

void LiveArt::tell(const std::vector<Diagnostic>& problems, std::vector<Diagnostic>& told) {
    news_.errors.emplace();
    if (std::exchange(told, problems) != problems)
        append_to(has_error(problems) ? news_.lasting : news_.passing, problems);
}

}  // namespace skewfall::game
