#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include <support/files.hpp>

#include <game/replay/replay_file.hpp>
#include <game/storage/archive.hpp>

namespace skewfall::game {
namespace {

bool is_later(const Record& record, const Record& other) {
    return std::tie(other.date, other.file) < std::tie(record.date, record.file);
}

void insert_sorted(std::vector<Record>& records, const Record& record) {
    records.insert(std::ranges::upper_bound(records, record, is_later), record);
}

void insert_or_replace(std::vector<Record>& records, const Record& record) {
    std::erase_if(records, [&record](const Record& other) { return other.file.native() == record.file.native(); });
    insert_sorted(records, record);
}

using Bests = std::map<decltype(Record::mode_key), Record>;

/// A record comes from a file's header alone. A new best is read whole, so that a damaged game is never a best.
Result<Record> verified_if_best(Record record, Bests& bests) {
    const auto best = bests.find(record.mode_key);
    if (!counts(record) || (best != bests.end() && !beats(record, best->second))) return record;
    if (const Result<Replay> whole = load_replay(record.file); !whole) return whole.error();
    bests.insert_or_assign(record.mode_key, record);
    return record;
}

}  // namespace

Archive::Archive(const std::filesystem::path& folder)
    : folders_{folder}, writer_{folders_}, reading_{std::async(std::launch::async, [this] {
          remove_stale_temporary_files(folders_.data);
          return read_listing(folders_.finished);
      })} {
    read_kept();
}

Archive::~Archive() { stop_reading_ = true; }

Archive::Listing Archive::read_listing(const std::filesystem::path& folder) const {
    Listing listing;
    Bests bests;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{folder, failure}; entry != decltype(entry){} && !stop_reading_;
         entry.increment(failure)) {
        const bool hidden = utf8_of(entry->path().filename()).starts_with('.');  // File managers create these.
        if (hidden || FileLock::is_lock_file(entry->path())) continue;
        Result<Record> record = load_record(entry->path());
        if (record && folder == folders_.finished) record = verified_if_best(std::move(record).value(), bests);
        if (record) listing.records.push_back(std::move(*record));
        else listing.problems.push_back(record.error());
    }
    if (failure && failure != std::errc::no_such_file_or_directory)
        listing.problems.push_back({.file = folder, .message = "cannot read the folder: " + failure.message()});
    for (Diagnostic& problem : listing.problems) problem.severity = Severity::warning;
    std::ranges::sort(listing.records, is_later);
    return listing;
}

void Archive::read_kept() {
    Listing listing = read_listing(folders_.unfinished);
    problems_ = std::move(listing.problems);
    for (Record& record : listing.records) {
        // A kill just after a game was saved leaves its checkpoint behind.
        std::error_code ignored;
        const std::filesystem::path finished = folders_.finished / record.file.filename();
        if (std::filesystem::exists(finished, ignored) && load_replay(finished))
            std::filesystem::remove(record.file, ignored);
        else if (!record.match && !FileLock::is_taken(record.file)) kept_.push_back(std::move(record));
    }
}

void Archive::finish_reading() {
    if (!reading()) return;
    Listing listing = reading_.get();
    std::ranges::move(listing.problems, std::back_inserter(problems_));
    for (const Record& record : listing.records) rank(record);
    for (const Record& saved_meanwhile : std::exchange(history_, std::move(listing.records)))
        insert_or_replace(history_, saved_meanwhile);
}

std::vector<Diagnostic> Archive::poll() {
    if (reading() && reading_.wait_for(Milliseconds{0}) == std::future_status::ready) finish_reading();
    std::ranges::move(writer_.take_failures(), std::back_inserter(problems_));
    return std::exchange(problems_, {});
}

std::vector<Diagnostic> Archive::flush() {
    writer_.flush();
    return poll();
}

void Archive::rank(const Record& record) {
    if (!counts(record)) return;
    Record& best = bests_.try_emplace(record.mode_key, record).first->second;
    if (beats(record, best)) best = record;
}

const Record* Archive::best(const rules::Mode& mode) const {
    const auto entry = bests_.find(key_of(mode));
    return entry == bests_.end() ? nullptr : &entry->second;
}

bool Archive::is_best(const Record& record) const {
    const auto entry = bests_.find(record.mode_key);
    return entry != bests_.end() && entry->second.file == record.file;
}

Result<AnyReplay> Archive::load_any(const Record& record) const {
    if (std::optional<AnyReplay> replay = writer_.unwritten(utf8_of(record.file.filename()))) return *replay;
    return load_any_replay(record.file);
}

Result<Replay> Archive::load(const Record& record) const { return solo_game(load_any(record), record.file); }

Result<Replay> Archive::take(const Record& record) {
    const Record taken = record;  // NOLINT(performance-unnecessary-copy-initialization): it may be in the list.
    std::erase(kept_, taken);
    const std::string name = utf8_of(taken.file.filename());
    const std::optional<AnyReplay> replay = writer_.unwritten(name);
    // Otherwise the writer would release the lock after writing.
    if (const auto* game = replay ? std::get_if<Replay>(&*replay) : nullptr) checkpoint(*game);

    std::error_code ignored;
    if (writer_.lock_game(name) && (replay || std::filesystem::exists(taken.file, ignored))) {
        Result<Replay> loaded = load(taken);
        if (!loaded) writer_.release(name);
        return loaded;
    }
    writer_.release(name);
    return Diagnostic{.file = taken.file, .message = "that game has been continued in another window"};
}

void Archive::checkpoint(const Replay& replay) { writer_.write(replay, ReplayWriter::SaveState::playing); }

void Archive::keep(const Replay& replay) {
    writer_.write(replay, ReplayWriter::SaveState::kept);
    insert_sorted(kept_, record_of(replay, folders_.unfinished / path_from_utf8(replay.file_name)));
}

void Archive::save(const Replay& replay) {
    writer_.write(replay, ReplayWriter::SaveState::finished);
    const Record record = record_of(replay, folders_.finished / path_from_utf8(replay.file_name));
    insert_sorted(history_, record);
    rank(record);
}

void Archive::save(const MatchReplay& match) {
    if (match.rounds.empty()) return;
    writer_.write(match);
    insert_or_replace(history_, record_of(match, folders_.finished / path_from_utf8(match.file_name)));
}

void Archive::discard(const Replay& replay) { writer_.write(replay, ReplayWriter::SaveState::discarded); }

void Archive::remove(const Record& record) {
    const Record gone = record;  // NOLINT(performance-unnecessary-copy-initialization): it may be in a list.
    const std::string name = utf8_of(gone.file.filename());
    if (std::erase(kept_, gone) > 0) {
        if (writer_.lock_game(name)) writer_.remove(name, ReplayWriter::SaveState::discarded);
        else problems_.push_back({.file = gone.file, .message = "that game is being played in another window"});
        return;
    }
    finish_reading();
    if (std::erase(history_, gone) == 0) return;
    writer_.remove(name, ReplayWriter::SaveState::deleted);
    bests_.erase(gone.mode_key);
    for (const Record& other : history_)
        if (other.mode_key == gone.mode_key) rank(other);
}

}  // namespace skewfall::game
