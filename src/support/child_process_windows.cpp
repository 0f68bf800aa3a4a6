#ifdef _WIN32

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include <skewfall/core/utf8.hpp>
#include <support/child_process.hpp>
#include <support/windows.hpp>
#include <support/words.hpp>

namespace skewfall {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void throw_last_error() {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

/// Looks for a bare name only on PATH. Windows itself would first try the working folder, which may hold anyone's
/// files.
std::wstring program_on_path(const std::string& name) {
    const wchar_t* const folders = _wgetenv(L"PATH");
    std::wstring found(32768, L'\0');
    const std::filesystem::path named = path_from_utf8(name);
    if (named.has_parent_path()) found = named.has_extension() ? named.native() : named.native() + L".exe";
    else if (folders == nullptr || *folders == L'\0') found.clear();
    else
        found.resize(
            SearchPathW(folders, named.c_str(), L".exe", static_cast<DWORD>(found.size()), found.data(), nullptr));
    if (found.empty()) throw std::system_error{std::make_error_code(std::errc::no_such_file_or_directory)};
    // Windows would give a batch file to its shell.
    if (!same_word(utf8_of(std::filesystem::path{found}.extension()), ".exe"))
        throw std::system_error{std::make_error_code(std::errc::executable_format_error)};
    return found;
}

/// The line that a C program splits into `words` again.
std::wstring command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\').append("\"");
    }
    return path_from_utf8(line).native();
}

/// Only `its_end` is inherited.
void open_child_pipe(OwnedHandle& reading, OwnedHandle& writing, const OwnedHandle& its_end) {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (CreatePipe(&read_end, &write_end, nullptr, 1 << 20) == 0) throw_last_error();
    reading.reset(read_end);
    writing.reset(write_end);
    SetHandleInformation(its_end.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

/// What is in a pipe now. The pipe is closed if it has ended.
std::string take_from_child(OwnedHandle& pipe) {
    DWORD count = 0;
    if (pipe && PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) == 0) pipe.reset();
    if (!pipe || count == 0) return {};
    std::string bytes(std::min<std::size_t>(count, ChildProcess::Printed::most_bytes), '\0');
    if (ReadFile(pipe.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == 0) count = 0;
    bytes.resize(count);
    return bytes;
}

}  // namespace

struct ChildProcess::Handles {
    OwnedHandle input{nullptr, CloseHandle};
    OwnedHandle output{nullptr, CloseHandle};
    OwnedHandle messages{nullptr, CloseHandle};
    OwnedHandle process{nullptr, CloseHandle};  ///< Null once it has been waited for.
    OwnedHandle job{nullptr, CloseHandle};      ///< Closing it ends whatever the program started.
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::filesystem::path& log)
    : handles_{std::make_unique<Handles>()} {
    const std::wstring program = program_on_path(words.front());
    static std::mutex starting;  // Otherwise a program that another thread starts could inherit these pipes.
    const std::scoped_lock lock{starting};
    OwnedHandle its_input{nullptr, CloseHandle};
    OwnedHandle its_output{nullptr, CloseHandle};
    OwnedHandle its_messages{nullptr, CloseHandle};
    open_child_pipe(its_input, handles_->input, its_input);
    if (log.empty()) {
        open_child_pipe(handles_->output, its_output, its_output);
        open_child_pipe(handles_->messages, its_messages, its_messages);
        DWORD never_waits = PIPE_NOWAIT;
        SetNamedPipeHandleState(handles_->input.get(), &never_waits, nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        handles_->job.reset(CreateJobObjectW(nullptr, nullptr));
        SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    } else {
        SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
        const HANDLE opened = CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_NEW,
                                          FILE_ATTRIBUTE_NORMAL, nullptr);
        if (opened == INVALID_HANDLE_VALUE) throw_last_error();
        its_output.reset(opened);
    }

    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = its_input.get(),
                         .hStdOutput = its_output.get(),
                         .hStdError = its_messages ? its_messages.get() : its_output.get()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command_line_of(words).data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr, &startup, &started) == 0)
        throw_last_error();
    if (handles_->job) AssignProcessToJobObject(handles_->job.get(), started.hProcess);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    handles_->process.reset(started.hProcess);
}

/// A job is closed however our process ends.
void ChildProcess::stop_all_on_signal() {}

ChildProcess::~ChildProcess() {
    if (handles_->process) static_cast<void>(stop());
}

bool ChildProcess::write(std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (WriteFile(handles_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0 ||
            written == 0)
            return false;
    return true;
}

/// Anonymous pipes cannot be waited for, so this looks again after each short sleep.
ChildProcess::Printed ChildProcess::read(std::chrono::milliseconds patience) {
    for (const auto deadline = std::chrono::steady_clock::now() + patience;; Sleep(1)) {
        Printed printed{.output = take_from_child(handles_->output),
                        .messages = take_from_child(handles_->messages),
                        .ended = !handles_->output};
        if (!printed.output.empty() || !printed.messages.empty() || printed.ended ||
            std::chrono::steady_clock::now() >= deadline)
            return printed;
    }
}

int ChildProcess::stop() {
    TerminateProcess(handles_->process.get(), static_cast<UINT>(killed));
    return wait();
}

int ChildProcess::wait() {
    handles_->input.reset();
    const OwnedHandle process = std::move(handles_->process);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

}  // namespace skewfall

#endif
