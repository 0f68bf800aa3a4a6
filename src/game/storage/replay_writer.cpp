#include <algorithm>
#include <utility>

#include <support/files.hpp>

#include <game/replay/replay_file.hpp>
#include <game/storage/replay_writer.hpp>

namespace skewfall::game {
namespace {

constexpr std::chrono::seconds retry_period{2};

Diagnostic unsaved(const std::filesystem::path& folder, const std::string& cause) {
    return {.file = folder,
            .message = "the game could not be saved: " + cause,
            .remedy = "make room there, or make it writable; saving is tried again until you quit"};
}

}  // namespace

ReplayWriter::~ReplayWriter() {
    flush();
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void ReplayWriter::write(const Replay& replay, SaveState state) {
    const std::scoped_lock lock{mutex_};
    Job& job = jobs_[replay.file_name];
    if (auto* game = std::get_if<Replay>(&job.replay)) game->inputs.reserve(replay.inputs.capacity());
    job.replay = replay;
    ask(job, state);
}

void ReplayWriter::write(const MatchReplay& match) {
    const std::scoped_lock lock{mutex_};
    Job& job = jobs_[match.file_name];
    job.replay = match;
    ask(job, SaveState::finished);
}

void ReplayWriter::remove(const std::string& file_name, SaveState state) {
    const std::scoped_lock lock{mutex_};
    ask(jobs_[file_name], state);
}

void ReplayWriter::ask(Job& job, SaveState state) {
    if (std::exchange(job.state, state) != state) job.failure.reset();
    ++job.asked;
    changed_.notify_all();
}

bool ReplayWriter::lock_game(const std::string& file_name) {
    const std::scoped_lock lock{mutex_};
    if (locks_.contains(file_name)) return true;
    std::optional<FileLock> file_lock = FileLock::on(folders_.unfinished / path_from_utf8(file_name));
    return file_lock && locks_.emplace(file_name, std::move(*file_lock)).second;
}

void ReplayWriter::release(const std::string& file_name) {
    const std::scoped_lock lock{mutex_};
    locks_.erase(file_name);
}

std::optional<AnyReplay> ReplayWriter::unwritten(const std::string& file_name) const {
    const std::scoped_lock lock{mutex_};
    const auto entry = jobs_.find(file_name);
    return entry == jobs_.end() ? std::nullopt : std::optional{entry->second.replay};
}

void ReplayWriter::flush() {
    std::unique_lock lock{mutex_};
    retry_failures();
    changed_.notify_all();
    changed_.wait(lock, [this] { return !has_untried(); });
    failures_.clear();
    for (const auto& [name, job] : jobs_)
        if (job.failure) failures_.push_back(*job.failure);
}

bool ReplayWriter::busy() const {
    const std::scoped_lock lock{mutex_};
    return has_untried() || !failures_.empty();
}

std::vector<Diagnostic> ReplayWriter::take_failures() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(failures_, {});
}

void ReplayWriter::work() {
    std::unique_lock lock{mutex_};
    const auto wanted = [this] { return stopping_ || has_untried(); };
    while (!stopping_) {
        for (auto entry = jobs_.begin(); entry != jobs_.end();)
            entry = entry->second.tried == entry->second.asked ? std::next(entry) : attempt(entry, lock);
        changed_.notify_all();
        const auto has_failed = [](const auto& entry) { return entry.second.failure.has_value(); };
        if (std::ranges::none_of(jobs_, has_failed)) changed_.wait(lock, wanted);
        else if (!changed_.wait_for(lock, retry_period, wanted)) retry_failures();
    }
}

ReplayWriter::Jobs::iterator ReplayWriter::attempt(Jobs::iterator entry, std::unique_lock<std::mutex>& lock) {
    Job& job = entry->second;  // Only this thread erases jobs.
    const Job asked = job;
    lock.unlock();
    const std::optional<Diagnostic> failure = store(entry->first, asked);
    lock.lock();

    if (failure && !job.failure) failures_.push_back(*failure);
    job.failure = failure;
    job.tried = asked.asked;
    if (failure || job.tried != job.asked || job.state == SaveState::playing) return std::next(entry);
    locks_.erase(entry->first);
    return jobs_.erase(entry);
}

std::optional<Diagnostic> ReplayWriter::store(const std::string& file_name, const Job& job) {
    const SaveState state = job.state;
    const std::filesystem::path name = path_from_utf8(file_name);
    const std::filesystem::path& folder = state == SaveState::finished ? folders_.finished : folders_.unfinished;
    std::error_code failure;
    if (state == SaveState::deleted) {
        std::filesystem::remove(folders_.finished / name, failure);
        if (failure)
            return Diagnostic{.file = folders_.finished / name,
                              .message = "the game could not be deleted: " + failure.message(),
                              .remedy = "make its folder writable"};
    } else if (state != SaveState::discarded) {
        std::filesystem::create_directories(folder, failure);
        if (failure) return unsaved(folder, "cannot make the folder: " + failure.message());
        // `Archive::take` has locked a continued game, and no other program knows a new game's name.
        if (state == SaveState::playing) static_cast<void>(lock_game(file_name));
        try {
            const auto encode = [](const auto& replay) { return encode_replay(replay); };
            write_file(folder / name, std::visit(encode, job.replay), {}, folders_.data);
        } catch (const Error& error) {
            return unsaved(folder, error.diagnostic().message);
        }
    }
    if (state != SaveState::playing && state != SaveState::kept)
        std::filesystem::remove(folders_.unfinished / name, failure);
    return std::nullopt;
}

void ReplayWriter::retry_failures() {
    for (auto& [name, job] : jobs_)
        if (job.failure) ++job.asked;
}

bool ReplayWriter::has_untried() const {
    return std::ranges::any_of(jobs_, [](const auto& entry) { return entry.second.tried != entry.second.asked; });
}

}  // namespace skewfall::game
