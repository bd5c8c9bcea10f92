/* The parts that many of the protocol's messages share. */
#include "lsp/features.h"

#include "lsp/framing.h"

uint32_t offset_of_position(const Positions *positions, const json_t *position) {
    return positions_offset(positions, json_integer_value(json_object_get(position, "line")),
                            json_integer_value(json_object_get(position, "character")));
}

/* A range that is given backwards is turned round. */
Span span_of_range(const Positions *positions, const json_t *range) {
    const uint32_t start = offset_of_position(positions, json_object_get(range, "start"));
    const uint32_t end = offset_of_position(positions, json_object_get(range, "end"));
    return (Span){MIN(start, end), MAX(start, end)};
}

Json begin_notification(Server *server, const char *method) {
    Json json = {.out = arena_buffer(&server->arena)};
    json_open_object(&json, NULL);
    json_text(&json, "jsonrpc", "2.0");
    json_text(&json, "method", method);
    json_open_object(&json, "params");
    return json;
}

void send_message(Server *server, Json *json) {
    json_close_all(json);
    frame_message(&server->out, arena_buffer_bytes(&server->arena, json->out));
}
