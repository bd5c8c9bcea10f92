/* The findings and their totals as one JSON document. */
#include "reports/report.h"

static void put_cells(Json *json, const Finding *finding) {
    json_open_array(json, "cells");
    FOR_EACH (const Cell, cell, finding->cells) {
        json_open_array(json, NULL);
        json_number(json, NULL, cell->row);
        json_number(json, NULL, cell->col);
        json_close(json);
    }
    json_close(json);
}

/* Every member is always there, as null if need be, so that scripts need not test for it. */
static void put_finding(Json *json, const FileReport *file, const Finding *finding) {
    json_break_line(json);
    json_open_object(json, NULL);
    json_text(json, "path", file->path);
    json_number(json, "line", finding->labels[0].start.line);
    json_number(json, "column", finding->labels[0].start.column);
    json_number(json, "end_line", finding->end.line);
    json_number(json, "end_column", finding->end.column);
    json_text(json, "rule", finding->rule);
    json_text(json, "severity", severity_name(finding->severity));
    json_text(json, "message", finding->message);
    json_text(json, "help", finding->help);
    json_text(json, "section", *finding->section ? finding->section : NULL);
    if (finding->screen != NO_SCREEN)
        json_number(json, "screen", finding->screen);
    else
        json_text(json, "screen", NULL);
    put_cells(json, finding);
    json_flag(json, "fixable", finding_is_fixable(finding));
    json_hex(json, "fingerprint", fingerprint(file, finding), FINGERPRINT_DIGITS);
    json_close(json);
}

static void write_begin(Output *output, Buffer *out) {
    output->json = (Json){.out = out};
    json_open_object(&output->json, NULL);
    json_open_array(&output->json, "findings");
}

static void write_file(const Output *output, const FileReport *file, Buffer *out) {
    (void)output;
    Json json = json_for_elements(out);
    FOR_EACH (const Finding, finding, file->findings)
        put_finding(&json, file, finding);
}

static void write_end(Output *output, const Totals *totals, Buffer *out) {
    Json *json = &output->json;
    json->out = out;
    json_break_line(json);
    json_close(json);
    json_open_object(json, "summary");
    json_number(json, "files", (int64_t)totals->files);
    json_number(json, "skipped", (int64_t)totals->skipped);
    json_number(json, "errors", (int64_t)totals->by_severity[SEVERITY_ERROR]);
    json_number(json, "warnings", (int64_t)totals->by_severity[SEVERITY_WARNING]);
    json_number(json, "notes", (int64_t)totals->by_severity[SEVERITY_NOTE]);
    json_number(json, "unchecked_goals", (int64_t)totals->unchecked_goals);
    json_number(json, "known", (int64_t)totals->known);
    json_number(json, "stale", (int64_t)totals->stale);
    json_number(json, "problems", (int64_t)totals->problems);
    json_finish(json);
}

const Writer json_writer = {
    .name = "json", .begin = write_begin, .file = write_file, .end = write_end, .joined = true};
