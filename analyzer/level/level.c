/* Sorts the tree's sections into a level, and runs the steps that read them. */
#include "level/level.h"

#include "base/text.h"
#include "level/encoding.h"

enum { MOST_GUESSES = 100 };

typedef const Section *SectionTable[MAX_SECTION_KINDS];

static uint64_t bit_of(const Token *tag) {
    return tag && tag->kind != UNKNOWN_SECTION ? BIT(tag->kind) : 0;
}

/* A screen with no lines is left out, so `screen_indexes` maps the tree's screens to the
 * level's. */
static void list_screens(Level *level) {
    const Sections *nodes = &level->tree.screens;
    level->screen_indexes = arena_alloc(level->arena, nodes->count * sizeof(int32_t));
    size_t count = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        level->screen_indexes[i] = nodes->items[i].line_count > 0 ? (int32_t)count++ : NO_SCREEN;
        if (count > MAX_SCREENS) {
            level->excess = TOO_MANY_SCREENS;
            level->excess_text = token_text(section_head(&nodes->items[i]));
            return;
        }
    }
    level->screens.items = NEW_ARRAY(level->arena, Screen, count);
    for (size_t i = 0; i < nodes->count; i++) {
        if (level->screen_indexes[i] == NO_SCREEN)
            continue;
        Screen *screen = &level->screens.items[level->screens.count++];
        screen->node = &nodes->items[i];
        screen->index = level->screen_indexes[i];
    }
}

/* A misspelt [tool] may well hold the tools, so their absence must not be held against the file. */
static void note_unknown_section(Level *level, const Section *section, size_t *guesses) {
    int16_t meant = UNKNOWN_SECTION;
    *guesses += 1;
    if (*guesses <= MOST_GUESSES)
        meant = vocabulary_guess(&level->dialect->vocabulary, section->name);
    if (meant == UNKNOWN_SECTION)
        PUSH(level->arena, level->unknown_sections, section);
    else if (meant != SECTION_CONFIG && meant != SECTION_SCREEN)
        level->misspelt |= BIT(meant);
}

/* The first section of a kind is the one that is read. A later one is noted as a repeat. */
static void file_section(Level *level, const Section *section, const Section **slot) {
    const bool bare = !section->open && !section->close;
    const bool may_repeat =
        bare || level->dialect->vocabulary.scopes[section->kind] == SCOPE_ANYWHERE;
    if (!*slot)
        *slot = section;
    else if (!may_repeat)
        PUSH(level->arena, level->repeated_sections, (RepeatedSection){section, *slot});
}

/* In INI style, a bare radio line is part of the section above it. */
static bool holds_radio(const Section *section) {
    for (uint32_t i = 0; section && i < section->body_count; i++)
        if (section->body[i].kind == SECTION_RADIO)
            return true;
    return false;
}

/* Puts each section into the level's table or its screen's. What is absent from a file that was cut
 * short may have been lost, so all of that counts as unreadable. */
static void sort_sections(Level *level, SectionTable *boards) {
    size_t guesses = 0;
    level->unreadable = level->tree.truncated ? UINT64_MAX : 0;
    FOR_EACH (const Section, section, level->tree.sections) {
        if (!section_is_readable(section)) {
            level->unreadable |= bit_of(section->open) | bit_of(section->close);
        } else if (section->line_count > 0 && section->kind == UNKNOWN_SECTION) {
            note_unknown_section(level, section, &guesses);
        } else if (section->line_count > 0) {
            const bool of_board = is_board_shape(level->dialect->sections[section->kind]->shape);
            const Section **table = of_board ? boards[level_screen_of(level, section)] : level->top;
            file_section(level, section, &table[section->kind]);
        }
    }
    level->misspelt &= ~level->unreadable;
    level->unreadable |= level->misspelt;
    level->has_radio = level->top[SECTION_RADIO] || (level->unreadable & BIT(SECTION_RADIO)) ||
                       holds_radio(level->top[SECTION_CONFIG]) ||
                       holds_radio(level->top[SECTION_TARGET]);
}

/* An assumption is never an error: if only the other anchor fits, go on with that one. */
static void choose_anchor(Level *level) {
    bool fails = false;
    FOR_EACH (Screen, screen, level->screens) {
        screen->assumed_layout =
            layout_pieces(level->arena, screen, level->dialect, level->dialect->anchor_top);
        screen->layout = screen->assumed_layout;
        fails |= screen->layout->fails;
    }
    if (!fails || is_pinned(level->dialect, SETTING_ANCHOR))
        return;
    const Layout *others[MAX_SCREENS] = {0};
    for (size_t i = 0; i < level->screens.count; i++) {
        others[i] = layout_pieces(level->arena, &level->screens.items[i], level->dialect,
                                  !level->dialect->anchor_top);
        if (others[i]->fails)
            return;
    }
    level->anchor_in_doubt = true;
    for (size_t i = 0; i < level->screens.count; i++)
        level->screens.items[i].layout = others[i];
}

/* The order matters. [config] gives the size that the grids are held to, and the anchor of large
 * pieces can be chosen only when all screens are read. */
void level_read(Level *level, Arena *arena, const Dialect *dialect, Matcher *matcher, Slice bytes) {
    *level = (Level){.arena = arena, .dialect = dialect, .matcher = matcher};
    /* A file that is too large or binary is refused as such, before any attempt to decode it. */
    Slice text = bytes;
    if (!dialect->gb18030 || refusal_of_bytes(bytes) != NOT_REFUSED ||
        decode_level(arena, dialect, bytes, &text))
        tree_parse(&level->tree, arena, &dialect->vocabulary, text);
    else
        tree_refuse_bytes(&level->tree, REFUSED_ENCODING, bytes);
    list_screens(level);
    if (level_is_refused(level))
        return;
    SectionTable *boards = NEW_ARRAY(arena, SectionTable, level->screens.count);
    sort_sections(level, boards);
    config_read(level);
    for (size_t i = 0; i < level->screens.count && !level_is_refused(level); i++)
        screen_read(level, &level->screens.items[i], boards[i]);
    if (level_is_refused(level)) {
        level->screens.count = 0;
        return;
    }
    goals_read(level);
    choose_anchor(level);
}

bool level_boards_are_whole(const Level *level) {
    FOR_EACH (const Screen, screen, level->screens)
        FOR_EACH_BIT (kind, level->dialect->grids | level->dialect->lists)
            if (!screen->layers[kind]->whole)
                return false;
    return level->screens.count > 0;
}

size_t level_unchecked_goals(const Level *level) {
    size_t count = 0;
    FOR_EACH (const Goal, goal, level->goals)
        count += goal_is_unchecked(goal);
    return count;
}

bool level_name_matches(const Level *level, const Pattern *pattern, Slice name) {
    if (level->tree.has_foreign_bytes && !text_is_utf8(name))
        return false;
    if (pattern_match(pattern, level->matcher, level->arena, name, NULL))
        return true;
    const Slice typed = span_text(level->tree.bytes, tree_span(&level->tree, name));
    return typed.size != name.size &&
           pattern_match(pattern, level->matcher, level->arena, typed, NULL);
}
