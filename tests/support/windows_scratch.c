#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h>

static char folder[MAX_PATH]; /* with a second zero, as SHFileOperation wants */

/* No single code page but UTF-8 has all of the name's letters. */
int scratch_enter(void **state) {
    (void)state;
    static int entered;
    forget_online_services();
    char temporary[MAX_PATH / 2];
    GetTempPathA(sizeof temporary, temporary);
    memset(folder, 0, sizeof folder);
    snprintf(folder, sizeof folder, "%shingewave é蝶 %lu-%lu-%d", temporary, GetCurrentProcessId(),
             GetTickCount(), ++entered);
    return !CreateDirectoryA(folder, NULL) || _putenv_s("APPDATA", folder) ||
           _putenv_s("LOCALAPPDATA", folder) || !SetCurrentDirectoryA(folder);
}

int scratch_leave(void **state) {
    (void)state;
    return !SetCurrentDirectoryA("..") ||
           SHFileOperationA(
               &(SHFILEOPSTRUCTA){.wFunc = FO_DELETE, .pFrom = folder, .fFlags = FOF_NO_UI});
}
