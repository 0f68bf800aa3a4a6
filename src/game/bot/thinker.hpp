#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <game/bot/strategy.hpp>

namespace skewfall::rules {

/// Runs a strategy on a thread of its own. Only the destructor waits for it.
class Thinker {
public:
    explicit Thinker(std::unique_ptr<Strategy> strategy);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    ~Thinker();

    /// Any earlier question is abandoned.
    void ask(Situation situation);
    /// The answer to the latest question, once it is ready, and only once.
    [[nodiscard]] std::optional<std::vector<Choice>> take_answer();
    /// Whether the latest question has neither an answer nor a failure yet.
    [[nodiscard]] bool busy() const;
    /// The message of what the strategy threw, after which it is not asked again.
    [[nodiscard]] std::optional<std::string> failure() const;

private:
    void run(const std::stop_token& ending);
    void answer_questions(const std::stop_token& ending);

    std::unique_ptr<Strategy> strategy_;
    mutable std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Situation> question_;  ///< Until the thread takes it.
    std::stop_source abandon_;           ///< Of the latest question.
    bool busy_ = false;
    std::optional<std::vector<Choice>> answer_;
    std::optional<std::string> failure_;
    std::jthread thread_;  ///< Last, since it uses the others.
};

}  // namespace skewfall::rules
