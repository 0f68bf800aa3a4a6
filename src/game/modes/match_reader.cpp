#include <cmath>

#include <game/modes/attributes.hpp>
#include <game/modes/match_reader.hpp>

namespace skewfall::game {

namespace {

constexpr Range<int> attack_range{0, rules::max_attack};

/// `Table` gives the numbers that the element leaves out.
rules::AttackTable read_attack(const XmlElement& element) {
    using rules::PerfectRule;
    using rules::Spin;
    const auto name =
        element.keyword<std::string_view>("Table", {{"chain", "chain"}, {"surge", "surge"}, {"classic", "classic"}});
    rules::AttackTable table = rules::attack_table_called(name.value_or("chain")).value_or(rules::AttackTable{});
    read_into(table.lines, element, "Lines", attack_range);
    read_into(table.mini_spin, element, "MiniSpin", attack_range);
    read_into(table.spin, element, "Spin", attack_range);
    read_into(table.combo, element, "Combo", attack_range);
    read_into(table.combo_percent, element, "ComboPercent", attack_range);
    read_into(table.back_to_back, element, "BackToBack", attack_range);
    table.back_to_back_grows = element.flag("BackToBackGrows").value_or(table.back_to_back_grows);
    read_into(table.surge, element, "Surge", attack_range);
    read_into(table.perfect_clear, element, "PerfectClear", attack_range);
    table.perfect_rule = element
                             .keyword<PerfectRule>("PerfectClearRule", {{"adds", PerfectRule::adds},
                                                                        {"replaces", PerfectRule::replaces},
                                                                        {"chains", PerfectRule::chains}})
                             .value_or(table.perfect_rule);
    read_into(table.garbage_bonus, element, "GarbageBonus", attack_range);
    read_into(table.opener_pieces, element, "OpenerPieces", attack_range);
    table.wedged_spin =
        element.keyword<Spin>("WedgedSpin", {{"none", Spin::none}, {"mini", Spin::mini}, {"full", Spin::full}})
            .value_or(table.wedged_spin);
    return table;
}

void read_incoming(const XmlElement& element, rules::IncomingRules& incoming) {
    read_into(incoming.delay, element, "Delay", delay_range);
    read_into(incoming.cap, element, "Cap", {1, rules::max_board_side});
    read_into(incoming.messiness_percent, element, "Messiness", {0, 100});
    incoming.clears_block = element.flag("ClearsBlock").value_or(incoming.clears_block);
}

void read_overtime(const XmlElement& element, rules::Overtime& overtime) {
    const auto read_thousandths = [&element](int& value, std::string_view attribute) {
        if (const std::optional<double> number = element.number(attribute, {0, rules::max_count / 1000.0}))
            value = static_cast<int>(std::lround(*number * 1000));
    };
    read_into(overtime.attack_after, element, "AttackAfter", delay_range);
    read_thousandths(overtime.attack_growth, "AttackGrowth");
    read_into(overtime.gravity_after, element, "GravityAfter", delay_range);
    read_thousandths(overtime.gravity_growth, "GravityGrowth");
}

void read_garbage_timer(const XmlElement& element, rules::Mode& mode) {
    constexpr Range<int> interval_range{static_cast<int>(rules::GarbageTimer::shortest_interval.count()),
                                        delay_range.high};
    rules::GarbageTimer timer;
    read_into(timer.interval, element, "Interval", interval_range);
    read_into(timer.fastest, element, "Fastest", interval_range);
    timer.quicken_permille = static_cast<int>(std::lround(element.number("Quicken", {0, 100}).value_or(0) * 10));
    read_into(timer.lines, element, "Lines", {1, rules::max_attack});
    mode.garbage_timer = timer;
    if (timer.fastest > timer.interval)
        element.reject("Fastest", "is longer than the first interval", "make it no more than Interval");
    if (!mode.walls.empty() || mode.undo > 0)
        element.error("timed garbage cannot rise in a shaped well, or be undone",
                      "remove <Well> and Undo from the game");
}

}  // namespace

void read_match_rules(const XmlElement& game, rules::Mode& mode) {
    if (const auto attack = game.child("Attack")) mode.attack = read_attack(*attack);
    if (const auto incoming = game.inheriting_child("Incoming")) read_incoming(*incoming, mode.incoming);
    if (const auto timer = game.inheriting_child("GarbageTimer")) read_garbage_timer(*timer, mode);

    const std::optional<XmlElement> match = game.inheriting_child("Match");
    rules::MatchRules match_rules;
    if (const auto overtime = game.inheriting_child("Overtime")) {
        read_overtime(*overtime, match_rules.overtime);
        if (!match) overtime->error("overtime is a rule of matches", "add <Match/> to the game, or remove <Overtime>");
    }
    if (!match) return;
    read_into(match_rules.rounds_to_win, *match, "RoundsToWin", {1, rules::max_rounds_to_win});
    mode.match = match_rules;
    if (mode.goal != rules::Goal{} || mode.top_out != rules::TopOut::lose || mode.undo > 0 || !mode.walls.empty())
        match->error("a round ends only by topping out, and garbage needs a plain well",
                     "remove <Goal>, <Well>, Undo and TopOut from the game");
}

}  // namespace skewfall::game
