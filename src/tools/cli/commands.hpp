#pragma once

#include "command.hpp"

namespace skewfall::cli {

Command play_command();
Command view_command();
Command render_command();
Command inspect_command();
Command new_theme_command();
Command pack_command();
Command check_command();
Command sim_command();
Command bot_command();
Command match_command();
Command replay_command();
Command bench_command();

}  // namespace skewfall::cli
