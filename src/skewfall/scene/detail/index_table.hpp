#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <skewfall/core/detail/hash.hpp>

namespace skewfall::detail {

inline constexpr std::uint32_t no_index = UINT32_MAX;

/// Gives each distinct key a small index that is its own until it is erased, so that arrays here and on the GPU can
/// be indexed by it. Unlike the standard maps, it allocates only when it grows. Key has `==` and `hash()`.
template <class Key> class IndexTable {
public:
    IndexTable() : IndexTable{64} {}
    /// `room` is a power of two.
    explicit IndexTable(std::size_t room) : buckets_(room, no_index) { entries_.reserve(room); }

    [[nodiscard]] std::uint32_t find(const Key& key) const {
        std::uint32_t index = buckets_[bucket(key)];
        while (index != no_index && entries_[index].key != key) index = entries_[index].next;
        return index;
    }

    /// Adds a key that is not there. Its index is an erased one or, failing that, `limit()`.
    std::uint32_t insert(const Key& key) {
        std::uint32_t index = first_free_;
        if (index == no_index) {
            if (entries_.size() == buckets_.size()) double_buckets();
            index = limit();
            entries_.push_back({key, no_index});
        } else {
            first_free_ = entries_[index].next;
            entries_[index].key = key;
        }
        link(index);
        return index;
    }

    void erase(std::uint32_t index) {
        std::uint32_t* link = &buckets_[bucket(entries_[index].key)];
        while (*link != index) link = &entries_[*link].next;
        *link = entries_[index].next;
        entries_[index].next = first_free_;
        first_free_ = index;
    }

    /// An erased index still reads as the key that it last had.
    [[nodiscard]] const Key& operator[](std::uint32_t index) const { return entries_[index].key; }

    /// Every index is below this.
    [[nodiscard]] std::uint32_t limit() const { return static_cast<std::uint32_t>(entries_.size()); }

private:
    struct Entry {
        Key key;
        std::uint32_t next;  ///< In its bucket, or among the free entries.
    };

    [[nodiscard]] std::size_t bucket(const Key& key) const { return key.hash() & (buckets_.size() - 1); }

    void link(std::uint32_t index) {
        std::uint32_t& head = buckets_[bucket(entries_[index].key)];
        entries_[index].next = head;
        head = index;
    }

    /// Called only when no entry is free.
    void double_buckets() {
        buckets_.assign(buckets_.size() * 2, no_index);
        for (std::uint32_t index = 0; index < limit(); ++index) link(index);
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
    std::uint32_t first_free_ = no_index;
};

}  // namespace skewfall::detail
