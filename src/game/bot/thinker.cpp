#include <chrono>
#include <utility>

#include <game/bot/thinker.hpp>

namespace skewfall::rules {
namespace {

/// With no question for this long, the game is paused or over.
constexpr std::chrono::seconds idle_time{3};

}  // namespace

Thinker::Thinker(std::unique_ptr<Strategy> strategy)
    : strategy_{std::move(strategy)}, thread_{[this](const std::stop_token& ending) { run(ending); }} {}

Thinker::~Thinker() { abandon_.request_stop(); }

void Thinker::ask(Situation situation) {
    const std::scoped_lock lock{mutex_};
    std::exchange(abandon_, {}).request_stop();
    question_ = std::move(situation);
    answer_.reset();
    busy_ = true;
    asked_.notify_one();
}

std::optional<std::vector<Choice>> Thinker::take_answer() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(answer_, std::nullopt);
}

bool Thinker::busy() const {
    const std::scoped_lock lock{mutex_};
    return busy_ && !failure_;
}

std::optional<std::string> Thinker::failure() const {
    const std::scoped_lock lock{mutex_};
    return failure_;
}

void Thinker::run(const std::stop_token& ending) {
    try {
        answer_questions(ending);
    } catch (const std::exception& error) {
        const std::scoped_lock lock{mutex_};
        failure_ = error.what();
    }
}

void Thinker::answer_questions(const std::stop_token& ending) {
    while (!ending.stop_requested()) {
        std::unique_lock lock{mutex_};
        if (!asked_.wait_for(lock, ending, idle_time, [this] { return question_.has_value(); })) {
            lock.unlock();
            strategy_->rest();
            continue;
        }
        const Situation situation = std::exchange(question_, std::nullopt).value();
        const std::stop_token abandoned = abandon_.get_token();
        lock.unlock();
        std::vector<Choice> choices = strategy_->choose(situation, abandoned);
        lock.lock();
        if (abandoned.stop_requested()) continue;
        answer_ = std::move(choices);
        busy_ = false;
    }
}

}  // namespace skewfall::rules
