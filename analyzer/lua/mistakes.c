/* Words Lua's errors for people who do not program: with the place in the settings, and with the
 * likely cause. */
#include "lua/mistakes.h"

#include "base/text.h"

/* Takes "lua:3: " off the message, and returns the 3, or 0. */
static int32_t take_line(Slice *message) {
    int32_t line = 0;
    Slice rest = *message;
    Slice name;
    Slice number;
    if (!slice_split(&rest, ':', &name) || !slice_is(name, CHUNK_NAME) ||
        !slice_split(&rest, ':', &number) || !slice_to_number(number, &line))
        return 0;
    *message = slice_trim(rest);
    return line;
}

/* A script is named by its file and line. An expression is quoted, since it has no lines of its
 * own. */
static _Noreturn void fail_at(const LuaCall *call, const Chunk *chunk, int32_t line,
                              const char *reason) {
    if (chunk->type != CHUNK_SCRIPT)
        give_up(call->arena, TR(call->lang, "%s: in `%s`: %s"), chunk->place,
                text_quote(call->arena, chunk->text), reason);
    if (line > 0)
        give_up(call->arena, "%s:%d: %s", chunk->place, line, reason);
    give_up(call->arena, "%s: %s", chunk->place, reason);
}

_Noreturn void fail_in_chunk(const LuaCall *call, const Chunk *chunk, const char *message) {
    Slice reason = slice_of(message);
    const int32_t line = take_line(&reason);
    fail_at(call, chunk, line, text_visible(call->arena, reason.data));
}

/* Returns the code with its strings and comments blanked out. */
static Slice only_code(Arena *arena, Slice text) {
    char *code = arena_string(arena, text);
    char closer = '\0';
    for (size_t i = 0; i < text.size; i++) {
        const char c = code[i];
        if (!closer && (c == '"' || c == '\''))
            closer = c;
        else if (!closer && c == '-' && code[i + 1] == '-')
            closer = '\n';
        else if (c == closer && text.data[i - (i > 0)] != '\\')
            closer = '\0';
        else if (!closer)
            continue;
        code[i] = c == '\n' ? '\n' : ' ';
    }
    return (Slice){code, text.size};
}

static bool has_lone_equals_sign(Slice code) {
    for (size_t i = 1; i + 1 < code.size; i++)
        if (code.data[i] == '=' && !strchr("=~<>", code.data[i - 1]) && code.data[i + 1] != '=')
            return true;
    return false;
}

/* These are the spellings of other languages, and of a Chinese keyboard. */
static const char *likely_cause(const LuaCall *call, Slice code, Slice message) {
    static const char *const spellings[][2] = {
        {"!=", "~="}, {"<>", "~="},  {"&&", "and"}, {"||", "or"},     {"=>", ">="},
        {"=<", "<="}, {"===", "=="}, {"!", "not"},  {" AND ", "and"}, {" OR ", "or"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (slice_find(code, spellings[i][0]))
            return arena_format(call->arena, TR(call->lang, "in Lua, write `%s` for `%s`"),
                                spellings[i][1],
                                arena_string(call->arena, slice_trim(slice_of(spellings[i][0]))));
    if (slice_find(message, "'='") && has_lone_equals_sign(code))
        return TR(call->lang, "to compare, write `==` for `=`");
    if (!text_is_ascii(code))
        return TR(call->lang,
                  "outside quotes, use only English names and half-width signs and spaces");
    return NULL;
}

_Noreturn void fail_with_syntax(const LuaCall *call, const Chunk *chunk, const char *message) {
    Slice reason = slice_of(message);
    const int32_t line = take_line(&reason);
    Slice code = only_code(call->arena, chunk->text);
    Slice rest = code;
    for (int32_t i = 0; chunk->type == CHUNK_SCRIPT && i < line; i++)
        slice_split(&rest, '\n', &code);
    const char *cause = likely_cause(call, code, reason);
    if (!cause)
        cause = arena_format(call->arena, TR(call->lang, "this is not valid Lua: %s"),
                             text_visible(call->arena, reason.data));
    fail_at(call, chunk, line, cause);
}

static const char *const other_names[] = {
    "screens", "name",   "shared", "math",  "string", "table",    "assert",
    "error",   "ipairs", "next",   "pairs", "select", "tonumber", "tostring",
    "type",    "and",    "or",     "not",   "true",   "false",    "nil"};

/* A bare name such as `jelly` most likely lacks its `count.`. */
static const char *suggest_name(const LuaCall *call, const char *name) {
    const View *view = call->viewed.view;
    Suggestion suggestion = {.typed = slice_of(name)};
    if (slice_starts(suggestion.typed, "cell.")) {
        FOR_EACH_BIT (kind, view->dialect->grids)
            suggestion_offer(&suggestion, arena_format(call->arena, "cell.%s",
                                                       view->dialect->sections[kind]->name));
        return suggestion.best;
    }
    const ViewName *counted =
        view_find(view, slice_of(arena_format(call->arena, "count.%s", name)));
    if (counted)
        return counted->full_name;
    FOR_EACH (const ViewName, known, view->names)
        suggestion_offer(&suggestion, known->full_name);
    for (size_t i = 0; i < COUNT_OF(other_names); i++)
        suggestion_offer(&suggestion, other_names[i]);
    return suggestion.best;
}

_Noreturn void fail_with_unknown_name(const LuaCall *call, const Chunk *chunk, const char *message,
                                      const char *name) {
    Slice unused = slice_of(message);
    const int32_t line = take_line(&unused);
    const char *meant = suggest_name(call, name);
    const char *quoted = text_quote(call->arena, slice_of(name));
    if (meant)
        fail_at(call, chunk, line,
                arena_format(call->arena, TR(call->lang, "unknown name `%s`; did you mean `%s`?"),
                             quoted, meant));
    fail_at(call, chunk, line,
            arena_format(
                call->arena,
                TR(call->lang, "unknown name `%s`; `levellint export` shows the names of a level"),
                quoted));
}

static bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/* A name is known if the view has it, or if it starts with one of Lua's own. A group stands alone
 * in count["my-section"]. */
static bool is_known(const View *view, Slice name) {
    Slice rest = name;
    Slice first;
    slice_split(&rest, '.', &first);
    for (size_t i = 0; i < COUNT_OF(other_names); i++)
        if (slice_equal(first, slice_of(other_names[i])))
            return true;
    FOR_EACH (const ViewName, known, view->names)
        if (known->group && slice_equal(name, slice_of(known->group)))
            return true;
    return view_find(view, name) != NULL;
}

/* Checks the names in an expression by its text, since `and` and `or` may keep a misspelt one from
 * ever being run. */
void require_known_names(const LuaCall *call, const Chunk *chunk) {
    const Slice code = only_code(call->arena, chunk->text);
    /* These bring names of their own, and are left to the check that is made while the code runs.
     */
    if (slice_find(code, "function") || slice_has(code, '{') || slice_find(code, "[[") ||
        slice_find(code, "[="))
        return;
    char before = ' ';
    for (const char *at = code.data; at < slice_end(code);) {
        const char *start = at;
        while (is_word_character(*at) || (at > start && *at == '.' && is_word_character(at[1])))
            at++;
        const Slice name = slice_between(start, at);
        const bool is_field = before == '.' || before == ':';
        if (name.size > 0 && !is_digit(*start) && !is_field && !is_known(call->viewed.view, name))
            fail_with_unknown_name(call, chunk, "", arena_string(call->arena, name));
        at += name.size == 0;
        if (!is_blank(at[-1]))
            before = at[-1];
    }
}
