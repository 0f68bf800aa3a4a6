#pragma once

#include <skewfall/formats/xml_file.hpp>
#include <skewfall/formats/xml_parts.hpp>

#include <game/rules/mode.hpp>

namespace skewfall::game {

/// Reads the `<Match>`, `<Overtime>`, `<Attack>` and `<Incoming>` of a `<Game>`, once the rest of `mode` has been read.
void read_match_rules(const XmlElement& game, rules::Mode& mode);

}  // namespace skewfall::game
