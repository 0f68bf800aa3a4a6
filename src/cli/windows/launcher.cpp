// Skewfall.exe, for double-clicks and shortcuts. Windows gives a program either a console or none, so this one, which
// has none, starts bin\skewfall.exe unseen with the same arguments. If that fails, its messages are shown in a box.

#include <array>
#include <string>

#include <windows.h>

namespace {

std::wstring program_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path.substr(0, path.rfind(L'\\')) + L"\\bin\\skewfall.exe";
}

/// Starts the program, with all its output going to `output`. Null if it cannot be started.
HANDLE start(const std::wstring& arguments, HANDLE output) {
    const std::wstring program = program_path();
    std::wstring command = L'"' + program + L"\" " + arguments;
    STARTUPINFOW startup{
        .cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output, .hStdError = output};
    PROCESS_INFORMATION started{};
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr, nullptr,
                   &startup, &started);
    return started.hProcess;
}

/// Reads until the writer closes `pipe`, and returns as many of the last lines as suit a message box.
std::string last_lines(HANDLE pipe) {
    constexpr std::size_t most = 1500;
    std::string text;
    std::array<char, 4096> block{};
    for (DWORD count = 0; ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) != 0;) {
        text.append(block.data(), count);
        if (text.size() <= most) continue;
        const std::size_t cut = text.size() - most;
        const std::size_t line_end = text.find('\n', cut);
        text.erase(0, line_end < text.size() - 1 ? line_end + 1 : cut);
    }
    return text;
}

void show_failure(const std::string& utf8) {
    std::wstring text(utf8.size(), L'\0');
    MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), text.data(),
                        static_cast<int>(text.size()));
    MessageBoxW(nullptr, text.c_str(), L"Skewfall", MB_ICONERROR | MB_SETFOREGROUND);
}

}  // namespace

int WINAPI wWinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, PWSTR arguments, int /*show*/) {
    // Ends the busy cursor, which stays until a program first looks for messages.
    MSG message{};
    PostMessageW(nullptr, WM_NULL, 0, 0);
    GetMessageW(&message, nullptr, 0, 0);

    HANDLE ours = nullptr;
    HANDLE theirs = nullptr;
    const HANDLE program = CreatePipe(&ours, &theirs, nullptr, 0) != 0 ? start(arguments, theirs) : nullptr;
    if (program == nullptr) {
        show_failure("bin\\skewfall.exe could not be started. Extract the whole zip, and keep its folders together.");
        return 1;
    }
    CloseHandle(theirs);
    const std::string output = last_lines(ours);
    DWORD status = 1;
    WaitForSingleObject(program, INFINITE);
    GetExitCodeProcess(program, &status);
    if (status != 0) show_failure(output.empty() ? "Skewfall stopped unexpectedly." : output);
    return static_cast<int>(status);
}
