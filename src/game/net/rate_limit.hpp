#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <skewfall/core/time.hpp>

#include <game/net/address.hpp>

namespace skewfall::game::net {

struct Rate {
    std::int64_t per_second = 0;
    std::int64_t burst = 0;
};

/// A token bucket, which starts full.
class RateLimit {
public:
    /// Spends `cost` if `rate` allows that now.
    bool allows(Rate rate, Milliseconds now, std::int64_t cost = 1) {
        spent_ = spent(rate, now);
        last_ = now;
        if (spent_ + cost * 1000 > rate.burst * 1000) return false;
        spent_ += cost * 1000;
        return true;
    }

    /// What it has yet to regain, in thousandths.
    [[nodiscard]] std::int64_t spent(Rate rate, Milliseconds now) const {
        return std::max<std::int64_t>(spent_ - (now - last_).count() * rate.per_second, 0);
    }

private:
    std::int64_t spent_ = 0;
    Milliseconds last_{0};
};

/// A `RateLimit` for each address, in fixed memory. No two addresses share one, so none is refused for what another
/// sent. A new address takes the place of the one that has spent least, so those that flood are the last forgotten.
class RateLimitByAddress {
public:
    bool allows(Ip ip, Rate rate, Milliseconds now) {
        auto entry = std::ranges::find(entries_, ip, &Entry::ip);
        if (entry == entries_.end()) {
            entry =
                std::ranges::min_element(entries_, {}, [&](const Entry& each) { return each.limit.spent(rate, now); });
            *entry = {.ip = ip};
        }
        return entry->limit.allows(rate, now);
    }

private:
    struct Entry {
        Ip ip = any_ip;
        RateLimit limit;
    };

    std::vector<Entry> entries_ = std::vector<Entry>(256);
};

}  // namespace skewfall::game::net
