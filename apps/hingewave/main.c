#include "cli_program.h"
#include "commands/commands.h"
#include "program.h"

#include <stddef.h>

static const cli_command *const commands[] = {
    &run_command,
    &pause_command,
    &resume_command,
    &status_command,
    &settings_command,
    &tray_command,
    &demo_command,
    &probe_command,
    &doctor_command,
    &calibrate_command,
    &selftest_command,
    &record_command,
    &replay_command,
    &render_command,
#ifdef WITH_GNOME
    &install_extension_command,
#endif
    NULL,
};

static const cli_program program = {
    .name = "hingewave",
    .purpose = "fold the desktop as the lid closes",
    .summary = "As the lid closes, the picture stays anchored in the room, frosts and darkens.",
    .section = 1,
    .commands = commands,
};

int main(int argc, char **argv) {
    program_start();
    return cli_finish(cli_main(&program, argc, argv));
}
