#pragma once

#include <functional>
#include <string>

namespace peers {

struct Options {
    std::string peer;
    std::string scene;
    std::string png;
    int frames = 30;
    bool culled = false;
};

/// Times `draw_tick`, with and without waiting for the current GL context, and prints the medians as a line of JSON.
void measure(const Options& options, const std::function<void(int tick)>& draw_tick);

}  // namespace peers
