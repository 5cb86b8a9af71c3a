/* What a language model is told, and what is accepted back. Nothing here touches the network. */
#pragma once

#include "computer/computer.h"

enum {
    BRIEF_FACTS_SIZE = 4096,
    BRIEF_MOST_REPLY = 200 /* bytes: what the smallest console holds */
};

typedef enum {
    BRIEF_ARRIVAL,
    BRIEF_QUESTION,
    BRIEF_PAGE /* of the Commander's Log */
} brief_kind;

typedef struct {
    brief_kind kind;
    char facts[BRIEF_FACTS_SIZE];
    computer_line task; /* for a question, the player's own words */
} computer_brief;

extern const char brief_rules[];

/* `offline` is what the offline voice says in its place, and counts among the facts. */
computer_brief brief_write(brief_kind kind, const game *state, const char *question,
                           const char *offline);

/* The reply's first two sentences, as one line. Returns NULL, or a few words on why it is unfit. */
const char *brief_judge(const computer_brief *brief, const char *reply, computer_line *line);
