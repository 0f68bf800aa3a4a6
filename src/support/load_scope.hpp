#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <memory>
#include <new>
#include <optional>
#include <set>
#include <vector>

#include <skewfall/core/diagnostic.hpp>
#include <support/folder_index.hpp>
#include <support/read_rule.hpp>

// A load is one file and all that it names. The outermost loader on a thread owns its scope: what it may read, what
// it has read, and a budget. A small file can ask for a great deal by naming things many times over, each of them
// within its own limit, so every loader charges what it is about to do:
//
//     return within_limits(file, [&] { charge(Cost::decoded, bytes); ... });
namespace skewfall {

enum class Cost : std::uint8_t {
    text,     ///< Bytes of text files.
    parts,    ///< Tags, JSON values, lines, and frames of animations each time that they are kept.
    decoded,  ///< Bytes of images and sounds.
    copies,   ///< Bytes of images made from decoded ones.
    drawing,  ///< Pixels that are visited, whether or not they are kept.
    steps,    ///< Other work, in units of some tens of nanoseconds.
};

/// What making one block costs, in `Cost::drawing`.
inline constexpr std::uint64_t block_in_pixels = 32;

/// Ends a whole load. Not derived from Error, so readers that catch Error and continue do not catch this.
struct OverBudget : std::exception {
    explicit OverBudget(Cost passed) : cost{passed} {}

    Cost cost;
    std::filesystem::path file;  ///< The file that was being read.
};

// Outside a load, these two do nothing.

/// Takes `amount` from the budget, or throws OverBudget.
void charge(Cost cost, std::uint64_t amount);
/// Throws OverBudget if that much is not left, but takes nothing.
void check_room(Cost cost, std::uint64_t amount);

/// Records that the load depends on `path`, whether or not it exists.
void note_file(const std::filesystem::path& path);

/// While it lives, it is the current load of the thread that made it. Scopes nest.
class LoadScope {
public:
    /// Only lists files. The loads inside it each have their own limits.
    LoadScope();
    /// For a load that starts from `start`, with every limit divided by `divisor`.
    LoadScope(const std::filesystem::path& start, std::uint64_t divisor);
    LoadScope(const LoadScope&) = delete;
    LoadScope& operator=(const LoadScope&) = delete;
    ~LoadScope();

    struct Limits {
        ReadRule read_rule;
        FolderIndex folders;
        std::array<std::uint64_t, static_cast<std::size_t>(Cost::steps) + 1> left;  ///< By `Cost`.
    };

    /// The limits of the current load. Null outside a load.
    [[nodiscard]] static Limits* limits();

    /// Every file and folder that was read or looked for inside this scope. A change to one may change the result.
    [[nodiscard]] const std::set<std::filesystem::path>& files() const { return files_; }

private:
    friend void note_file(const std::filesystem::path& path);

    const LoadScope* outer_;
    std::unique_ptr<Limits> own_limits_;
    Limits* limits_;  ///< `own_limits_`, or else those of `outer_`.
    mutable std::set<std::filesystem::path> files_;
};

/// Why the load under way may not read `file`. Outside a load, any file may be read.
[[nodiscard]] std::optional<ReadRefusal> refusal_to_read(const std::filesystem::path& file);

[[nodiscard]] Diagnostic over_budget_error(const std::filesystem::path& file, const OverBudget& excess);
[[nodiscard]] Diagnostic out_of_memory_error(const std::filesystem::path& file);

/// What `load` returns, a Result or diagnostics; or an error in `file`, if it runs out of memory or of its budget.
/// It is a new load, which starts from `file`.
template <class Load>
auto within_own_limits(const std::filesystem::path& file, Load load, std::uint64_t divisor = 1) -> decltype(load()) {
    try {
        const LoadScope scope{file, divisor};
        return load();
    } catch (const OverBudget& excess) {
        return std::vector{over_budget_error(file, excess)};
    } catch (const std::bad_alloc&) {
        return std::vector{out_of_memory_error(file)};
    }
}

/// As `within_own_limits`, but joins the current load if there is one.
template <class Load> auto within_limits(const std::filesystem::path& file, Load load) -> decltype(load()) {
    if (LoadScope::limits() == nullptr) return within_own_limits(file, load);
    try {
        return load();
    } catch (OverBudget& excess) {
        if (excess.file.empty()) excess.file = file;
        throw;
    }
}

/// As `within_limits`, and an Error that `load` throws is returned as an error in `file`.
template <class Load> auto catching_within_limits(const std::filesystem::path& file, Load load) -> decltype(load()) {
    try {
        return within_limits(file, load);
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        problem.file = file;
        return problem;
    }
}

}  // namespace skewfall
