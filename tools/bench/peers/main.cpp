#include <cstdio>
#include <cstdlib>
#include <span>
#include <stdexcept>

#include "peers.hpp"

namespace peers {
namespace {

constexpr const char* usage =
    "usage: peers immediate|sdl2|sfml|sfml-shader|sfml-world SCENE "
    "[--frames N] [--culled] [--png FILE]";

Options parse_options(std::span<char*> words) {
    if (words.size() < 3) throw std::runtime_error{usage};
    Options options{.peer = words[1], .scene = words[2]};
    for (std::size_t i = 3; i < words.size(); ++i) {
        const std::string_view word = words[i];
        const bool has_value = i + 1 < words.size();
        if (word == "--culled") options.culled = true;
        else if (word == "--frames" && has_value) options.frames = std::atoi(words[++i]);
        else if (word == "--png" && has_value) options.png = words[++i];
        else throw std::runtime_error{usage};
    }
    if (options.frames < 1) throw std::runtime_error{usage};
    return options;
}

void run(const Options& options) {
    if (options.peer == "sfml-world") {
        run_sfml_world(options);
        return;
    }
    const Scene scene{options.scene, options.culled};
    if (options.peer == "immediate") run_immediate(options, scene);
    else if (options.peer == "sdl2") run_sdl2(options, scene);
    else if (options.peer == "sfml") run_sfml(options, scene);
    else if (options.peer == "sfml-shader") run_sfml_shader(options, scene);
    else throw std::runtime_error{"unknown peer: " + options.peer};
}

}  // namespace
}  // namespace peers

int main(int argc, char** argv) try {
    peers::run(peers::parse_options({argv, static_cast<std::size_t>(argc)}));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
