#include <cstdlib>
#include <limits>
#include <memory>
#include <tuple>

#include <support/messages.hpp>

#include <game/app/launch.hpp>
#include <game/app/screens/match/seating.hpp>
#include <game/app/screens/network/guest_screen.hpp>
#include <game/app/screens/network/host_screen.hpp>
#include <game/app/screens/play_screen.hpp>
#include <game/app/screens/practice/free_board_screen.hpp>
#include <game/app/screens/title_screen.hpp>
#include <game/app/stored_modes.hpp>
#include <game/catalogue/catalogue.hpp>
#include <game/catalogue/mode_list.hpp>

#include "commands.hpp"

namespace skewfall::cli {
namespace {

struct PlayArguments {
    std::string mode;
    std::string theme;
    std::optional<std::string> fumen;
    std::optional<protocol::BotName> against;
    bool bot = false;
    bool host = false;
    std::optional<int> port;
    std::optional<game::net::Destination> join;
    std::optional<std::uint64_t> seed;
    game::Picks picks;
    WindowArguments window;
};

std::function<std::unique_ptr<game::Screen>(game::Context&)> first_screen(const PlayArguments& given) {
    if (given.fumen)
        return [pages = reported(game::read_fumen(*given.fumen))](game::Context& context) {
            return std::make_unique<game::FreeBoardScreen>(context, pages);
        };
    if (given.join)
        return [to = *given.join](game::Context& context) { return std::make_unique<game::GuestScreen>(context, to); };
    if (given.mode.empty() && given.picks.empty() && !given.bot && !given.against && !given.host)
        return [](game::Context& context) { return std::make_unique<game::TitleScreen>(context); };

    const game::Catalogue modes = game::mode_catalogue(share_folder(), own_data_folder());
    const std::string usual_mode = given.against || given.host ? "versus" : "marathon";
    const std::filesystem::path file = reported(modes.find(given.mode.empty() ? usual_mode : given.mode));
    const game::GameChoice choice{.file = std::make_shared<game::GameFile>(reported(game::load_mode(file))),
                                  .bot = given.bot,
                                  .picks = game::with_seed(given.picks, given.seed)};
    if (choice.file->mode.match && !given.picks.empty())
        throw Error{{.file = file, .message = "a match has no options", .remedy = "leave out --options"}};
    if (const auto fault = game::find_fault(given.picks, choice.file->options))
        throw Error{{.file = file, .message = *fault, .remedy = "change --options"}};
    if ((given.against || given.host) && !choice.file->mode.match)
        throw Error{{.file = file,
                     .message = "this mode is played alone, so it has no opponent",
                     .remedy = given.host ? "give --mode versus" : "leave out --against, or give --mode versus"}};
    return
        [choice, against = given.against, host = given.host](game::Context& context) -> std::unique_ptr<game::Screen> {
            game::remember_mode_file(context.folders, *choice.file);
            if (host) return std::make_unique<game::HostScreen>(context, choice.file, choice.file->mode);
            if (choice.file->mode.match) return game::quick_match_screen(context, choice.file, against, choice.bot);
            return std::make_unique<game::PlayScreen>(context, choice);
        };
}

/// Reads every file that the game will read.
void load_inputs(const PlayArguments& given) {
    const AppFolders folders{share_folder(), own_data_folder()};
    std::ignore = game::load_modes(folders);
    if (const auto mode = game::mode_catalogue(folders.share, folders.data).find(given.mode))
        std::ignore = game::load_mode(*mode);
    std::ignore = game::NamedTheme{folders, given.theme.empty() ? users_settings().theme : given.theme}.load();
}

int play(const PlayArguments& given) {
    if (given.seed && given.picks.contains(game::seed_option))
        throw Misuse{{.message = "--seed and --options both choose the seed", .remedy = "leave out one of them"}};
    const game::Launch launch{
        .first_screen = first_screen(given),
        .theme = given.theme,
        .seed = given.seed,
        .network = {.loopback_only = std::getenv("SKEWFALL_LOOPBACK") != nullptr,
                    .port = static_cast<std::uint16_t>(given.port.value_or(game::net::default_port))},
        .window = given.window.request([&given] { load_inputs(given); })};
    const game::PlayReport played = game::play_in_window(launch);
    if (played.frames) print_message(to_string(*played.frames));
    report(played.errors);
    return has_error(played.errors) ? exit_failure : exit_success;
}

void declare_network(Arguments& arguments, const std::shared_ptr<PlayArguments>& given) {
    arguments.flag("--host", given->host, "Host a match on the network, of Versus unless you name a mode");
    arguments.number("--port", given->port, {1, UINT16_MAX}, "N", "The UDP port to host on, and to look for games on");
    const auto read_address = [given](const std::string& text) {
        if (const Result<game::net::Destination> to = game::net::parse_destination(text)) given->join = *to;
        return given->join.has_value();
    };
    arguments.parsed("--join", read_address, "a machine's name or IPv4 address, with or without :PORT", "ADDRESS",
                     "Join the match that is hosted at this name or IPv4 address; add :PORT for another port");
    for (const char* other : {"--against", "--bot", "--join"}) arguments.exclude("--host", other);
    for (const char* other : {"--against", "--bot", "--mode", "--options", "--port"})
        arguments.exclude("--join", other);
}

void declare_fumen(Arguments& arguments, const std::shared_ptr<PlayArguments>& given) {
    const auto keep = [given](const std::string& text) {
        given->fumen = text;
        return true;
    };
    arguments.parsed("--fumen", keep, "a fumen", "TEXT",
                     "Practise on the free board, from this fumen or a link to one");
    for (const char* other : {"--against", "--bot", "--mode", "--options", "--host", "--join"})
        arguments.exclude("--fumen", other);
}

}  // namespace

Command play_command() {
    const auto declare = [](Arguments& arguments) {
        const auto given = std::make_shared<PlayArguments>();
        arguments.text("--mode", given->mode, "NAME|FILE", "Go straight into this mode; only a match has a countdown");
        const auto read_opponent = [given](const std::string& text) {
            given->against = protocol::parse_bot_name(text);
            return given->against.has_value();
        };
        arguments.parsed("--against", read_opponent, protocol::bot_name_forms(), "PLAYER",
                         "The opponent in a match: " + protocol::bot_name_forms());
        arguments.text("--theme", given->theme, "NAME|FILE",
                       "A theme, atlas, skin or image for the blocks; each save shows at once");
        arguments.flag("--bot", given->bot, "Watch the bot play the mode, or else Marathon; in a match, two bots");
        arguments.number("--seed", given->seed, {0, std::numeric_limits<std::uint64_t>::max()}, "N",
                         "Deal the same pieces in every game");
        const auto read_picks = [given](const std::string& text) {
            const std::optional<game::Picks> picks = game::parse_picks(text);
            if (picks) given->picks = *picks;
            return picks.has_value();
        };
        arguments.parsed("--options", read_picks, "NAME=CHOICE, with commas between several", "NAME=CHOICE,...",
                         "Choose the mode's options, such as level=5,seed=daily");
        declare_network(arguments, given);
        declare_fumen(arguments, given);
        given->window.declare(arguments);
        given->window.declare_profiling(arguments);
        return [given] { return play(*given); };
    };
    return {.name = "play",
            .loads_files = true,
            .summary = "Play the game",
            .example = "skewfall play --mode marathon --seed 7 --size 1920x1080",
            .declare = declare};
}

}  // namespace skewfall::cli
