#pragma once

#include <iosfwd>

#include <skewfall/core/color.hpp>
#include <skewfall/core/diagnostic.hpp>

// How our values appear in a failed test.
namespace skewfall {

std::ostream& operator<<(std::ostream& out, Color color);
std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic);

}  // namespace skewfall
