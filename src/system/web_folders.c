#include "folders.h"

/* The page keeps what is written there in the browser's storage. */
hw_folder_rule hw_user_folder_rule(user_folder folder) {
    (void)folder;
    return (hw_folder_rule){"HOME", ""};
}

const char *user_runtime_folder(void) {
    return "/tmp";
}
