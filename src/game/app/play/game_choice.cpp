#include <random>

#include <game/app/play/game_choice.hpp>

namespace skewfall::game {
namespace {

rules::Seed fresh_seed() {
    std::random_device device;
    return rules::Seed{device()} << 32U | device();
}

}  // namespace

Replay begin_game(const GameChoice& choice, const Settings& settings) {
    Replay game = new_game(rules::with_rotation(choice.file->mode, settings.rotation()), settings.handling,
                           choice.seed ? *choice.seed : fresh_seed(), choice.bot);
    game.seed_given = choice.seed.has_value();
    game.mode_file_id = id_of_mode_file(choice.file->source);
    return game;
}

}  // namespace skewfall::game
