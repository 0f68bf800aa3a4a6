#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

#include <game/replay/match_replay.hpp>
#include <game/storage/file_lock.hpp>

namespace skewfall::game {

/// Where games are stored. A game has the same file name in both folders.
struct ReplayFolders {
    std::filesystem::path data;
    std::filesystem::path finished = data / "replays";
    std::filesystem::path unfinished = data / "unfinished";
};

/// Writes games to disk on its own thread, and retries writes that fail.
class ReplayWriter {
public:
    enum class SaveState : std::uint8_t { playing, kept, finished, discarded, deleted };

    explicit ReplayWriter(ReplayFolders folders) : folders_{std::move(folders)}, thread_{[this] { work(); }} {}
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;
    /// Flushes first.
    ~ReplayWriter();

    /// Replaces any pending write of the same game. For a game in play, it seldom allocates.
    void write(const Replay& replay, SaveState state);
    /// A match is only ever stored as finished.
    void write(const MatchReplay& match);
    /// Replaces any pending write of that game. `state` is `discarded` for an unfinished game, and otherwise `deleted`.
    void remove(const std::string& file_name, SaveState state);
    /// Locks the unfinished game of that name until it leaves play. False if another program has locked it.
    [[nodiscard]] bool lock_game(const std::string& file_name);
    void release(const std::string& file_name);
    /// The game of that name, if the disk does not have its latest state yet.
    [[nodiscard]] std::optional<AnyReplay> unwritten(const std::string& file_name) const;

    /// Waits until every write is done or has failed once more. `take_failures` then gives those that remain.
    void flush();
    /// Whether a write is waiting for its first try.
    [[nodiscard]] bool busy() const;
    [[nodiscard]] std::vector<Diagnostic> take_failures();

private:
    struct Job {
        AnyReplay replay;
        SaveState state = SaveState::playing;
        std::uint64_t asked = 0;  ///< The number of calls to `write`.
        std::uint64_t tried = 0;  ///< The value of `asked` at the last attempt.
        std::optional<Diagnostic> failure;
    };
    using Jobs = std::map<std::string, Job>;

    void work();
    /// Does a job with the mutex unlocked, and returns the next.
    Jobs::iterator attempt(Jobs::iterator entry, std::unique_lock<std::mutex>& lock);
    [[nodiscard]] std::optional<Diagnostic> store(const std::string& file_name, const Job& job);
    /// Call it with the mutex locked.
    void ask(Job& job, SaveState state);
    void retry_failures();
    [[nodiscard]] bool has_untried() const;

    const ReplayFolders folders_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Jobs jobs_;  ///< By file name, as are the locks.
    std::map<std::string, FileLock> locks_;
    std::vector<Diagnostic> failures_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace skewfall::game
