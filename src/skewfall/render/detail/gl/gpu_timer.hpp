#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <skewfall/render/draw_stats.hpp>

namespace skewfall::detail {

/// Times passes on the GPU with queries that are read frames later, and never waited for.
///
/// It uses GL_TIME_ELAPSED, since macOS has no timestamps. Such queries cannot nest, so a pass inside another ends the
/// outer one's query, and a new one takes up the rest. It touches GL only once a Pass has been entered; from then on,
/// use and destroy it with that context current.
class GpuTimer {
public:
    /// A frame whose answers have not come this many frames later is given up.
    static constexpr std::size_t frames_in_flight = 8;
    /// A frame that needs more queries than this is left unknown, rather than be shown too short.
    static constexpr std::size_t queries_per_frame = 128;

    struct Answer {
        std::uint64_t frame = 0;
        std::span<const PassTime> passes;  ///< In the order first entered. They last until the next `take_answer`.
        std::optional<double> overdraw;    ///< The pixels that were counted, over those of the largest target.
    };

    GpuTimer();
    GpuTimer(const GpuTimer&) = delete;
    GpuTimer& operator=(const GpuTimer&) = delete;
    ~GpuTimer();

    /// The one that is timing a frame on this thread, or null.
    [[nodiscard]] static GpuTimer* current();

    void begin_frame(std::uint64_t number);
    void end_frame();
    /// Forgets the frame in progress, if there is one.
    void cancel_frame();

    void enter(std::string_view pass);
    void leave();

    /// Counts the pixels that pass the depth test between these two calls, on a target that has `pixels`.
    void begin_count(double pixels);
    void end_count();

    /// The oldest frame that has ended, if the GPU has finished it. Call it between frames.
    [[nodiscard]] std::optional<Answer> take_answer();

private:
    struct Queries;

    void start_query(std::string_view pass);
    void end_query();

    std::vector<Queries> frames_;  ///< A ring, of which those from `taken_` up to `begun_` await their answers.
    std::uint64_t taken_ = 0;
    std::uint64_t begun_ = 0;
    std::vector<std::string_view> open_passes_;
    std::vector<PassTime> answer_;
    bool querying_ = false;
    bool counting_ = false;
};

}  // namespace skewfall::detail
