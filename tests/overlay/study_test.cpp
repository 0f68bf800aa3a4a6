#include <string>

#include <skewfall/profile/detail/overlay_study.hpp>

#include "support/catch.hpp"

using namespace skewfall;
using namespace std::chrono_literals;

namespace {

/// Adds a frame in which "rules" takes all but a millisecond.
void add_frame(FrameHistory& history, Nanoseconds duration) {
    FrameRecord frame{.duration = duration, .budget = 16ms, .scopes = {{"rules", 0ms, duration - 1ms}}};
    if (!history.empty()) {
        frame.number = history.back().number + 1;
        frame.start = history.back().start + history.back().duration;
    }
    history.push(frame);
}

std::string outline(const detail::Breakdown& breakdown) {
    std::string text;
    for (const auto& row : breakdown.rows())
        text += std::string(row.depth, '>') + std::string{row.name} + '=' + std::to_string(row.total / 1ms) + ' ';
    return text;
}

}  // namespace

TEST_CASE("a breakdown adds scopes of one name under one parent, and accounts for the whole frame") {
    detail::Breakdown breakdown;
    breakdown.add_scopes({.duration = 20ms,
                          .idle = 2ms,
                          .scopes = {{"draw", 2ms, 4ms, 0},
                                     {"upload", 2ms, 1ms, 1},
                                     {"upload", 6ms, 3ms, 0},
                                     {"draw", 9ms, 5ms, 0},
                                     {"meshing", 9ms, 2ms, 1},
                                     {"upload", 11ms, 2ms, 1}}});
    CHECK(outline(breakdown) == "idle=2 draw=9 >upload=3 >meshing=2 upload=3 other=6 ");
    CHECK(breakdown.mean() == 20ms);

    breakdown.add_scopes({.duration = 10ms, .scopes = {{"draw", 0ms, 1ms, 0}}});
    const auto& draw = breakdown.rows()[1];
    CHECK(breakdown.mean(draw) == 5ms);
    CHECK(breakdown.mean_before_last(draw) == 9ms);
    CHECK(draw.worst == 9ms);
    CHECK(draw.last == 1ms);
    CHECK(breakdown.rows()[2].last == 0ms);
    CHECK(breakdown.mean_of("upload") == 3ms);
}

TEST_CASE("frames whose GPU times have yet to arrive do not lower the mean") {
    detail::Breakdown breakdown;
    breakdown.add_passes({.gpu = 4ms, .passes = {{"grid", 4ms}}});
    breakdown.add_passes({});
    CHECK(breakdown.mean() == 4ms);
}

TEST_CASE("a picked stall keeps its true length and its scopes while the program runs on") {
    FrameHistory history{8};
    for (const auto duration : {16ms, 16ms, 2500ms, 16ms, 40ms}) add_frame(history, duration);
    detail::FrameStudy study{history};
    study.pick_next_slowest();
    for (int i = 0; i < 20; ++i) add_frame(history, 16ms);
    study.update();

    CHECK(study.readout().frame.number == 2);
    CHECK(study.readout().statistics.worst == 2500ms);
    const auto& rules = study.readout().scopes.rows()[1];
    CHECK(rules.last == 2499ms);
    CHECK(study.readout().scopes.mean_before_last(rules) == 15ms);

    for (const unsigned number : {4, 0, 1, 3, 2}) {
        study.pick_next_slowest();
        CHECK(study.readout().frame.number == number);
    }

    study.resume();
    study.update();
    CHECK_FALSE(study.picked());
    CHECK(study.readout().statistics.worst == 16ms);
}

TEST_CASE("live numbers change four times a second, and an empty history has nothing to pick") {
    FrameHistory history{8};
    detail::FrameStudy study{history};
    study.update();
    study.pick_next_slowest();
    CHECK_FALSE(study.picked());

    for (const unsigned shown : {0, 0, 0, 3, 3}) {
        add_frame(history, 100ms);
        study.update();
        CHECK(study.readout().frame.number == shown);
    }
}
