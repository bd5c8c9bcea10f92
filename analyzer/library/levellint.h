/* liblevellint: checks match-3 levels from C or C++.
 *
 * Every function may be called from several threads at once, and one levellint_settings may serve
 * them all. Nothing here prints, exits or aborts. Text and paths are UTF-8. */
#ifndef LEVELLINT_H
#define LEVELLINT_H

#include <stddef.h>
#include <stdint.h>

#if defined(LEVELLINT_BUILDING) && defined(_WIN32)
#define LEVELLINT_API __declspec(dllexport)
#elif defined(LEVELLINT_BUILDING)
#define LEVELLINT_API __attribute__((visibility("default")))
#else
#define LEVELLINT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct levellint_settings levellint_settings;
typedef struct levellint_result levellint_result;

typedef enum { LEVELLINT_NOTE = 1, LEVELLINT_WARNING = 2, LEVELLINT_ERROR = 3 } levellint_severity;

/* As the file counts them: from 0, with row 0 at the bottom unless the settings say otherwise. */
typedef struct {
    int32_t row, col;
} levellint_cell;

/* A stretch of the level's text. The offsets count bytes of that text as UTF-8, and the end is
 * excluded. Unless the settings name another encoding, these are the bytes that were passed. */
typedef struct {
    uint32_t start, end;
    uint32_t line, column, end_line, end_column;
} levellint_range;

typedef struct {
    levellint_range range;
    const char *text; /* It may be empty. */
} levellint_label;

typedef struct {
    levellint_range range;
    const char *replacement;
} levellint_edit;

/* Later versions may add fields at the end. */
typedef struct {
    const char *rule;
    levellint_severity severity;
    const char *message, *help;
    /* These count from 1, and columns count code points. */
    uint32_t line, column, end_line, end_column;
    const char *section;         /* It is empty if there is none. */
    int32_t screen;              /* It counts from 0, and is -1 if there is none. */
    const levellint_cell *cells; /* The main cell comes first. */
    size_t cell_count;
    int32_t fixable; /* It is 1 if `levellint check --fix` corrects the fault. */
    const levellint_label
        *labels; /* The first is the finding's own place, and the rest are related. */
    size_t label_count;
    const levellint_edit *edits; /* Together they correct the fault. Apply them from the last on. */
    size_t edit_count;
} levellint_finding;

LEVELLINT_API const char *levellint_version(void);

/* Loads the given settings file, or the defaults if `path` is NULL. `lang` is "en", "zh", or NULL
 * for that of the settings. Check levellint_settings_error afterwards. */
LEVELLINT_API levellint_settings *levellint_settings_load(const char *path, const char *lang);
/* Loads the levellint.yaml that the command line would use for this level, or else the defaults. */
LEVELLINT_API levellint_settings *levellint_settings_find(const char *level_path, const char *lang);
/* Makes later checks leave out the findings that a baseline knows, as the command line does. `path`
 * names the baseline, or is NULL for the one that the settings name, if any. This reads all the
 * levels under the settings once, to follow renumbered ones, and must not run beside a check with
 * these settings. Check levellint_settings_error afterwards. */
LEVELLINT_API void levellint_settings_use_baseline(levellint_settings *settings, const char *path);
/* NULL if the settings are usable, and otherwise why not. NULL settings mean that memory ran out.
 */
LEVELLINT_API const char *levellint_settings_error(const levellint_settings *settings);
LEVELLINT_API void levellint_settings_free(levellint_settings *settings);

/* Checks `size` bytes, and keeps the findings from `lowest` up. `path` chooses the overrides and
 * house rules; it need not exist, and may be NULL. The result outlives both
 * the bytes and the settings. Check levellint_result_error afterwards. */
LEVELLINT_API levellint_result *levellint_check(const levellint_settings *settings,
                                                const char *path, const void *bytes, size_t size,
                                                levellint_severity lowest);
/* NULL if the check was done in full, and otherwise why not. A NULL result means that memory ran
 * out. */
LEVELLINT_API const char *levellint_result_error(const levellint_result *result);
LEVELLINT_API size_t levellint_result_count(const levellint_result *result);
/* In the order of the file. NULL past the last. Valid until the result is freed. */
LEVELLINT_API const levellint_finding *levellint_result_finding(const levellint_result *result,
                                                                size_t index);
LEVELLINT_API void levellint_result_free(levellint_result *result);

#ifdef __cplusplus
}
#endif

#endif
