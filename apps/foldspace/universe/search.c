#include "universe/search.h"

#include <string.h>

enum {
    KEY_SIZE = UNIVERSE_MAX_SENTENCE + 2,
    SHORTEST_ABBREVIATION = 3,
    SHORTEST_TOPIC = 4
};

typedef enum {
    MATCH_WHOLE,
    MATCH_WORDS, /* its first ones, as "Kepler-90" of "Kepler-90 i" */
    MATCH_START,
    MATCH_WITHIN,
    MATCH_ABBREVIATED,
    MATCH_TOPIC,
    MATCH_NONE
} match;

/* In lower case. */
typedef struct {
    char joined[KEY_SIZE]; /* letters and digits alone */
    char spaced[KEY_SIZE]; /* with a space before each word */
} key;

static void make_key(const char *text, key *made) {
    char *joined = made->joined, *spaced = made->spaced;
    bool gap = true;
    for (; *text && spaced < made->spaced + KEY_SIZE - 2; text++) {
        unsigned char c = (unsigned char)*text;
        c += c >= 'A' && c <= 'Z' ? 'a' - 'A' : 0;
        if (c >= 0x80 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            *spaced = ' ';
            spaced += gap;
            *joined++ = *spaced++ = (char)c;
            gap = false;
        } else {
            gap |= c != '\'';
        }
    }
    *joined = *spaced = '\0';
}

/* Word by word, the name's is the query's or, if it is no number, its first letters. */
static bool abbreviates(const char *name, const char *query) {
    while (*name && *query) {
        size_t ours = strcspn(++name, " "), theirs = strcspn(++query, " ");
        bool shortened = ours >= SHORTEST_ABBREVIATION && strcspn(query, "0123456789") >= theirs;
        size_t compared = shortened && ours < theirs ? ours : theirs;
        if (strncmp(name, query, compared) != 0 || (compared < ours && query[theirs])) {
            return false;
        }
        name += ours;
        query += theirs;
    }
    return !*query;
}

static match match_name(const char *name, const key *query) {
    key own;
    make_key(name, &own);
    const char *found = strstr(own.joined, query->joined);
    if (found == own.joined) {
        size_t length = strlen(query->spaced);
        bool words = strncmp(own.spaced, query->spaced, length) == 0 && own.spaced[length] == ' ' &&
                     strpbrk(query->joined, "0123456789");
        return strcmp(own.joined, query->joined) == 0 ? MATCH_WHOLE
               : words                                ? MATCH_WORDS
                                                      : MATCH_START;
    }
    return found                                    ? MATCH_WITHIN
           : abbreviates(own.spaced, query->spaced) ? MATCH_ABBREVIATED
                                                    : MATCH_NONE;
}

static bool mentions(const char *text, const key *query) {
    key own;
    make_key(text, &own);
    return strstr(own.spaced, query->spaced);
}

static match match_body(const universe_body *body, const key *query, bool topics) {
    match best = match_name(body->name, query);
    if (body->archive_name && body->archive_name != body->name) {
        match other = match_name(body->archive_name, query);
        best = other < best ? other : best;
    }
    return best == MATCH_NONE && topics &&
                   (mentions(body->classification, query) ||
                    (body->kind == BODY_PLANET && mentions(body->description, query)))
               ? MATCH_TOPIC
               : best;
}

static match match_system(const universe *all, const key *query, bool topics, search_hit *hit) {
    const universe_system *system = &all->systems[hit->system];
    match best = match_name(system->name, query);
    for (int i = 0; i < system->body_count && best > MATCH_WORDS && query->joined[0]; i++) {
        match next = match_body(&all->bodies[system->first_body + i], query, topics);
        if (next < best) {
            best = next;
            hit->body = system->first_body + i;
        }
    }
    return best;
}

/* The archive writes Gliese's numbers as GJ. */
static void make_query(const char *text, key *query) {
    make_key(text, query);
    if (strncmp(query->joined, "gliese", strlen("gliese")) == 0) {
        char short_form[KEY_SIZE + 4];
        snprintf(short_form, sizeof short_form, "gj %s", query->joined + strlen("gliese"));
        make_key(short_form, query);
    }
}

void universe_search(const universe *all, const char *query, search_result *result) {
    key wanted;
    make_query(query, &wanted);
    bool topics = strlen(wanted.joined) >= SHORTEST_TOPIC && !strpbrk(wanted.joined, "0123456789");
    search_hit ranked[MATCH_NONE][SEARCH_MOST_HITS];
    int counts[MATCH_NONE] = {0};
    result->count = result->total = 0;
    for (int system = 0; system < all->system_count; system++) {
        search_hit hit = {system, NOWHERE};
        match rank = match_system(all, &wanted, topics, &hit);
        result->total += rank != MATCH_NONE;
        if (rank != MATCH_NONE && counts[rank] < SEARCH_MOST_HITS) {
            ranked[rank][counts[rank]++] = hit;
        }
    }
    for (match rank = 0; rank < MATCH_NONE; rank++) {
        for (int i = 0; i < counts[rank] && result->count < SEARCH_MOST_HITS; i++) {
            result->hits[result->count++] = ranked[rank][i];
        }
    }
}
