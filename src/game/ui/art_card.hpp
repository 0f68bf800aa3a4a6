#pragma once

#include <span>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

#include <game/ui/ui_painter.hpp>

namespace skewfall::game {

/// A card of messages for an artist, in a corner where it hides no blocks. It shows a file's errors until they are
/// fixed. Otherwise it briefly shows how a file was mapped.
class ArtCard {
public:
    void set_errors(std::span<const Diagnostic> errors);
    void show_notes(const std::string& theme_name, std::span<const std::string> notes, Milliseconds now);
    /// Removes expired notes.
    void update(Milliseconds now);
    [[nodiscard]] bool animating() const { return !notes_.lines.empty(); }

    void draw(Painter& painter, const ThemeColors& colors, Milliseconds now) const;

private:
    struct Words {
        std::string heading;
        std::vector<std::string> lines;
    };

    static void draw_words(const UiPainter& ui, const CanvasRect& area, const Words& words, Color accent);

    Words errors_;
    Words notes_;
    Milliseconds noted_at_{0};
};

}  // namespace skewfall::game
