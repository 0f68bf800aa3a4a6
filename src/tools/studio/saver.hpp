#pragma once

#include <cstdint>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include <skewfall/platform/key.hpp>

#include <tools/studio/save_job.hpp>
#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// The controls that save what the studio shows, and the one save that may be under way.
class Saver {
public:
    explicit Saver(std::filesystem::path folder) : folder_{std::move(folder)} {}

    void press(Key key);

    // These two are for while a Gui is building.
    [[nodiscard]] float height(float width) const;
    /// Only an orbit offers a turntable.
    void controls(const Area& area, bool orbits);

    /// Whether the user has asked for a save, which `start` then needs a shot for.
    [[nodiscard]] bool wants_shot() const { return wanted_.has_value(); }
    /// The new file is named after `source`.
    void start(std::optional<Shot> shot, const std::filesystem::path& source);
    /// Does a frame's share of the save.
    void step(game::Painter& painter);

    [[nodiscard]] bool busy() const { return job_.has_value(); }
    /// Where the last save went, or why it failed.
    [[nodiscard]] const std::string& status() const { return status_; }

private:
    enum class Kind : std::uint8_t { picture, loop, turntable };

    void ask(Kind kind);
    void buttons();
    void progress_row();
    void fail(const std::exception& error);

    std::filesystem::path folder_;
    const output::LoopFormat* format_ = output::loop_formats().data();
    bool orbits_ = false;
    std::optional<Kind> wanted_;
    std::optional<SaveJob> job_;
    std::string status_;
    bool failed_ = false;
};

}  // namespace skewfall::studio
