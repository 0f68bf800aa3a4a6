#include <algorithm>

#include <game/rules/attack.hpp>

namespace skewfall::rules {

namespace {

/// Fractions of a line are kept in millionths until the last step.
constexpr std::int64_t one_line = 1'000'000;

/// Chains and combos count up to this, which keeps the products within 64 bits.
constexpr int longest_streak = 10'000;

/// ln(1 + hundredths / 100), in millionths. It uses integers alone, since `log` differs between platforms.
std::int64_t log_of_one_plus(std::int64_t hundredths) {
    constexpr int bits = 30;
    constexpr std::int64_t one = std::int64_t{1} << bits;
    constexpr std::int64_t ln2_billionths = 693'147'181;
    std::int64_t value = (100 + hundredths) * one / 100;
    std::int64_t log2 = 0;
    for (; value >= 2 * one; value /= 2) log2 += one / 4;
    // Squaring doubles the logarithm, which brings its next binary digit in front of the point.
    for (std::int64_t digit = one / 8; digit > 0; digit /= 2) {
        value = value * value >> bits;
        if (value < 2 * one) continue;
        value /= 2;
        log2 += digit;
    }
    return (log2 * ln2_billionths >> (bits - 2)) / 1000;
}

int entry_of(const std::vector<int>& table, int index) {
    return table[std::min(static_cast<std::size_t>(index), table.size() - 1)];
}

int base_lines(const AttackTable& table, const Clear& clear) {
    const std::vector<int>& spun = clear.spin == Spin::mini ? table.mini_spin : table.spin;
    const std::vector<int>& listed = clear.spin == Spin::none ? table.lines : spun;
    return entry_of(listed, clear.lines) + std::max(clear.lines + 1 - static_cast<int>(listed.size()), 0);
}

/// In millionths.
std::int64_t chain_bonus(const AttackTable& table, int chain) {
    if (chain < 1) return 0;
    if (chain == 1 || !table.back_to_back_grows) return table.back_to_back * one_line;
    const std::int64_t log = log_of_one_plus(std::int64_t{80} * std::min(chain, longest_streak));
    const std::int64_t fraction = log % one_line;
    return table.back_to_back * (one_line + log - fraction + (one_line + fraction) / 3);
}

/// In millionths.
std::int64_t with_combo(const AttackTable& table, std::int64_t attack, int combo) {
    const std::int64_t steps = std::min(combo, longest_streak);
    attack += entry_of(table.combo, combo) * one_line;
    if (table.combo_percent == 0) return attack;
    attack = attack * (100 + table.combo_percent * steps) / 100;
    return combo < 2 ? attack : std::max(attack, log_of_one_plus(125 * steps));
}

/// Whole lines.
int multiplied(std::int64_t millionths, int permille) {
    const std::int64_t lines = std::min(millionths, max_attack * one_line) * permille / (1000 * one_line);
    return static_cast<int>(std::min<std::int64_t>(lines, max_attack));
}

}  // namespace

std::optional<AttackTable> attack_table_called(std::string_view name) {
    if (name == "chain") return AttackTable{};
    if (name == "surge")
        return AttackTable{.back_to_back_grows = false,
                           .surge = 4,
                           .perfect_clear = 5,
                           .perfect_rule = PerfectRule::chains,
                           .garbage_bonus = 1,
                           .opener_pieces = 14,
                           .wedged_spin = Spin::mini};
    if (name == "classic")
        return AttackTable{.combo = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5},
                           .combo_percent = 0,
                           .back_to_back_grows = false,
                           .perfect_rule = PerfectRule::replaces};
    return std::nullopt;
}

Attack attack_for(const AttackTable& table, const Clear& clear, const AttackContext& context) {
    if (clear.lines == 0) return {.chain = context.chain};
    const bool chains = is_difficult(clear) || (clear.perfect && table.perfect_rule == PerfectRule::chains);
    Attack attack{.chain = chains ? context.chain + 1 : -1};
    auto& [first_surge, second_surge, last_surge, own, perfect] = attack.packets;

    if (!chains && table.surge > 0 && context.chain >= table.surge) {
        const int surge = multiplied(context.chain * one_line, context.permille);
        first_surge = second_surge = (surge + 1) / 3;
        last_surge = surge - first_surge - second_surge;
    }
    if (clear.perfect) perfect = multiplied(table.perfect_clear * one_line, context.permille);
    if (clear.perfect && table.perfect_rule == PerfectRule::replaces) return attack;

    const std::int64_t base = base_lines(table, clear) * one_line + chain_bonus(table, attack.chain);
    own = multiplied(with_combo(table, base, clear.combo), context.permille);
    if (context.clears_garbage && is_difficult(clear)) own = std::min(own + table.garbage_bonus, max_attack);
    return attack;
}

}  // namespace skewfall::rules
