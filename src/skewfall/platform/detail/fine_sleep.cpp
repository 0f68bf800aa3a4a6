#include <skewfall/platform/detail/fine_sleep.hpp>
#include <support/windows.hpp>

#ifdef _WIN32
#include <mmsystem.h>
#endif

namespace skewfall::detail {

void FineSleep::set_enabled([[maybe_unused]] bool fine) {
#ifdef _WIN32
    constexpr UINT milliseconds = 1;
    if (fine) timeBeginPeriod(milliseconds);
    else timeEndPeriod(milliseconds);
#endif
}

}  // namespace skewfall::detail
