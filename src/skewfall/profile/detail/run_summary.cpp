#include <algorithm>
#include <bit>

#include <skewfall/profile/detail/percentiles.hpp>
#include <skewfall/profile/detail/run_summary.hpp>

namespace skewfall::detail {
namespace {

constexpr std::uint64_t buckets_per_doubling = 512;

std::uint64_t bucket_of(Nanoseconds time) {
    const auto count = static_cast<std::uint64_t>(std::max(time, Nanoseconds{0}).count());
    const auto lost_bits = static_cast<std::uint64_t>(std::bit_width(count / (2 * buckets_per_doubling)));
    return (lost_bits * buckets_per_doubling) + (count >> lost_bits);
}

Nanoseconds middle_of(std::uint64_t bucket) {
    const std::uint64_t lost_bits = std::max(bucket / buckets_per_doubling, std::uint64_t{1}) - 1;
    const std::uint64_t kept = bucket - (lost_bits * buckets_per_doubling);
    return Nanoseconds{(((2 * kept) + 1) << lost_bits) / 2};
}

}  // namespace

RunSummary::RunSummary() : buckets_(bucket_of(Nanoseconds::max()) + 1) {}

void RunSummary::add(const FrameRecord& frame) {
    tally(tally_, frame);
    ++buckets_[bucket_of(frame.duration)];
}

FrameStatistics RunSummary::statistics() const {
    return with_percentiles(tally_, [this](std::uint64_t slower) {
        if (slower == 0) return tally_.worst;
        std::uint64_t bucket = bucket_of(tally_.worst);
        while (slower >= buckets_[bucket]) slower -= buckets_[bucket--];
        return std::min(middle_of(bucket), tally_.worst);
    });
}

}  // namespace skewfall::detail
