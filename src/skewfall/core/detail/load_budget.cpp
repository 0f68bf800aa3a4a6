#include <string_view>
#include <utility>

#include <skewfall/core/detail/limits.hpp>
#include <skewfall/core/detail/load_budget.hpp>
#include <skewfall/core/detail/utf8.hpp>

namespace skewfall::detail {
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

LoadBudget*& budget_in_force() {
    thread_local LoadBudget* budget = nullptr;
    return budget;
}

}  // namespace

LoadBudget::LoadBudget(std::uint64_t divisor) : outer_{std::exchange(budget_in_force(), this)} {
    for (std::size_t cost = 0; cost < left_.size(); ++cost) left_[cost] = allowances[cost].limit / divisor;
}

LoadBudget::~LoadBudget() { budget_in_force() = outer_; }

bool LoadBudget::in_force() { return budget_in_force() != nullptr; }

void check_room(Cost cost, std::uint64_t amount) {
    const LoadBudget* const budget = budget_in_force();
    if (budget != nullptr && amount > budget->left_[static_cast<std::size_t>(cost)]) throw OverBudget{cost};
}

void charge(Cost cost, std::uint64_t amount) {
    check_room(cost, amount);
    LoadBudget* const budget = budget_in_force();
    if (budget == nullptr) return;
    budget->left_[static_cast<std::size_t>(cost)] -= amount;
    if (cost == Cost::text) budget->left_[static_cast<std::size_t>(Cost::steps)] += amount * steps_for_a_byte;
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

}  // namespace skewfall::detail
