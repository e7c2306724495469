// Runs a command in a pseudo-console as Windows would, for tests/suite/windows.rs.
//
// Wine gives a program in a pseudo-console no standard handles, and kills it outright when the console closes. This
// passes the handles on. When a file called close-console appears, it does what Windows does on closing a console: it
// runs the program's control handlers on a new thread, and ends the program when they return, or after five seconds.
#include <windows.h>

#include <shlwapi.h>

static HANDLE open_console(const WCHAR *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, sharing, &inherited, OPEN_EXISTING, 0, NULL);
}

static void close_console(HANDLE process) {
    // System libraries have the same address in every process.
    void *handlers = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(thread, 5000);
    TerminateProcess(process, STATUS_CONTROL_C_EXIT);
}

int main(void) {
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    startup.hStdInput = open_console(L"CONIN$");
    startup.hStdOutput = startup.hStdError = open_console(L"CONOUT$");
    PROCESS_INFORMATION child;
    WCHAR *command = PathGetArgsW(GetCommandLineW());
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
        return 1;
    }
    while (WaitForSingleObject(child.hProcess, 20) == WAIT_TIMEOUT) {
        if (DeleteFileW(L"close-console")) {
            close_console(child.hProcess);
        }
    }
    DWORD code = 1;
    GetExitCodeProcess(child.hProcess, &code);
    return (int)code;
}
