#pragma once

#include <cstdint>
#include <future>
#include <stop_token>

#include <game/practice/free_board.hpp>
#include <game/practice/guide.hpp>

namespace skewfall::game {

enum class Advice : std::uint8_t { none, move, perfect_clear };

/// Whether the search for perfect clears knows the mode's board and figures.
[[nodiscard]] bool can_find_perfect_clears(const rules::Mode& mode);

/// Keeps a guide up to date with a board, by searching on another thread.
class Adviser {
public:
    struct Answer {
        Guide guide;
        bool gave_up = false;
    };

    Adviser() = default;
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;
    ~Adviser() { stop_.request_stop(); }

    /// Call it once a frame. A perfect clear is looked for within `rows`, with the pieces that do not show yet too.
    void follow(const FreeBoard& board, Advice advice, int rows);

    [[nodiscard]] bool thinking() const { return search_.valid(); }
    /// Empty while it is thinking, and if it found nothing.
    [[nodiscard]] const Guide& guide() const { return answer_.guide; }
    /// Whether the search reached its limit, so that there may be a way although it found none.
    [[nodiscard]] bool gave_up() const { return answer_.gave_up; }

private:
    Advice advice_ = Advice::none;
    int changes_ = 0;  ///< Of the board, when it was last asked.
    Answer answer_;
    std::stop_source stop_;
    std::future<Answer> search_;
};

}  // namespace skewfall::game
