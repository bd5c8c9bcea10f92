/* The typed view as JSON Lines. */
#include "query/query.h"

#include "base/path.h"

static void open_container(void *json, const char *key, ViewContainer container) {
    if (container == VIEW_LIST)
        json_open_array(json, key);
    else
        json_open_object(json, key);
}

static void close_container(void *json) {
    json_close(json);
}

static void put_number(void *json, const char *key, int32_t number) {
    json_number(json, key, number);
}

static void put_text(void *json, const char *key, Slice text) {
    json_slice(json, key, text);
}

/* The names are those of the format and plain names from the settings, so none needs an escape. */
static void put_numbers(Json *json, const ViewedLevel *viewed) {
    const char *open_group = NULL;
    FOR_EACH (const ViewName, name, viewed->view->names) {
        if (name->group && (!open_group || strcmp(name->group, open_group) != 0)) {
            if (open_group)
                json_close(json);
            json_open_object(json, name->group);
            open_group = name->group;
        }
        const int32_t value = view_value(viewed, name);
        if (value == VIEW_UNREADABLE || value == VIEW_NONE)
            json_text(json, name->name, NULL);
        else
            json_number(json, name->name, value);
    }
    json_close(json);
}

/* A figure or a board that could not be read is null, and never a guess. */
static void write_level(const Output *output, const Result *result, Buffer *out) {
    const FileReport *file = &result->report;
    const ViewedLevel viewed = {query_question(output->state, file->level)->view, file->level,
                                path_name(file->path)};
    Json json = {.out = out};
    json_open_object(&json, NULL);
    json_text(&json, "path", file->path);
    json_text(&json, "name", viewed.file_name);
    put_numbers(&json, &viewed);
    if (level_boards_are_whole(file->level))
        view_build_screens(
            &(ViewBuilder){&json, open_container, close_container, put_number, put_text}, "screens",
            file->level);
    else
        json_text(&json, "screens", NULL);
    json_finish(&json);
}

const Recorder export_recorder = {{.name = "export"}, write_level};
