#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include <skewfall/core/detail/expect.hpp>

namespace skewfall::detail {

/// A number above zero that no recent call has returned, on any thread.
inline std::uint32_t unique_number() {
    static std::atomic<std::uint32_t> last{0};
    const std::uint32_t next = ++last;
    return next != 0 ? next : ++last;
}

/// Entries named by handles. Generations are unique across tables, so both stale and foreign ids are detected.
/// Entry 0 is what the null id means, and a removed entry reads as a copy of it. Entries never move.
template <class Id, class Entry> class IdTable {
public:
    explicit IdTable(Entry null) { slots_.push_back({std::move(null), 0}); }

    Id add(Entry entry) {
        if (free_.empty()) {
            free_.push_back(limit());
            slots_.push_back(slots_.front());
        }
        const Id id{free_.back(), unique_number()};
        free_.pop_back();
        slots_[id.index] = {std::move(entry), id.generation};
        return id;
    }

    void remove(Id id) {
        slots_[index_of(id)] = Slot{slots_.front()};
        free_.push_back(id.index);
    }

    [[nodiscard]] std::uint32_t index_of(Id id) const {
        expect(id.index < limit() && id == id_at(id.index), "Art: expected one of its ids, that has not been removed");
        return id.index;
    }

    /// Null if that entry has been removed.
    [[nodiscard]] Id id_at(std::uint32_t index) const {
        return slots_[index].generation == 0 ? Id{} : Id{index, slots_[index].generation};
    }

    [[nodiscard]] std::vector<Id> ids() const {
        std::vector<Id> live;
        for (std::uint32_t index = 1; index < limit(); ++index)
            if (const Id id = id_at(index)) live.push_back(id);
        return live;
    }

    [[nodiscard]] Entry& operator[](Id id) { return at(index_of(id)); }
    [[nodiscard]] const Entry& operator[](Id id) const { return at(index_of(id)); }
    [[nodiscard]] Entry& at(std::uint32_t index) { return slots_[index].entry; }
    [[nodiscard]] const Entry& at(std::uint32_t index) const { return slots_[index].entry; }
    /// Every index is below this.
    [[nodiscard]] std::uint32_t limit() const { return static_cast<std::uint32_t>(slots_.size()); }

private:
    struct Slot {
        Entry entry;
        std::uint32_t generation;
    };

    std::deque<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

}  // namespace skewfall::detail
