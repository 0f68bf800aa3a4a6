#include "print.hpp"

#include <ostream>

namespace skewfall {

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << '(' << +color.r << ',' << +color.g << ',' << +color.b << ',' << +color.a << ')';
}

std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic) { return out << to_string(diagnostic); }

}  // namespace skewfall
