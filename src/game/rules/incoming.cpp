#include <algorithm>

#include <game/rules/incoming.hpp>

namespace skewfall::rules {

void Incoming::add(Packet packet) {
    if (packets_.size() < most_packets) packets_.push_back(packet);
    else packets_.back().lines = std::min(packets_.back().lines + packet.lines, max_count);
}

Attack::Packets Incoming::cancel(Attack::Packets attack, bool opening) {
    for (int& packet : attack) {
        const int extra = opening && lines() >= sent_ ? packet : 0;
        packet -= remove(packet);
        remove(extra);
        sent_ = std::min(sent_ + packet, max_count);
    }
    return attack;
}

std::optional<int> Incoming::take_row(Milliseconds time, const Mode& mode, Garbage& holes) {
    if (packets_.empty() || packets_.front().ready > time) return std::nullopt;
    const int hole = hole_ && !holes.chance(mode.incoming.messiness_percent) ? *hole_ : holes.any_hole(mode.columns);
    hole_ = hole;
    remove(1);
    return hole;
}

int Incoming::lines() const {
    int lines = 0;
    for (const Packet& packet : packets_) lines += packet.lines;
    return lines;
}

int Incoming::remove(int lines) {
    int removed = 0;
    while (removed < lines && !packets_.empty()) {
        const int part = std::min(lines - removed, packets_.front().lines);
        removed += part;
        packets_.front().lines -= part;
        if (packets_.front().lines > 0) break;
        packets_.erase(packets_.begin());
        hole_.reset();
    }
    return removed;
}

}  // namespace skewfall::rules
