#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include <support/child_process.hpp>

#include <game/protocol/messages.hpp>

namespace skewfall::protocol {

/// A running outside bot, and the limits on its time and output. When it breaks one, it is ended and the call throws
/// `rules::Forfeit`; nothing may be called after that.
class BotProcess {
public:
    using Clock = std::chrono::steady_clock;

    /// For each message that it owes.
    static constexpr std::chrono::seconds patience{5};
    /// Bytes on both of its streams, from one message that it owes to the next.
    static constexpr std::size_t most_printed = std::size_t{4} << 20U;

    /// Throws std::system_error if `program` cannot be started. `mode` must outlive this.
    BotProcess(const rules::Mode& mode, const std::string& program);
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;
    ~BotProcess();

    /// Sends a line that has no answer.
    void tell(std::string_view line);
    /// Sends a line that the bot must answer with a message of kind `answer`.
    void ask(std::string_view line, Kind answer);

    /// The kind of message that the bot owes, which at first is `info`.
    [[nodiscard]] std::optional<Kind> owed() const { return owed_; }
    /// Waits for that message, and ignores any others. Nothing if it is stopped first; the message is then still owed.
    [[nodiscard]] std::optional<Message> await(const std::stop_token& stop);

    /// Lets it think until `time`, or until stopped, and ignores what it says.
    void wait_until(Clock::time_point time, const std::stop_token& stop);

private:
    /// Reads for a short time, and returns the message that is owed if it came.
    std::optional<Message> listen(Clock::duration most);
    [[noreturn]] void fail(const std::string& reason);
    /// As `fail`, unless the program turns out to have exited, which is then the reason.
    [[noreturn]] void fail_or_exited(const std::string& reason);
    /// Gives the program a moment to close its output.
    void let_finish();
    void keep_messages(std::string_view text);

    const rules::Mode* mode_;
    ChildProcess child_;
    bool stopped_ = false;
    std::optional<Kind> owed_ = Kind::info;
    std::optional<Clock::time_point> deadline_;  ///< Set when the wait for `owed_` begins.
    std::size_t printed_ = 0;
    std::string unread_;    ///< Of its output.
    std::string messages_;  ///< The end of its standard error.
};

}  // namespace skewfall::protocol
