#include "computer/brief.h"

#include "computer/numbers.h"
#include "computer/words.h"
#include "rules/game.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_READ = 2048
};

const char brief_rules[] =
    "You are the computer of a small starship, speaking to its commander: dry, warm and brief. "
    "Reply in plain English text, in at most two sentences and thirty words. Use only the facts "
    "below; if they do not hold the answer, say so. Give a number only exactly as the facts give "
    "it: never round, convert, count or work one out, and repeat none from the question.";

static void add(computer_brief *brief, const char *label, const char *fact) {
    size_t used = strlen(brief->facts);
    if (fact && fact[0]) {
        snprintf(brief->facts + used, sizeof brief->facts - used, "%s%s\n", label, fact);
    }
}

static void add_body(computer_brief *brief, const game *state) {
    static const char *const labels[FIGURES] = {
        "Its year: ", "Distance from its star: ", "Mass: ", "Radius: ", "Temperature: "};
    const universe_body *body = game_body(state);
    double light_years = state->universe->systems[body->system].distance_ly;
    add(brief, "Name: ", body->name);
    add(brief, "Kind: ", body->classification);
    add(brief, "Not certain to exist: ", body->status);
    add(brief, "", body->description);
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        add(brief, labels[figure], computer_figure(body, figure).text);
    }
    add(brief, "Light years from the Sun: ", light_years > 0 ? words_number(light_years).text : "");
    for (int i = 0; i < body->fact_count; i++) {
        add(brief, "", body->facts[i]);
    }
}

computer_brief brief_write(brief_kind kind, const game *state, const char *question,
                           const char *offline) {
    computer_brief brief = {.kind = kind};
    if (kind == BRIEF_PAGE) {
        add(&brief, "", offline);
        say(&brief.task, "Write these facts as an entry in the Commander's Log. Keep every name.");
        return brief;
    }
    add_body(&brief, state);
    if (kind == BRIEF_QUESTION) {
        add(&brief, "The ship's records answer: ", offline);
        say(&brief.task, "%s", question);
    } else {
        say(&brief.task, "We have just arrived at %s. Announce it.", game_body(state)->spoken);
    }
    return brief;
}

/* Local models put their reasoning first, and many mark words as bold. */
static void clean_reply(char text[MOST_READ], const char *reply) {
    const char *thought = strstr(reply, "</think>");
    words_clean(text, MOST_READ, thought ? thought + strlen("</think>") : reply);
    for (char *mark; (mark = strstr(text, "**"));) {
        memmove(mark, mark + 2, strlen(mark + 2) + 1);
    }
}

/* Whether the facts have the digits before `letter`, a space, and that letter as a word. */
static bool is_planets_letter(const char *text, const char *letter, const char *facts) {
    const char *digits = letter;
    while (digits > text && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    if (digits == letter || !islower((unsigned char)*letter) || isalnum((unsigned char)letter[1])) {
        return false;
    }
    char spaced[32];
    snprintf(spaced, sizeof spaced, "%.*s %c", (int)(letter - digits), digits, *letter);
    for (const char *found = facts; (found = strstr(found, spaced)); found++) {
        if (!isalnum((unsigned char)found[strlen(spaced)])) {
            return true;
        }
    }
    return false;
}

/* Models write Kepler-22b for Kepler-22 b, which would be read as 22 billion. */
static void space_planets_letters(char text[MOST_READ], const char *facts) {
    for (char *at = text; *at; at++) {
        if (is_planets_letter(text, at, facts) && strlen(text) + 1 < MOST_READ) {
            memmove(at + 1, at, strlen(at) + 1);
            *at = ' ';
        }
    }
}

/* The length of the first sentence. */
static size_t sentence_length(const char *text) {
    for (const char *at = text; (at = strpbrk(at, ".!?"));) {
        at += strspn(at, ".!?\"')”’");
        if (at[0] == ' ' && !islower((unsigned char)at[1])) {
            return (size_t)(at - text);
        }
    }
    return strlen(text);
}

/* A question may draw a reply in its own language, whose numbers could not be read. */
static bool is_english(const char *text) {
    return words_meet(words_list(text).text,
                      " the is it its of and to that this with you your we our are not about "
                      "yes from at have there for be cannot ");
}

const char *brief_judge(const computer_brief *brief, const char *reply, computer_line *line) {
    char text[MOST_READ];
    clean_reply(text, reply);
    space_planets_letters(text, brief->facts);
    if (!words_list(text).text[1]) {
        return "empty reply";
    }
    if (!numbers_are_in(text, brief->facts)) {
        return "invented number";
    }
    size_t first = sentence_length(text), both = first + sentence_length(text + first);
    size_t kept = both <= BRIEF_MOST_REPLY ? both : first;
    if (kept > BRIEF_MOST_REPLY) {
        return "reply too long";
    }
    text[kept] = '\0';
    words_clean(line->text, sizeof line->text, text);
    return brief->kind != BRIEF_QUESTION || is_english(text) ? NULL : "not in English";
}
