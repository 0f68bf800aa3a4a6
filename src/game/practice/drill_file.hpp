#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/result.hpp>

#include <game/practice/guide.hpp>

namespace skewfall::game {

enum class TaskGoal : std::uint8_t {
    guide,          ///< Put each piece where the guide has it.
    perfect_clear,  ///< Empty the board, in any way.
    finesse,        ///< Place so many pieces with no wasted press.
};

struct DrillTask {
    PracticePosition start;
    TaskGoal goal = TaskGoal::guide;
    std::string text;
    std::vector<rules::Action> keys;         ///< Shown under the text, as the player has bound them.
    Guide guide;                             ///< For `TaskGoal::guide`. It can be built, and has no figure twice.
    std::optional<rules::FigureIndex> last;  ///< The piece of the guide that must be placed last.
    int pieces = 0;                          ///< For `TaskGoal::finesse`.
};

/// A `<Drill>` file, which docs/practice.md describes. It is played in `practice_mode()`.
struct Drill {
    std::string name;
    std::string description;
    std::optional<int> order;      ///< Its place in the menu, lowest first.
    std::vector<DrillTask> tasks;  ///< At least one.
};

Result<Drill> load_drill(const std::filesystem::path& file);

/// The rows within which the perfect clear of `task` is to be made.
[[nodiscard]] int perfect_clear_rows(const DrillTask& task);

}  // namespace skewfall::game
