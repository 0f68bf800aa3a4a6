#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <skewfall/core/time.hpp>

namespace skewfall {

namespace detail {
class ScopeRecorder;
}

/// Times its own lifetime, as part of the frame that a Profiler has begun on this thread: `const Scope
/// scope{"rules"};`. Scopes nest, and never allocate. Outside a profiled frame a scope costs one pointer test.
class Scope {
public:
    /// `name` is not copied, and must outlive the profiler: use a literal.
    explicit Scope(std::string_view name);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

private:
    detail::ScopeRecorder* recorder_;
    std::uint64_t ticket_ = 0;
};

/// The name for a scope round the swap. Time in it is waiting, and is not counted as CPU time.
inline constexpr std::string_view swap_scope = "swap";

/// What a Scope measured.
struct ScopeTime {
    std::string_view name{};
    Nanoseconds start{};     ///< From the start of its frame.
    Nanoseconds duration{};  ///< Including the scopes inside it.
    int depth = 0;           ///< How many scopes it is inside.
};

}  // namespace skewfall
