/* Reads a baseline as we wrote it, or as Excel saved it. */
#include "baseline/baseline.h"

#include "base/csv_fields.h"

#include <csv.h>

const char *const baseline_columns[BASELINE_COLUMNS] = {"path",    "rule",  "message",    "reason",
                                                        "finding", "board", "accepted_as"};

enum { MOST_COLUMNS = 256, MOST_TITLE_LINES = 20 };

/* libcsv's callbacks must not allocate, so they copy into room that was made beforehand. */
typedef struct {
    Arena *arena;
    Lang lang;
    const char *name;
    struct csv_parser parser;
    char *room;
    const char *record[MOST_COLUMNS];
    size_t field_count, records_ended;
    /* Each says where a column of the file goes among a row's fields. */
    size_t places[MOST_COLUMNS];
    size_t columns;
    size_t line;
} Reader;

static void take_field(void *text, size_t size, void *context) {
    Reader *reader = context;
    if (reader->field_count < MOST_COLUMNS)
        reader->record[reader->field_count] = reader->room;
    reader->field_count++;
    if (size > 0)
        memcpy(reader->room, text, size);
    reader->room[size] = '\0';
    reader->room += size + 1;
}

static void end_record(int terminator, void *context) {
    (void)terminator;
    ((Reader *)context)->records_ended++;
}

static void release(void *parser) {
    csv_free(parser);
}

static _Noreturn void fail(const Reader *reader, const char *reason) {
    give_up(reader->arena, "%s:%zu: %s", reader->name, reader->line,
            translate(reader->lang, reason));
}

static bool is_conflict_marker(Slice line) {
    return slice_starts(line, "<<<<<<<") || slice_starts(line, ">>>>>>>") ||
           slice_starts(line, "=======");
}

/* Feeds lines until a record is whole. False at the end. */
static bool next_record(Reader *reader, LineReader *lines) {
    reader->field_count = reader->records_ended = 0;
    Slice line;
    for (bool first = true; reader->records_ended == 0 && lines_next(lines, &line); first = false) {
        reader->line++;
        if (first && is_conflict_marker(line))
            fail(reader, N_("the baseline holds an unfinished Git merge"));
        if (csv_parse(&reader->parser, line.data, line.size, take_field, end_record, reader) !=
                line.size ||
            csv_parse(&reader->parser, "\n", 1, take_field, end_record, reader) != 1) {
            if (csv_error(&reader->parser) == CSV_ENOMEM)
                arena_out_of_memory(reader->arena);
            fail(reader, N_("a quotation mark is out of place"));
        }
    }
    if (reader->records_ended == 0 &&
        csv_fini(&reader->parser, take_field, end_record, reader) != 0)
        fail(reader, N_("a quotation mark is never closed"));
    if (reader->field_count > MOST_COLUMNS)
        fail(reader, N_("the row has too many columns"));
    return reader->records_ended > 0;
}

/* Returns the names of our columns that the line has when it is split at this separator. */
static uint64_t columns_named(Slice line, char separator) {
    uint64_t found = 0;
    for (Slice name; slice_split(&line, separator, &name);) {
        name = slice_trim(name);
        if (name.size >= 2 && name.data[0] == '"')
            name = slice_trim((Slice){name.data + 1, name.size - 2});
        for (size_t i = 0; i < BASELINE_COLUMNS; i++)
            if (slice_is(name, baseline_columns[i]))
                found |= BIT(i);
    }
    return found;
}

/* Goes on to the header, and returns its separator. The titles above it are kept, but not Excel's
 * sep= line, since we write commas. */
static char find_header(Reader *reader, Baseline *baseline, LineReader *lines) {
    const uint64_t wanted = BIT(COLUMN_PATH) | BIT(COLUMN_FINDING);
    LineReader ahead = *lines;
    for (Slice line; reader->line < MOST_TITLE_LINES && lines_next(&ahead, &line);) {
        for (const char *separator = ",;\t|"; *separator; separator++)
            if ((columns_named(line, *separator) & wanted) == wanted)
                return *separator;
        *lines = ahead;
        reader->line++;
        if (is_conflict_marker(line))
            fail(reader, N_("the baseline holds an unfinished Git merge"));
        if (!slice_starts(line, "sep=") && !slice_starts(line, "\"sep="))
            PUSH(reader->arena, baseline->titles, arena_string(reader->arena, line));
    }
    reader->line = 1;
    fail(reader,
         N_("this is not a baseline: no header with the columns path, rule, finding and board"));
}

/* Columns may stand in any order, and the users' own are kept after ours. `message`, `reason` and
 * `accepted_as` may be missing. */
static void read_header(Reader *reader, Baseline *baseline) {
    uint64_t found = BIT(COLUMN_MESSAGE) | BIT(COLUMN_REASON) | BIT(COLUMN_ACCEPTED);
    uint64_t taken = 0;
    reader->columns = reader->field_count;
    for (size_t i = 0; i < reader->columns; i++) {
        size_t place = 0;
        while (place < BASELINE_COLUMNS &&
               ((taken & BIT(place)) ||
                !slice_is(slice_trim(slice_of(reader->record[i])), baseline_columns[place])))
            place++;
        reader->places[i] = place + (place == BASELINE_COLUMNS ? baseline->own_columns.count : 0);
        if (place == BASELINE_COLUMNS)
            PUSH(reader->arena, baseline->own_columns, reader->record[i]);
        else
            taken |= BIT(place);
    }
    if (BASELINE_COLUMNS + baseline->own_columns.count > MOST_COLUMNS)
        fail(reader, N_("the row has too many columns"));
    if ((found | taken) != BIT(BASELINE_COLUMNS) - 1)
        fail(
            reader,
            N_("this is not a baseline: no header with the columns path, rule, finding and board"));
}

/* A key is a letter and then hexadecimal digits. */
static uint64_t read_key(const Reader *reader, const char *field) {
    const Slice text = slice_trim(slice_of(field));
    uint64_t key = 0;
    if (text.size != 1 + KEY_DIGITS || !slice_to_hex(slice_after(text, 1), &key))
        fail(reader,
             N_("the `finding` or `board` column was changed; restore it, or delete the row"));
    return key;
}

/* Empty fields at the end do not count, and a row of nothing else is a blank line. */
static void read_row(Reader *reader, Baseline *baseline) {
    const size_t width = BASELINE_COLUMNS + baseline->own_columns.count;
    size_t used = reader->field_count;
    while (used > 0 && !*reader->record[used - 1])
        used--;
    if (used == 0)
        return;
    if (used > reader->columns)
        fail(reader, N_("the row has too many columns"));
    const char **fields = arena_alloc(reader->arena, width * sizeof *fields);
    for (size_t i = 0; i < width; i++)
        fields[i] = "";
    for (size_t i = 0; i < used; i++)
        fields[reader->places[i]] = csv_unguarded(reader->record[i]);
    BaselineRow *row = &baseline->rows.items[baseline->rows.count++];
    *row = (BaselineRow){.fields = fields,
                         .identity = read_key(reader, fields[COLUMN_FINDING]),
                         .board = read_key(reader, fields[COLUMN_BOARD])};
    if (!acceptance_read(&row->accepted, reader->arena,
                         slice_trim(slice_of(fields[COLUMN_ACCEPTED]))))
        fail(reader, N_("the `accepted_as` column was changed; restore it, or delete the row"));
}

static bool is_column_blank(const Baseline *baseline, size_t own) {
    FOR_EACH (const BaselineRow, row, baseline->rows)
        if (*row->fields[BASELINE_COLUMNS + own])
            return false;
    return !*baseline->own_columns.items[own];
}

/* Excel pads rows to the widest that it has ever seen. A column with notes but no heading stays. */
static void drop_padding(Baseline *baseline) {
    while (baseline->own_columns.count > 0 &&
           is_column_blank(baseline, baseline->own_columns.count - 1))
        baseline->own_columns.count--;
}

void baseline_parse(Baseline *baseline, Arena *arena, Lang lang, const char *name, Slice bytes) {
    baseline->bytes = bytes;
    bytes = slice_without_bom(bytes);
    /* A file with nothing but separators is an empty baseline. Its start settles that for most. */
    if (hash_words(slice_first(bytes, 64)) == 0 && hash_words(bytes) == 0)
        return;
    if (bytes.size > MAX_BASELINE_SIZE)
        give_up(arena, TR(lang, "%s is larger than the limit of %d KiB"), name,
                MAX_BASELINE_SIZE / 1024);
    if (slice_has(bytes, '\0') || !text_is_utf8(bytes))
        give_up(arena, TR(lang, "%s is not UTF-8 text; in Excel, save it as \"CSV UTF-8\""), name);
    Reader *reader = NEW(arena, Reader);
    *reader = (Reader){
        .arena = arena, .lang = lang, .name = name, .room = arena_alloc(arena, bytes.size + 2)};
    csv_init(&reader->parser, CSV_STRICT | CSV_STRICT_FINI);
    arena_defer(arena, release, &reader->parser);
    LineReader lines = lines_of(bytes);
    const char separator = find_header(reader, baseline, &lines);
    csv_set_delim(&reader->parser, (unsigned char)separator);
    next_record(reader, &lines);
    read_header(reader, baseline);
    /* A row holds at least its two keys. Room that is never used costs nothing. */
    RESERVE(arena, baseline->rows, bytes.size / (size_t)(2 * KEY_DIGITS) + 1);
    while (next_record(reader, &lines))
        read_row(reader, baseline);
    drop_padding(baseline);
    baseline_index(baseline, arena);
}
