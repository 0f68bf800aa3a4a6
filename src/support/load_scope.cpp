#include <string_view>

#include <skewfall/core/utf8.hpp>
#include <support/limits.hpp>
#include <support/load_scope.hpp>

namespace skewfall {
namespace {

struct Allowance {
    std::uint64_t limit;
    std::string_view excess;
    std::string_view remedy;
};

/// In the order of `Cost`.
constexpr std::array<Allowance, 6> allowances{{
    {most_text_bytes, "the text that it names is over the limit of 256 MiB", "name fewer or smaller files"},
    {most_parts, "it is over the limit of 8 million tags, values, lines and frames", "split it, or repeat less"},
    {most_decoded_bytes, "its images and sounds are over the limit of 1 GiB when decoded", "use fewer or smaller ones"},
    {most_decoded_bytes, "the copies that it needs of its images are over the limit of 1 GiB",
     "use fewer masks, filters or pieces, or smaller frames"},
    {most_drawn_pixels, "making its frames and blocks is over the limit of two billion pixels of work",
     "merge layers, or use fewer or smaller frames"},
    {free_steps, "it is over the limit of work for a file of its size", "include or repeat its large parts less often"},
}};

constinit thread_local const LoadScope* current_scope = nullptr;

}  // namespace

LoadScope::LoadScope() : outer_{current_scope}, limits_{limits()} { current_scope = this; }

LoadScope::LoadScope(const std::filesystem::path& start, std::uint64_t divisor) : LoadScope{} {
    own_limits_ = std::make_unique<Limits>(Limits{ReadRule{start}});
    limits_ = own_limits_.get();
    for (std::size_t cost = 0; cost < allowances.size(); ++cost) limits_->left[cost] = allowances[cost].limit / divisor;
}

LoadScope::~LoadScope() { current_scope = outer_; }

LoadScope::Limits* LoadScope::limits() { return current_scope == nullptr ? nullptr : current_scope->limits_; }

void note_file(const std::filesystem::path& path) {
    for (const LoadScope* scope = current_scope; scope != nullptr; scope = scope->outer_) scope->files_.insert(path);
}

std::optional<ReadRefusal> refusal_to_read(const std::filesystem::path& file) {
    LoadScope::Limits* const limits = LoadScope::limits();
    return limits == nullptr ? std::nullopt : limits->read_rule.refusal(file);
}

void check_room(Cost cost, std::uint64_t amount) {
    const LoadScope::Limits* const limits = LoadScope::limits();
    if (limits != nullptr && amount > limits->left[static_cast<std::size_t>(cost)]) throw OverBudget{cost};
}

void charge(Cost cost, std::uint64_t amount) {
    check_room(cost, amount);
    LoadScope::Limits* const limits = LoadScope::limits();
    if (limits == nullptr) return;
    limits->left[static_cast<std::size_t>(cost)] -= amount;
    if (cost == Cost::text) limits->left[static_cast<std::size_t>(Cost::steps)] += amount * steps_for_a_byte;
}

Diagnostic over_budget_error(const std::filesystem::path& file, const OverBudget& excess) {
    const Allowance& allowance = allowances[static_cast<std::size_t>(excess.cost)];
    Diagnostic error{.file = file, .message = std::string{allowance.excess}, .remedy = std::string{allowance.remedy}};
    if (const std::string name = utf8_of(excess.file.filename()); !name.empty() && excess.file != file)
        error.message += ", once it comes to " + name;
    return error;
}

Diagnostic out_of_memory_error(const std::filesystem::path& file) {
    return {.file = file,
            .message = "it is too large to load in the memory that is free",
            .remedy = "make it smaller, or close other programs"};
}

}  // namespace skewfall
