#include <algorithm>
#include <utility>

#include <skewfall/formats/detail/files.hpp>

#include <game/storage/replay_file.hpp>
#include <game/storage/scribe.hpp>

namespace skewfall::game {
namespace {

constexpr std::chrono::seconds retry_period{2};

Diagnostic unsaved(const std::filesystem::path& folder, const std::string& cause) {
    return {.file = folder,
            .message = "the game could not be saved: " + cause,
            .remedy = "make room there, or make it writable; saving is tried again until you quit"};
}

}  // namespace

Scribe::~Scribe() {
    flush();
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Scribe::write(const Replay& replay, Fate fate) {
    const std::scoped_lock lock{mutex_};
    Job& job = jobs_[replay.file_name];
    job.replay.inputs.reserve(replay.inputs.capacity());
    job.replay = replay;
    if (std::exchange(job.fate, fate) != fate) job.failure.reset();
    ++job.asked;
    changed_.notify_all();
}

bool Scribe::claim(const std::string& file_name) {
    const std::scoped_lock lock{mutex_};
    if (claims_.contains(file_name)) return true;
    std::optional<Claim> claim = Claim::on(folders_.unfinished / detail::path_from_utf8(file_name));
    return claim && claims_.emplace(file_name, std::move(*claim)).second;
}

void Scribe::release(const std::string& file_name) {
    const std::scoped_lock lock{mutex_};
    claims_.erase(file_name);
}

std::optional<Replay> Scribe::unwritten(const std::string& file_name) const {
    const std::scoped_lock lock{mutex_};
    const auto entry = jobs_.find(file_name);
    return entry == jobs_.end() ? std::nullopt : std::optional{entry->second.replay};
}

void Scribe::flush() {
    std::unique_lock lock{mutex_};
    retry_failures();
    changed_.notify_all();
    changed_.wait(lock, [this] { return !has_untried(); });
    failures_.clear();
    for (const auto& [name, job] : jobs_)
        if (job.failure) failures_.push_back(*job.failure);
}

bool Scribe::busy() const {
    const std::scoped_lock lock{mutex_};
    return has_untried() || !failures_.empty();
}

std::vector<Diagnostic> Scribe::take_failures() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(failures_, {});
}

void Scribe::work() {
    std::unique_lock lock{mutex_};
    const auto wanted = [this] { return stopping_ || has_untried(); };
    while (!stopping_) {
        for (auto entry = jobs_.begin(); entry != jobs_.end();)
            entry = entry->second.tried == entry->second.asked ? std::next(entry) : attempt(entry, lock);
        changed_.notify_all();
        if (!has_failed()) changed_.wait(lock, wanted);
        else if (!changed_.wait_for(lock, retry_period, wanted)) retry_failures();
    }
}

Scribe::Jobs::iterator Scribe::attempt(Jobs::iterator entry, std::unique_lock<std::mutex>& lock) {
    Job& job = entry->second;  // Only this thread erases jobs.
    const Job asked = job;
    lock.unlock();
    const std::optional<Diagnostic> failure = store(asked.replay, asked.fate);
    lock.lock();

    if (failure && !job.failure) failures_.push_back(*failure);
    job.failure = failure;
    job.tried = asked.asked;
    if (failure || job.tried != job.asked || job.fate == Fate::playing) return std::next(entry);
    claims_.erase(entry->first);
    return jobs_.erase(entry);
}

std::optional<Diagnostic> Scribe::store(const Replay& replay, Fate fate) {
    const std::filesystem::path name = detail::path_from_utf8(replay.file_name);
    const std::filesystem::path& folder = fate == Fate::finished ? folders_.finished : folders_.unfinished;
    std::error_code failure;
    if (fate != Fate::discarded) {
        std::filesystem::create_directories(folder, failure);
        if (failure) return unsaved(folder, "cannot make the folder: " + failure.message());
        // A continued game was claimed when it was taken, and no other program knows a new one's name.
        if (fate == Fate::playing) static_cast<void>(claim(replay.file_name));
        try {
            detail::write_file(folder / name, encode_replay(replay), {}, folders_.data);
        } catch (const Error& error) {
            return unsaved(folder, error.diagnostic().message);
        }
    }
    if (fate == Fate::finished || fate == Fate::discarded) std::filesystem::remove(folders_.unfinished / name, failure);
    return std::nullopt;
}

void Scribe::retry_failures() {
    for (auto& [name, job] : jobs_)
        if (job.failure) ++job.asked;
}

bool Scribe::has_failed() const {
    return std::ranges::any_of(jobs_, [](const auto& entry) { return entry.second.failure.has_value(); });
}

bool Scribe::has_untried() const {
    return std::ranges::any_of(jobs_, [](const auto& entry) { return entry.second.tried != entry.second.asked; });
}

}  // namespace skewfall::game
