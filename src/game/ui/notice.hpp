#pragma once

#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A message that shows briefly at the bottom of the window.
struct Notice {
    std::string text;
    std::optional<Severity> problem;  ///< A problem stays on screen for longer.
    Milliseconds time{0};             ///< Set when it is posted.
};

/// `problem` as text for the screen, with only the name of its file.
[[nodiscard]] std::string brief_text(Diagnostic problem);

/// The latest few notices, one above another.
class Notices {
public:
    void post(Notice notice, Milliseconds now);
    /// Removes expired notices.
    void update(Milliseconds now);
    [[nodiscard]] bool empty() const { return showing_.empty(); }

    void draw(Painter& painter, const ThemeColors& colors, Milliseconds now) const;

private:
    std::vector<Notice> showing_;
};

}  // namespace skewfall::game
