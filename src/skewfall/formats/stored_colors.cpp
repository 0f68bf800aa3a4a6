#include <utility>

#include <skewfall/formats/stored_colors.hpp>

namespace skewfall {
namespace {

thread_local bool stored_colors_wanted = false;

}  // namespace

StoredColors::StoredColors(bool wanted)
    : wanted_before_{std::exchange(stored_colors_wanted, stored_colors_wanted || wanted)} {}

StoredColors::~StoredColors() { stored_colors_wanted = wanted_before_; }

bool StoredColors::wanted() { return stored_colors_wanted; }

}  // namespace skewfall
