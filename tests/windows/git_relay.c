/* Stands in for git.exe under Wine, which cannot give pipes to a Linux program. It passes its
 * folder, its arguments and its streams to git_relay.py, which runs the real git. So quoting, pipes
 * and exit statuses go through the Windows code as they would with Git for Windows.
 *
 * Replies are frames of a type ('1', '2' or 'x' for the exit status), a size byte, and the data. */
#include <winsock2.h>

#include <stdlib.h>
#include <windows.h>

static SOCKET server;

static void send_text(const wchar_t *text) {
    send(server, (const char *)text, (int)(wcslen(text) + 1) * (int)sizeof *text, 0);
}

/* Wine returns early in spite of MSG_WAITALL, so a frame may come in parts. */
static BOOL receive(char *bytes, int size) {
    for (int got = 0; size > 0; bytes += got, size -= got) {
        got = recv(server, bytes, size, 0);
        if (got <= 0)
            return FALSE;
    }
    return TRUE;
}

static DWORD WINAPI pass_input(void *unused) {
    (void)unused;
    char bytes[4096];
    for (DWORD size = 0;
         ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &size, NULL) && size > 0;)
        send(server, bytes, (int)size, 0);
    return (DWORD)shutdown(server, SD_SEND);
}

int wmain(int argc, wchar_t **argv) {
    WSADATA started;
    wchar_t folder[MAX_PATH];
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port =
                                            htons((u_short)strtol(getenv("RELAY_PORT"), NULL, 10)),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    WSAStartup(MAKEWORD(2, 2), &started);
    server = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(server, (const struct sockaddr *)&address, sizeof address) != 0)
        return 127;
    GetCurrentDirectoryW(MAX_PATH, folder);
    send_text(folder);
    for (int i = 1; i < argc; i++)
        send_text(argv[i]);
    send_text(L"\x01");
    CreateThread(NULL, 0, pass_input, NULL, 0, NULL);
    unsigned char head[2];
    while (receive((char *)head, sizeof head)) {
        char bytes[256];
        DWORD written = 0;
        if (head[0] == 'x')
            return head[1];
        if (!receive(bytes, head[1]))
            break;
        WriteFile(GetStdHandle(head[0] == '1' ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE), bytes,
                  head[1], &written, NULL);
    }
    return 127;
}
