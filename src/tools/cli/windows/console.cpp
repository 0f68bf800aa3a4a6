// Makes the standard streams behave as they do on other systems, from before `main` until after it.
// The arguments are UTF-8 already, because the manifest asks for that.

#include <cstdio>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#ifdef __MINGW32__
/// Has the C library expand `*.xml` in the arguments, since no shell on Windows does.
extern "C" {
int _dowildcard = -1;
}
#endif

namespace {

class Console {
public:
    Console() {
        SetConsoleOutputCP(CP_UTF8);
        // Text mode would add carriage returns to what scripts read, and stop at a stray Ctrl-Z in what they send.
        for (std::FILE* const stream : {stdin, stdout, stderr})
            if (const int file = _fileno(stream); file >= 0 && _isatty(file) == 0) _setmode(file, _O_BINARY);
    }
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// The console is the shell's, and outlives us.
    ~Console() {
        std::fflush(nullptr);
        SetConsoleOutputCP(shell_code_page_);
    }

private:
    UINT shell_code_page_ = GetConsoleOutputCP();
};

const Console console;

}  // namespace
