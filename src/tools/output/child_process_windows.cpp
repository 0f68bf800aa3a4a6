#ifdef _WIN32

#include <array>
#include <cstdlib>
#include <system_error>

#include <skewfall/core/utf8.hpp>
#include <support/windows.hpp>

#include <tools/output/child_process.hpp>

namespace skewfall::output {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void throw_last_error() {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

/// Looks only on PATH. Windows itself would first try the working folder, which may hold anyone's files.
std::wstring program_on_path(const std::string& name) {
    const wchar_t* const folders = _wgetenv(L"PATH");
    std::wstring found(32768, L'\0');
    if (folders == nullptr || *folders == L'\0') found.clear();
    else
        found.resize(SearchPathW(folders, path_from_utf8(name).c_str(), L".exe", static_cast<DWORD>(found.size()),
                                 found.data(), nullptr));
    if (found.empty()) throw std::system_error{std::make_error_code(std::errc::no_such_file_or_directory)};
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

}  // namespace

struct ChildProcess::Handles {
    OwnedHandle input{nullptr, CloseHandle};
    OwnedHandle process{nullptr, CloseHandle};  ///< Null once it has been waited for.
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::filesystem::path& log)
    : handles_{std::make_unique<Handles>()} {
    const std::wstring program = program_on_path(words.front());
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends[0], &ends[1], &inherited, 1 << 20) == 0) throw_last_error();
    const OwnedHandle its_input{ends[0], CloseHandle};
    handles_->input.reset(ends[1]);
    SetHandleInformation(ends[1], HANDLE_FLAG_INHERIT, 0);
    const HANDLE opened = CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_NEW,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    if (opened == INVALID_HANDLE_VALUE) throw_last_error();
    const OwnedHandle its_output{opened, CloseHandle};

    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = its_input.get(),
                         .hStdOutput = its_output.get(),
                         .hStdError = its_output.get()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command_line_of(words).data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                       nullptr, nullptr, &startup, &started) == 0)
        throw_last_error();
    CloseHandle(started.hThread);
    handles_->process.reset(started.hProcess);
}

ChildProcess::~ChildProcess() {
    if (!handles_->process) return;
    TerminateProcess(handles_->process.get(), 1);
    static_cast<void>(wait());
}

bool ChildProcess::write(std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
        if (WriteFile(handles_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) == 0)
            return false;
    return true;
}

bool ChildProcess::wait() {
    handles_->input.reset();
    const OwnedHandle process = std::move(handles_->process);
    WaitForSingleObject(process.get(), INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.get(), &status);
    return status == 0;
}

}  // namespace skewfall::output

#endif
