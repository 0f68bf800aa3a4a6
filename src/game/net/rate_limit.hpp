#pragma once

#include <algorithm>
#include <cstdint>

#include <skewfall/core/time.hpp>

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
        spent_ = std::max<std::int64_t>(spent_ - (now - last_).count() * rate.per_second, 0);
        last_ = now;
        if (spent_ + cost * 1000 > rate.burst * 1000) return false;
        spent_ += cost * 1000;
        return true;
    }

private:
    std::int64_t spent_ = 0;  ///< In thousandths.
    Milliseconds last_{0};
};

}  // namespace skewfall::game::net
