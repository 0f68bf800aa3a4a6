#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <vector>

#include <skewfall/core/image.hpp>

#include <game/ui/notice.hpp>

namespace skewfall::game {

/// Saves pictures of the window in `folder`, on other threads so that play does not stall.
/// Destroying it waits for them.
class Screenshots {
public:
    explicit Screenshots(std::filesystem::path folder) : folder_{std::move(folder)} {}

    void save(Image picture);
    [[nodiscard]] bool busy() const { return !saves_.empty(); }

    /// The result of a finished save, if there is one.
    [[nodiscard]] std::optional<Notice> poll();

private:
    std::filesystem::path folder_;
    std::vector<std::future<std::filesystem::path>> saves_;
};

}  // namespace skewfall::game
