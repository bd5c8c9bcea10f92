/* The core: one file's bytes to its findings. Files, standard input, staged content and the library
 * all come through here. It reads no file and knows no baseline, and it changes nothing but the
 * arena and the matcher. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "settings/settings.h"

typedef struct {
    const Settings *settings;
    const char *path;      /* The path is from the settings' folder, and chooses the overrides. */
    const char *file_name; /* House rules take the level's number from it. It may be NULL. */
    Slice bytes;
    Lang lang;
    Severity lowest; /* Rules of a lower severity do not run. */
    bool uncapped;   /* See Sink.uncapped. */
    const CorpusFacts *corpus;
    const Trial *trial;
} Request;

typedef struct {
    Request request;
    Level level;
    /* They are in the order of the file. A rule that runs may soften a finding to below
     * `request.lowest`, so reports take theirs from findings_to_list. */
    Findings findings;
    bool incomplete; /* Some findings were only counted. */
    Source source;   /* It is indexed only if there are findings. */
    const RuleSetting *severities;
    VECTOR(const Rule *) undecided;
} Checked;

/* Gives up on the arena if one of the user's patterns cannot finish. */
Checked *check_level(Arena *arena, Matcher *matcher, const Request *request);
/* Returns a result with every finding, for which it checks again only if some were left out. */
Checked *check_without_cap(Checked *checked);
/* Returns true if the rule would have made a finding, had its fault been there. */
bool checked_rule_ran(const Checked *checked, const Knowledge *known, const char *name);

#endif
