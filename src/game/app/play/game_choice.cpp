#include <random>

#include <game/app/play/game_choice.hpp>

namespace skewfall::game {

rules::Seed fresh_seed() {
    std::random_device random;
    return rules::Seed{random()} << 32U | random();
}

Replay begin_game(const GameChoice& choice, const Settings& settings) {
    const rules::Seed seed = choice.seed ? *choice.seed : fresh_seed();
    Replay game =
        new_game(rules::with_rotation(choice.file->mode, settings.rotation()), settings.handling, seed, choice.bot);
    game.seed_given = choice.seed.has_value();
    game.mode_file_id = id_of_mode_file(choice.file->source);
    return game;
}

}  // namespace skewfall::game
