#include <algorithm>

#include <fmt/core.h>

#include <skewfall/formats/detail/problems.hpp>

namespace skewfall::detail {
namespace {

constexpr std::size_t most_listed_repeats = 10;

}  // namespace

void Problems::add(Diagnostic diagnostic) {
    has_error_ = has_error_ || diagnostic.severity == Severity::error;
    Repeats& repeats = repeats_[{diagnostic.file, diagnostic.message}];
    if (!repeats.lines.insert(diagnostic.line).second || repeats.lines.size() > most_listed_repeats) return;
    repeats.last_listed = listed_.size();
    listed_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Problems::sorted() const {
    std::vector<Diagnostic> all = listed_;
    for (const auto& [key, repeats] : repeats_)
        if (repeats.lines.size() > most_listed_repeats)
            all[repeats.last_listed].message +=
                fmt::format(" (and {} more like it)", repeats.lines.size() - most_listed_repeats);

    std::map<std::filesystem::path, std::size_t> ranks;
    for (const Diagnostic& diagnostic : all) ranks.try_emplace(diagnostic.file, ranks.size());
    std::ranges::stable_sort(all, {}, [&](const Diagnostic& one) { return std::pair{ranks.at(one.file), one.line}; });
    return all;
}

}  // namespace skewfall::detail
