#include <array>
#include <atomic>
#include <csignal>
#include <ctime>
#include <thread>
#include <utility>

#include <skewfall/platform/detail/quit_signals.hpp>
#include <support/windows.hpp>

namespace skewfall::detail {
namespace {

std::atomic<int> signal_listeners = 0;
std::atomic<int> signals_caught = 0;
std::atomic<std::time_t> first_signal_time = 0;

/// Records a signal. Returns false if the program has ignored an earlier one for too long. Shells and session managers
/// often send two at once, so a second signal alone does not mean that the program hangs.
bool note_signal() {
    constexpr std::time_t grace_seconds = 5;
    const std::time_t now = std::time(nullptr);
    std::time_t first = 0;
    if (!first_signal_time.compare_exchange_strong(first, now) && now - first >= grace_seconds) return false;
    ++signals_caught;
    return true;
}

#ifdef _WIN32

BOOL WINAPI on_console_event(DWORD event) {
    if (!note_signal()) return FALSE;
    // Windows ends the process when this returns, so it waits here for the main thread to save and exit.
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
    return TRUE;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM ending, LPARAM reason) {
    if (message == WM_ENDSESSION && ending != FALSE && signal_listeners > 0) on_console_event(CTRL_CLOSE_EVENT);
    return DefWindowProcW(window, message, ending, reason);
}

/// Only windows are told of a logout or a shutdown, and GLFW's ignore it. This hidden one has its own thread to block.
void watch_for_logout() {
    const WNDCLASSW kind{.lpfnWndProc = on_session_message, .lpszClassName = L"SkewfallSession"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, nullptr, nullptr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

void install_signal_handlers() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    static bool watching = false;
    if (!std::exchange(watching, true)) std::thread{watch_for_logout}.detach();
}

void restore_signal_handlers() { SetConsoleCtrlHandler(on_console_event, FALSE); }

#else

using SignalAction = struct sigaction;

constexpr std::array quit_signals{SIGTERM, SIGINT, SIGHUP};
std::array<SignalAction, quit_signals.size()> earlier_actions;

void on_quit_signal(int number) {
    if (note_signal()) return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void install_signal_handlers() {
    SignalAction action{};
    action.sa_handler = on_quit_signal;
    action.sa_flags = SA_RESTART;
    sigemptyset(&action.sa_mask);
    for (std::size_t index = 0; index < quit_signals.size(); ++index) {
        sigaction(quit_signals[index], nullptr, &earlier_actions[index]);
        if (earlier_actions[index].sa_handler != SIG_IGN) sigaction(quit_signals[index], &action, nullptr);
    }
}

void restore_signal_handlers() {
    for (std::size_t index = 0; index < quit_signals.size(); ++index)
        sigaction(quit_signals[index], &earlier_actions[index], nullptr);
}

#endif

}  // namespace

QuitSignals::QuitSignals() : taken_{signals_caught} {
    if (signal_listeners++ > 0) return;
    first_signal_time = 0;
    install_signal_handlers();
}

QuitSignals::~QuitSignals() {
    if (--signal_listeners == 0) restore_signal_handlers();
}

bool QuitSignals::take() {
    const int caught = signals_caught;
    return std::exchange(taken_, caught) != caught;
}

}  // namespace skewfall::detail
