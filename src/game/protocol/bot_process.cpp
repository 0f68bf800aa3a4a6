#include <algorithm>

#include <fmt/core.h>

#include <skewfall/core/utf8.hpp>
#include <support/words.hpp>

#include <game/protocol/bot_process.hpp>

namespace skewfall::protocol {
namespace {

/// How long a request to stop may go unnoticed.
constexpr std::chrono::milliseconds listening_time{10};
constexpr std::chrono::milliseconds finishing_time{100};
constexpr std::size_t kept_message_bytes = 200;

std::string_view duty_of(Kind owed) {
    if (owed == Kind::info) return "introduce itself with an info message";
    return owed == Kind::ready ? "answer the rules" : "suggest a move";
}

}  // namespace

BotProcess::BotProcess(const rules::Mode& mode, const std::string& program)
    : mode_{&mode}, child_{std::vector{program}} {}

BotProcess::~BotProcess() {
    if (!stopped_ && child_.write(bare_line(Kind::quit))) let_finish();
}

void BotProcess::tell(std::string_view line) {
    if (!child_.write(line)) fail_or_exited("it does not read its input");
}

void BotProcess::ask(std::string_view line, Kind answer) {
    tell(line);
    owed_ = answer;
}

std::optional<Message> BotProcess::await(const std::stop_token& stop) {
    if (!deadline_) deadline_ = Clock::now() + patience;
    while (!stop.stop_requested()) {
        if (std::optional<Message> message = listen(listening_time)) return message;
        if (Clock::now() > *deadline_)
            fail(fmt::format("it did not {} within {} s", duty_of(owed_.value()), patience.count()));
    }
    return std::nullopt;
}

void BotProcess::wait_until(Clock::time_point time, const std::stop_token& stop) {
    for (auto now = Clock::now(); now < time && !stop.stop_requested(); now = Clock::now()) listen(time - now);
}

std::optional<Message> BotProcess::listen(Clock::duration most) {
    ChildProcess::Printed printed;
    if (unread_.find('\n') == std::string::npos)
        printed = child_.read(std::min(std::chrono::ceil<std::chrono::milliseconds>(most), listening_time));
    keep_messages(printed.messages);
    unread_ += printed.output;
    printed_ += printed.output.size() + printed.messages.size();
    if (printed_ > most_printed) fail(fmt::format("it printed more than {} MiB in one move", most_printed >> 20U));

    std::size_t start = 0;
    for (std::size_t end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n', start)) {
        const std::string_view line = std::string_view{unread_}.substr(start, end - start);
        start = end + 1;
        if (line.find("type") == std::string_view::npos) continue;  // So that a flood of text is cheap to skip.
        Message message = read_message(*mode_, line);
        if (message.kind == Kind::error)
            fail(message.reason == "unsupported_rules" ? "it cannot play by these rules"
                                                       : "it reported an error: " + brief_name(message.reason));
        if (message.kind != owed_) continue;
        unread_.erase(0, start);
        owed_.reset();
        deadline_.reset();
        printed_ = 0;
        return message;
    }
    unread_.erase(0, start);
    if (unread_.size() > longest_message) fail(fmt::format("it printed a line of over {} MiB", longest_message >> 20U));
    if (printed.ended) fail_or_exited("it closed its output");
    return std::nullopt;
}

void BotProcess::fail(const std::string& reason) {
    stopped_ = true;
    static_cast<void>(child_.stop());
    throw rules::Forfeit{reason};
}

void BotProcess::fail_or_exited(const std::string& reason) {
    let_finish();
    stopped_ = true;
    const int status = child_.stop();
    if (status == ChildProcess::killed) throw rules::Forfeit{reason};
    const std::string how = status < 0 ? fmt::format("crashed with code {}", -std::int64_t{status})
                                       : fmt::format("exited with status {}", status);
    std::string said{trimmed(messages_)};
    std::ranges::replace(said, '\n', ' ');
    throw rules::Forfeit{fmt::format("it {}{}{}", how, said.empty() ? "" : ", saying: ", printable(said))};
}

void BotProcess::let_finish() {
    for (const auto end = Clock::now() + finishing_time; Clock::now() < end;) {
        const ChildProcess::Printed printed = child_.read(listening_time);
        keep_messages(printed.messages);
        if (printed.ended) return;
    }
}

void BotProcess::keep_messages(std::string_view text) {
    messages_ += text;
    messages_.erase(0, messages_.size() - std::min(messages_.size(), kept_message_bytes));
}

}  // namespace skewfall::protocol
