/* A line on standard error for runs that take a while. It appears only on a terminal, and only
 * after half a second. */
#include "run/progress.h"

#include <stdio.h>

enum { QUIET_MILLISECONDS = 500, REDRAW_MILLISECONDS = 100, LINE_WIDTH = 48 };

Progress progress_start(Lang lang, int64_t start_time) {
    return (Progress){
        lang, os_is_terminal(os_standard(OS_ERRORS)) ? start_time + QUIET_MILLISECONDS : 0, false};
}

void progress_show(Progress *progress, size_t done, size_t total) {
    if (progress->next_time == 0 || os_milliseconds() < progress->next_time)
        return;
    char line[2 * LINE_WIDTH] = "\r";
    (void)snprintf(line + 1, sizeof line - 1, TR(progress->lang, "Working on file %zu of %zu..."),
                   done, total);
    os_write(os_standard(OS_ERRORS), slice_of(line));
    progress->next_time = os_milliseconds() + REDRAW_MILLISECONDS;
    progress->shown = true;
}

/* With spaces, since not every Windows console knows the code that erases a line. */
void progress_clear(Progress *progress) {
    if (!progress->shown)
        return;
    char line[LINE_WIDTH + 3];
    (void)snprintf(line, sizeof line, "\r%*s\r", LINE_WIDTH, "");
    os_write(os_standard(OS_ERRORS), slice_of(line));
    progress->shown = false;
}
