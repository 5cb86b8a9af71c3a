/* Answers by matching a question's words to topics and to the words of the body's facts. */
#include "computer/words.h"
#include "rules/game.h"
#include "rules/guide.h"
#include "rules/readout.h"

#include <math.h>
#include <string.h>

#define KELVIN_AT_0_C 273.15
#define EARTH_RADIUS_KM 6371.0

enum {
    MOST_TOPICS = 2
};

static void tell_figure(computer_line *line, const universe_body *body, body_figure figure) {
    if (body->figures[figure] <= 0) {
        say(line, " I have no %s for %s.", words_figure(figure), body->spoken);
        return;
    }
    bool surface = figure == FIGURE_TEMPERATURE && body->kind == BODY_STAR;
    say(line, " %s%s %s %s is %s", surface ? "The surface " : "The ", words_figure(figure),
        figure == FIGURE_PERIOD ? "on" : "of", body->spoken, computer_figure(body, figure).text);
    double value = body->figures[figure];
    if (figure == FIGURE_TEMPERATURE && body->kind == BODY_PLANET) {
        say(line, " (%.0f Celsius)", value - KELVIN_AT_0_C);
    } else if (figure == FIGURE_RADIUS && !body->estimated[figure]) {
        say(line, " (about %s km)",
            words_number(round_to_figures(value * EARTH_RADIUS_KM, 3)).text);
    }
    say(line, body->estimated[figure] ? ", which is an estimate." : ".");
}

static void tell_distance(computer_line *line, const game *state) {
    const universe_body *body = game_body(state);
    double light_years = state->universe->systems[body->system].distance_ly;
    if (body->figures[FIGURE_ORBIT] > 0) {
        say(line, " %s orbits %s from its star.", body->name,
            computer_figure(body, FIGURE_ORBIT).text);
    }
    if (light_years > 0) {
        say(line, " We are %s light years from the Sun.", words_number(light_years).text);
    } else if (body->figures[FIGURE_ORBIT] <= 0) {
        say(line, " Distances are measured from %s, so: none.", body->spoken);
    }
}

static void tell_gravity(computer_line *line, const game *state) {
    const universe_body *body = game_body(state);
    double radius = body->figures[FIGURE_RADIUS];
    if (body->kind == BODY_BLACK_HOLE || body->kind == BODY_GALAXY) {
        say(line, " %s has no surface to weigh you on.", body->name);
        return;
    }
    if (radius <= 0 || body->figures[FIGURE_MASS] <= 0) {
        say(line, " Its gravity is unknown: that takes both a mass and a radius.");
        return;
    }
    say(line, " Going by its mass and size, gravity on %s is about %s times Earth's.", body->spoken,
        words_number(round_to_figures(body->figures[FIGURE_MASS] / (radius * radius), 2)).text);
}

static void tell_status(computer_line *line, const game *state) {
    const universe_body *body = game_body(state);
    if (body->status) {
        say(line, " %s is listed as \"%s\": the evidence at home is thin.", body->name,
            body->status);
    } else {
        say(line, " Nobody disputes that %s is real.", body->spoken);
    }
}

static void tell_source(computer_line *line, const game *state) {
    say(line, " My figures for %s come from: %s.", game_body(state)->spoken,
        game_body(state)->source);
}

static void tell_worth(computer_line *line, const game *state) {
    const universe_body *body = game_body(state);
    if (!universe_is_world(body)) {
        say(line, " No beacon can stand on %s.%s", body->spoken,
            body->kind == BODY_STAR ? " A shallow dive skims a little energy." : "");
    } else if (game_marked(state, state->progress.body, MARK_CLAIMED)) {
        say(line, " %s has your beacon, and has given all it has.", body->name);
    } else {
        say(line, " A beacon on %s yields %.0f energy%s.", body->name, body->yield,
            body->find.id ? ", and something down there is worth fetching" : "");
    }
}

static void tell_objective(computer_line *line, const game *state) {
    game_objective objective = game_next_objective(state);
    say(line, " %s. %s.", objective.goal, objective.step);
}

static void tell_ship(computer_line *line, const game *state) {
    say(line, " Hull %.0f, energy %.0f.", ceil(state->progress.hull),
        floor(state->progress.energy));
}

static const struct {
    const char *words;
    void (*tell)(computer_line *, const game *); /* or NULL, for the figure */
    body_figure figure;
} topics[] = {
    {" far away distance distant au light-year ", tell_distance, FIGURES},
    {" hot cold warm cool temperature heat hotter colder ", NULL, FIGURE_TEMPERATURE},
    {" big size radius large wide small diameter bigger larger smaller ", NULL, FIGURE_RADIUS},
    {" gravity ", tell_gravity, FIGURES},
    {" mass heavy weigh weight massive heavier ", NULL, FIGURE_MASS},
    {" year period orbit orbital ", NULL, FIGURE_PERIOD},
    {" real exist disputed candidate certain controversial ", tell_status, FIGURES},
    {" source reference citation ", tell_source, FIGURES},
    {" beacon energy yield worth ", tell_worth, FIGURES},
    {" hull ship status fuel ", tell_ship, FIGURES},
    {" next help objective goal stuck mission should ", tell_objective, FIGURES},
};

static void tell_topics(computer_line *line, const game *state, const char *asked) {
    int told = 0;
    for (size_t i = 0; i < sizeof topics / sizeof *topics && told < MOST_TOPICS; i++) {
        if (!words_meet(asked, topics[i].words)) {
            continue;
        }
        told++;
        if (topics[i].tell) {
            topics[i].tell(line, state);
        } else {
            tell_figure(line, game_body(state), topics[i].figure);
        }
    }
}

/* The words that say nothing of what is wanted. */
static computer_line empty_words(const universe_body *body) {
    computer_line words = {""};
    say(&words,
        "%s a an the is are am was be it its s of in on at to and or for by from with as has have "
        "does do did what which how when where why many much there here this that about tell me "
        "you i we can could any than long like look looking describe please hello hi kind place "
        "planet star world earth sun year orbit mass hot cold far so not no one",
        body->name);
    return words_list(words.text);
}

/* The fact that shares most with the question, or NULL. */
static const char *closest_fact(const universe_body *body, const char *asked) {
    static const char *const kin[] = {
        " life alive live living alien habitable temperate inhabited ",
        " atmosphere air breathe breathable weather cloud wind storm ",
        " water ocean sea wet lake ice ",
        " discovered discover discovery found who proposed confirmed ",
        " old age young ",
        " day spin rotate rotation ",
        " time slow slower clock dilation ",
        " moon satellite ",
        " volcano mountain ",
        " bright light luminous shine ",
    };
    computer_line ignored = empty_words(body);
    const char *best = NULL;
    int best_score = 0;
    for (int i = 0; i < body->fact_count; i++) {
        computer_line fact = words_list(body->facts[i]);
        int score = 2 * words_shared(asked, fact.text, ignored.text);
        for (size_t k = 0; k < sizeof kin / sizeof *kin; k++) {
            score += words_meet(asked, kin[k]) ? words_shared(fact.text, kin[k], "") : 0;
        }
        if (score > best_score) {
            best = body->facts[i];
            best_score = score;
        }
    }
    return best;
}

/* Earth and the Sun do not count: people compare with them. */
static const universe_body *other_body_named(const game *state, const char *asked) {
    const universe *all = state->universe;
    computer_line here = words_list(game_body(state)->name);
    const universe_body *named = NULL;
    size_t longest = strstr(asked, here.text) ? strlen(here.text) : 1;
    for (int body = 0; body < all->body_count; body++) {
        computer_line name = words_list(all->bodies[body].name);
        if (strlen(name.text) > longest && strstr(asked, name.text) && body != all->start &&
            body != all->systems[all->home].first_body) {
            named = &all->bodies[body];
            longest = strlen(name.text);
        }
    }
    return named;
}

/* For questions about the ship and not the view. NULL if it is not one. */
static const char *about_the_ship(const char *asked) {
    static const char *const verbs[LESSONS] = {
        [LESSON_HOP] = " hop ",        [LESSON_BEACON] = " beacon claim probe ",
        [LESSON_MAP] = " map target ", [LESSON_WARP] = " warp ",
        [LESSON_DIVE] = " dive skim ", [LESSON_SQUEEZE] = " lance squeeze destroy charge ",
        [LESSON_SNAP] = " snap fire ", [LESSON_SLINGSHOT] = " slingshot ",
        [LESSON_PUMP] = " pump ",      [LESSON_SLAM] = " jump slam "};
    if (strstr(asked, " who are you ") || strstr(asked, " what are you ")) {
        return "The ship computer. I know a few things about wherever we are, and I keep the log.";
    }
    if (words_meet(asked, " repair mend fix ")) {
        return "Press REPAIR, in orbit. For 20 energy it restores the whole hull.";
    }
    if (words_meet(asked, " refuel recharge ") ||
        (words_meet(asked, " energy fuel ") && words_meet(asked, " more out need low ") &&
         !words_meet(asked, " much "))) {
        return "Beacons on new worlds pay best. When there are none left, a shallow dive into a "
               "star skims some energy.";
    }
    bool asks_how = strstr(asked, " how ") && words_meet(asked, " do doe to can ") &&
                    !words_meet(asked, " much ");
    for (lesson_kind kind = 0; asks_how && kind < LESSONS; kind++) {
        if (words_meet(asked, verbs[kind])) {
            return game_lesson_about(kind)->text;
        }
    }
    return NULL;
}

/* True of "where are we?", and of a question that touches the body's description. */
static bool wants_description(const universe_body *body, const char *asked) {
    computer_line description = {""};
    say(&description, "%s %s", body->classification, body->description);
    computer_line ignored = empty_words(body);
    return words_shared(asked, asked, ignored.text) == 0 ||
           words_shared(asked, words_list(description.text).text, ignored.text) > 0;
}

computer_line computer_answer(const game *state, const char *question) {
    const universe_body *body = game_body(state);
    computer_line asked = words_list(question);
    char *light_year = strstr(asked.text, " light year ");
    if (light_year) { /* one word: it is about neither light nor a year */
        light_year[strlen(" light")] = '-';
    }
    computer_line line = {""};
    if (about_the_ship(asked.text)) {
        say(&line, "%s", about_the_ship(asked.text));
        return line;
    }
    const universe_body *other = other_body_named(state, asked.text);
    if (other) {
        say(&line, "I only speak of what is out of the window, and that is %s, not %s.",
            body->spoken, other->spoken);
        return line;
    }
    tell_topics(&line, state, asked.text);
    const char *fact = closest_fact(body, asked.text);
    if (fact && strlen(line.text) + strlen(fact) + 1 < sizeof line.text) {
        say(&line, " %s", fact);
    }
    if (line.text[0]) {
        return line;
    }
    if (wants_description(body, asked.text)) {
        say(&line, "%s, %s. %s", body->name, body->classification, body->description);
    } else {
        say(&line,
            "That is not in my file on %s, and I do not guess. Try its size, mass, temperature, "
            "year or distance.",
            body->spoken);
    }
    return line;
}
