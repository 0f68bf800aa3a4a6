#include <algorithm>
#include <utility>

#include <skewfall/core/diagnostic.hpp>
#include <skewfall/core/utf8.hpp>

namespace skewfall {

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = utf8_of(diagnostic.file);
    if (!text.empty() && diagnostic.line > 0) text += ':' + std::to_string(diagnostic.line);
    if (!text.empty()) text += ": ";
    text += diagnostic.severity == Severity::error ? "error: " : "warning: ";
    text += diagnostic.message;
    if (!diagnostic.remedy.empty()) text += "; " + diagnostic.remedy;
    return printable(text);
}

bool has_error(std::span<const Diagnostic> diagnostics) {
    return std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity) != diagnostics.end();
}

Error::Error(Diagnostic diagnostic) : std::runtime_error{to_string(diagnostic)}, diagnostic_{std::move(diagnostic)} {}

}  // namespace skewfall
