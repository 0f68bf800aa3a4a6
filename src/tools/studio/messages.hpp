#pragma once

#include <span>
#include <string>
#include <vector>

#include <skewfall/core/diagnostic.hpp>

#include <tools/studio/widgets.hpp>

namespace skewfall::studio {

/// The message list: errors, then warnings, then how their art was mapped.
class Messages {
public:
    Messages() = default;
    Messages(std::span<const Diagnostic> problems, std::span<const std::string> notes);

    /// The height that the list needs if it is `width` wide.
    [[nodiscard]] float height(float width) const;
    void list(const Area& area) const;

    /// If there is an error, puts the first across the top of `picture`, under `title`.
    void banner(const Area& picture, const char* title) const;

private:
    struct Line {
        const char* kind;
        ImU32 color;
        std::string text;
    };

    std::vector<Line> lines_;
    bool failed_ = false;
};

}  // namespace skewfall::studio
