#include <game/audio/sounds.hpp>

namespace skewfall::game {

void Sounds::use(const Theme& /*theme*/) {}
void Sounds::set_volumes(float /*effects*/, float /*music*/) {}
void Sounds::play(Cue /*cue*/) {}
void Sounds::follow(const rules::Game& /*game*/) {}

}  // namespace skewfall::game
