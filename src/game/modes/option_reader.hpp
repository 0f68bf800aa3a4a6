#pragma once

#include <functional>
#include <vector>

#include <skewfall/formats/xml_element.hpp>

#include <game/modes/mode_options.hpp>

namespace skewfall::game {

/// Changes a mode by the children of a `<Choice>`.
using ChoiceReader = std::function<void(const XmlElement& choice, rules::Mode& mode)>;

/// The `<Option>`s of the game's own file. Those of a file that it starts from are not inherited, since they could undo
/// what it changes.
[[nodiscard]] std::vector<ModeOption> read_mode_options(const XmlElement& game, const rules::Mode& mode,
                                                        const ChoiceReader& read_changes);

}  // namespace skewfall::game
