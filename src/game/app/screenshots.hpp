#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <vector>

#include <skewfall/core/image.hpp>

#include <game/ui/notice.hpp>

namespace skewfall::game {

/// Saves pictures of the window in the user's data folder, on other threads so that play does not stall.
/// Destroying it waits for them.
class Screenshots {
public:
    void save(Image picture);
    [[nodiscard]] bool busy() const { return !saves_.empty(); }

    /// News of a save that has ended, if one has.
    [[nodiscard]] std::optional<Notice> poll();

private:
    std::vector<std::future<std::filesystem::path>> saves_;
};

}  // namespace skewfall::game
