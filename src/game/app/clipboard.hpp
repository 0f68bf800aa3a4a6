#pragma once

#include <functional>
#include <future>
#include <string>

namespace skewfall::game {

/// The window's clipboard: see `Window::read_clipboard`. With no window, nothing is copied and no answer comes.
struct Clipboard {
    std::function<std::future<std::string>()> read = [] { return std::future<std::string>{}; };
    std::function<void(const std::string&)> write = [](const std::string& /*text*/) {};
};

}  // namespace skewfall::game
