#include <tuple>

#include <game/storage/record.hpp>

namespace skewfall::game {

bool counts(const Record& record) {
    if (record.bot) return false;
    return record.ranked_by_time ? record.outcome.ending == rules::Ending::goal_reached : record.outcome.score > 0;
}

bool beats(const Record& record, const Record& other) {
    if (record.ranked_by_time)
        return std::tie(record.outcome.time, record.date) < std::tie(other.outcome.time, other.date);
    return std::tie(other.outcome.score, record.date) < std::tie(record.outcome.score, other.date);
}

}  // namespace skewfall::game
