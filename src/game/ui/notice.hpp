#pragma once

#include <optional>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// News that shows for a moment at the foot of the window.
struct Notice {
    std::string text;
    std::optional<Severity> problem;  ///< If it tells of one, it stays for longer.
    Milliseconds time{0};             ///< Set when it is posted.
};

/// `problem` for the screen, where a file goes by its name alone.
[[nodiscard]] std::string brief_text(Diagnostic problem);

/// The latest few notices, one above another.
class Notices {
public:
    void post(Notice notice, Milliseconds now);
    /// Drops those whose time is up.
    void update(Milliseconds now);
    [[nodiscard]] bool empty() const { return showing_.empty(); }

    void draw(Painter& painter, const ThemeColors& colors, Milliseconds now) const;

private:
    std::vector<Notice> showing_;
};

}  // namespace skewfall::game
