/* The text of our block in a hook. */
#ifndef GIT_HOOK_SCRIPT_H
#define GIT_HOOK_SCRIPT_H

#include "diag/language.h"

#define SHEBANG "#!/bin/sh\n"
#define BLOCK_START "# >>> levellint: `levellint hook uninstall` removes this block\n"
#define BLOCK_END "# <<< levellint\n"
#define KEPT_SUFFIX ".before-levellint"
/* A hook that the whole team shares finds the program by this key of Git's configuration. */
#define PROGRAM_KEY "levellint.program"

/* The hook that was there before ours. */
typedef struct {

    Slice script;
    bool is_link;
} EarlierHook;

bool is_script_of_pre_commit(Slice script);
void put_call_of_earlier_hook(Buffer *out, Arena *arena, const EarlierHook *earlier);
/* `program` is NULL in a shared hook. */
void put_call_of_check(Buffer *out, Lang lang, const char *program);

#endif
