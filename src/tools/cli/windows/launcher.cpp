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

/// Deleted when it is closed. Unlike a pipe it needs no draining, and no waiting for whatever else inherits it.
HANDLE temporary_file() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> name{};
    GetTempPathW(static_cast<DWORD>(folder.size()), folder.data());
    GetTempFileNameW(folder.data(), L"skf", 0, name.data());
    const HANDLE file = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                                    FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return file == INVALID_HANDLE_VALUE ? nullptr : file;
}

/// As many of the last lines of `file` as suit a message box.
std::string last_lines(HANDLE file) {
    constexpr LONG most = 1500;
    const bool cut = SetFilePointer(file, -most, nullptr, FILE_END) != INVALID_SET_FILE_POINTER;
    if (!cut) SetFilePointer(file, 0, nullptr, FILE_BEGIN);
    std::string text(most, '\0');
    DWORD count = 0;
    ReadFile(file, text.data(), most, &count, nullptr);
    text.resize(count);
    const std::size_t line_end = text.find('\n');
    return cut && line_end < text.size() - 1 ? text.substr(line_end + 1) : text;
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

    const HANDLE output = temporary_file();
    const HANDLE program = start(arguments, output);
    if (program == nullptr) {
        show_failure("bin\\skewfall.exe could not be started. Extract the whole zip, and keep its folders together.");
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(program, INFINITE);
    GetExitCodeProcess(program, &status);
    if (status == 0) return 0;
    const std::string messages = last_lines(output);
    show_failure(messages.empty() ? "Skewfall stopped unexpectedly." : messages);
    return static_cast<int>(status);
}
