#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <skewfall/formats/detail/problems.hpp>
#include <support/load_scope.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t most_listed_repeats = 10;
constexpr std::size_t most_listed_problems = 1000;
constexpr std::size_t most_counted_problems = 100'000;

/// Drops the middle of a very long message.
void shorten_message(std::string& text) {
    constexpr std::size_t kept = 500;
    if (text.size() > 2 * kept) text = text.substr(0, kept) + "..." + text.substr(text.size() - kept);
}

}  // namespace

void Problems::add(Diagnostic diagnostic) {
    charge(Cost::steps, (diagnostic.message.size() + diagnostic.remedy.size()) / 64);
    const bool first_error = diagnostic.severity == Severity::error && !std::exchange(has_error_, true);
    if (full() && !first_error) return;
    shorten_message(diagnostic.message);
    shorten_message(diagnostic.remedy);
    Repeats& repeats = repeats_[{diagnostic.file, diagnostic.message}];
    const bool is_new = repeats.lines.insert(diagnostic.line).second;
    if (is_new) ++count_;
    if (!first_error && (!is_new || repeats.lines.size() > most_listed_repeats)) return;
    repeats.last_listed = listed_.size();
    listed_.push_back(std::move(diagnostic));
}

bool Problems::full() const { return listed_.size() >= most_listed_problems || count_ >= most_counted_problems; }

std::vector<Diagnostic> Problems::sorted() const {
    std::vector<Diagnostic> all = listed_;
    for (const auto& [key, repeats] : repeats_)
        if (repeats.lines.size() > most_listed_repeats)
            all[repeats.last_listed].message +=
                fmt::format(" (and {} more like it)", repeats.lines.size() - most_listed_repeats);

    std::map<std::filesystem::path, std::size_t> ranks;
    for (const Diagnostic& diagnostic : all) ranks.try_emplace(diagnostic.file, ranks.size());
    std::ranges::stable_sort(all, {}, [&](const Diagnostic& one) { return std::pair{ranks.at(one.file), one.line}; });
    if (full())
        all.push_back(
            {Severity::warning, all.back().file, 0, "there may be more problems than these", "fix these first"});
    return all;
}

}  // namespace skewfall::detail
