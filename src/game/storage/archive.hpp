#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <map>
#include <span>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/replay/record.hpp>
#include <game/storage/replay_writer.hpp>

namespace skewfall::game {

/// A player's games, finished and not. Other threads read the finished games and write all games. Call it from one
/// thread at a time. `Autosave` makes the calls that a game in play needs.
class Archive {
public:
    /// `folder` is the user's data folder. It is made when there is something to write.
    explicit Archive(const std::filesystem::path& folder);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    /// Waits for pending writes.
    ~Archive();

    /// Call it once a frame. It collects the history once that has been read, and returns each problem once: a damaged
    /// file as a warning, and a failed write as an error. Failed writes are retried until they work.
    [[nodiscard]] std::vector<Diagnostic> poll();
    /// Whether `poll` will soon have more.
    [[nodiscard]] bool busy() const { return reading() || writer_.busy(); }
    /// Whether older games are still missing from `history` and `best`.
    [[nodiscard]] bool reading() const { return reading_.valid(); }
    void finish_reading();
    /// Waits until every write is done or has failed once more, then polls. Call it before exit: it repeats the
    /// failures that remain, as those games are about to be lost.
    [[nodiscard]] std::vector<Diagnostic> flush();

    /// The finished games, latest first. `history`, `kept` and `best` are valid until the next non-const call.
    [[nodiscard]] std::span<const Record> history() const { return history_; }
    /// The games that can be continued, latest first.
    [[nodiscard]] std::span<const Record> kept() const { return kept_; }
    /// Null if no game of exactly this mode counts. It encodes the mode, so do not ask on every frame.
    [[nodiscard]] const Record* best(const rules::Mode& mode) const;
    [[nodiscard]] bool is_best(const Record& record) const;

    /// Any thread may call this and `load`.
    Result<AnyReplay> load_any(const Record& record) const;
    /// Fails for a match.
    Result<Replay> load(const Record& record) const;
    /// Locks and loads one of `kept`, to make a Session of. The game leaves the list even on failure.
    Result<Replay> take(const Record& record);

    /// Stores a game in play, in case the program is killed.
    void checkpoint(const Replay& replay);
    /// Adds an unfinished game to `kept`.
    void keep(const Replay& replay);
    /// Adds a game to the history, and removes its checkpoint.
    void save(const Replay& replay);
    /// Adds a match to the history, in place of any earlier state of it. A match with no round is not stored.
    void save(const MatchReplay& match);
    /// Removes the checkpoint of a game that the player gave up.
    void discard(const Replay& replay);
    /// Deletes a game of `history` or `kept`, and its file. The next best takes the place of a best. A failure comes
    /// out of `poll`.
    void remove(const Record& record);

private:
    struct Listing {
        std::vector<Record> records;
        std::vector<Diagnostic> problems;
    };

    [[nodiscard]] Listing read_listing(const std::filesystem::path& folder) const;
    void read_kept();
    void rank(const Record& record);

    ReplayFolders folders_;
    ReplayWriter writer_;
    std::vector<Record> history_;
    std::vector<Record> kept_;
    std::map<std::uint64_t, Record> bests_;  ///< By `Record::mode_key`.
    std::vector<Diagnostic> problems_;
    std::atomic<bool> stop_reading_ = false;
    std::future<Listing> reading_;
};

}  // namespace skewfall::game
