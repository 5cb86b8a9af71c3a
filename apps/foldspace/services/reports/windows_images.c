#include "services/reports/images.h"

#include <string.h>
#include <windows.h>

#include <psapi.h>

enum {
    MOST_MODULES = 512,
    ID_SIZE = 20 /* a GUID and an age, after "RSDS" */
};

static void read_headers(const unsigned char *base, image *loaded) {
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    IMAGE_DATA_DIRECTORY debug = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_DEBUG];
    const IMAGE_DEBUG_DIRECTORY *entries = (const void *)(base + debug.VirtualAddress);
    loaded->size = headers->OptionalHeader.SizeOfImage;
    for (size_t i = 0; i < debug.Size / sizeof *entries; i++) {
        const unsigned char *record = base + entries[i].AddressOfRawData;
        if (entries[i].Type == IMAGE_DEBUG_TYPE_CODEVIEW && entries[i].SizeOfData >= 4 + ID_SIZE &&
            memcmp(record, "RSDS", 4) == 0) {
            loaded->id = record + 4;
            loaded->id_size = ID_SIZE;
        }
    }
}

void images_visit(image_visitor *visit, void *context) {
    HMODULE modules[MOST_MODULES];
    DWORD bytes = 0;
    K32EnumProcessModules(GetCurrentProcess(), modules, sizeof modules, &bytes);
    for (size_t i = 0; i < MOST_MODULES && i < bytes / sizeof(HMODULE); i++) {
        char path[4 * MAX_PATH];
        HMODULE held; /* so that no other thread unloads it meanwhile */
        if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCSTR)modules[i], &held)) {
            image loaded = {.format = "pe", .path = path, .start = (uintptr_t)held};
            read_headers((const unsigned char *)held, &loaded);
            if (GetModuleFileNameA(held, path, sizeof path)) {
                visit(context, &loaded);
            }
            FreeLibrary(held);
        }
    }
}
