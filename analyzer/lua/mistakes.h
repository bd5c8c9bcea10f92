/* Words the mistakes in a studio's Lua code. Each of these gives up on the arena. */
#ifndef LUA_MISTAKES_H
#define LUA_MISTAKES_H

#include "lua/chunk.h"

/* Lua puts this name and a line number in front of its messages. */
#define CHUNK_NAME "lua"

/* `message` is Lua's, or ours, and may start with CHUNK_NAME and a line. */
_Noreturn void fail_in_chunk(const LuaCall *call, const Chunk *chunk, const char *message);
_Noreturn void fail_with_syntax(const LuaCall *call, const Chunk *chunk, const char *message);
/* `message` is only there for its line. */
_Noreturn void fail_with_unknown_name(const LuaCall *call, const Chunk *chunk, const char *message,
                                      const char *name);
/* Looks at every name in an expression, even in the parts that no level may ever reach. */
void require_known_names(const LuaCall *call, const Chunk *chunk);

#endif
