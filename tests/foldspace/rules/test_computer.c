#include "bridge.h"
#include "computer/words.h"

#include <jansson.h>

static game ship;

TEST(questions_get_the_right_fact) {
    static const char *const cases[][3] = {
        {"mars", "How hot is it?", "208 K (-65 Celsius)"},
        {"mars", "HOW MANY MOONS???", "Phobos and Deimos"},
        {"mars", "can I breathe here", "1 per cent of Earth's pressure"},
        {"mars", "how long is a year", "687 days"},
        {"mars", "What's the gravity like?", "0.38 times"},
        {"mars", "tell me about Mars", "rust-red desert"},
        {"mars", "how big is Jupiter", "that is Mars, not Jupiter"},
        {"mars", "what is the capital of France", "not in my file"},
        {"mars", "what should I do next?", "Plant a beacon on Mars"},
        {"mars", "How do I warp?", "one even movement"},
        {"mars", "how do I repair?", "Press REPAIR"},
        {"mars", "how do I get more energy?", "shallow dive"},
        {"mars", "I am out of fuel", "shallow dive"},
        {"mars", "who are you", "ship computer"},
        {"mars", "how is the hull", "Hull 100, energy 40"},
        {"mars", "is it a desert", "rust-red"},
        {"sagittarius-a", "why is time slow", "Time runs slower"},
        {"sagittarius-a", "what is a black hole", "supermassive"},
        {"earth", "is there life", "only world known to have life"},
        {"neptune", "how long is its year", "165 years"},
        {"neptune", "who found it", "1846"},
        {"saturn", "what are the rings made of", "water ice"},
        {"sun", "how hot is the core", "15 million K"},
        {"sun", "how old is the sun", "4.6 billion"},
        {"sun", "how long is the year", "no year for the Sun"},
        {"proxima-b", "How heavy is Proxima b?", "at least 1.06 Earth masses"},
        {"proxima-b", "how big is it compared to Earth", "1.02 Earth radii, which is an estimate"},
        {"proxima-b", "could anything live here", "habitable zone"},
        {"proxima-b", "how many light years from home", "4.24 light years"},
        {"tau-ceti-e", "does it really exist", "disputed"},
        {"trappist-1-e", "size and mass of TRAPPIST-1 e", "0.692 Earth masses"},
        {"trappist-1-e", "what is your source", "NASA Exoplanet Archive"},
        {"sagittarius-a", "how massive is it", "4.3 million solar masses"},
        {"andromeda", "how far away are we", "2.54 million light years"},
    };
    game_start(&ship, cosmos());
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ship.progress.body = body_at(cases[i][0]);
        computer_line answer = computer_answer(&ship, cases[i][1]);
        assert_contains(answer.text, cases[i][2]);
    }
}

static void assert_whole_sentences(computer_line line) {
    size_t length = strlen(line.text);
    assert_in_range(length, 1, LOG_LINE_SIZE - 10);
    assert_int_equal(line.text[length - 1], '.');
    assert_null(strstr(line.text, "(null)"));
    assert_null(strstr(line.text, "e+"));
}

TEST(every_body_answers_every_topic) {
    static const char *const questions[] = {"",     "far",  "hot",    "big",    "gravity", "mass",
                                            "year", "real", "source", "beacon", "water",   "help"};
    game_start_act(&ship, cosmos(), 3);
    for (int body = 0; body < cosmos()->body_count; body++) {
        ship.progress.body = body;
        for (size_t i = 0; i < sizeof questions / sizeof *questions; i++) {
            assert_whole_sentences(computer_answer(&ship, questions[i]));
        }
    }
}

TEST(nothing_said_in_random_play_is_cut_short) {
    for (uint64_t number = 0; number < 30; number++) {
        uint64_t seed = number;
        game_start_act(&ship, cosmos(), 1 + (int)(number % 3));
        for (int move = 0; move < 3000; move++) {
            game_events events = play_randomly(&ship, &seed);
            for (int i = 0; i < events.count; i++) {
                computer_line line = computer_narrate(&ship, events.items[i]);
                if (line.text[0]) {
                    assert_whole_sentences(line);
                }
            }
        }
        commanders_log log = computer_commanders_log(&ship);
        for (int i = 0; i < log.count; i++) {
            assert_whole_sentences(log.paragraphs[i]);
        }
    }
}

static bool log_says(const char *part) {
    commanders_log log = computer_commanders_log(&ship);
    for (int i = 0; i < log.count; i++) {
        if (strstr(log.paragraphs[i].text, part)) {
            return true;
        }
    }
    return false;
}

TEST(the_commanders_log_remembers_choices) {
    game_start_act(&ship, cosmos(), 3);
    ship.progress.story[STORY_ANDROMEDA] = true;
    assert_true(log_says("every planet is still there"));
    assert_true(log_says("the Twilight Frost"));
    assert_true(log_says("good hands"));
    marks_add(&ship.progress.marks, body_at("earth"), MARK_DESTROYED);
    marks_add(&ship.progress.marks, body_at("saturn"), MARK_DESTROYED);
    ship.progress.ships_lost = 2;
    assert_true(log_says("You broke two worlds: Earth and Saturn."));
    assert_true(log_says("ever find the Letters from Home and the Ring Ice."));
    assert_true(log_says("no Earth to send this to"));
    assert_true(log_says("We lost two ships"));
    assert_false(log_says("good hands"));
}

TEST(any_bytes_become_one_line_of_text) {
    char clean[12];
    words_clean(clean, sizeof clean, " \tÅsa\r\n\x1b%s \xC0\xAF ");
    assert_string_equal(clean, "Åsa %s ??");
    words_clean(clean, sizeof clean, "星星星星");
    assert_string_equal(clean, "星星星");

    uint64_t seed = 1;
    static ship_log log;
    game_start(&ship, cosmos());
    for (int round = 0; round < 500; round++) {
        char noise[900] = "";
        for (int i = random_below(&seed, sizeof noise - 1); i >= 0; i--) {
            noise[i] = (char)(1 + random_below(&seed, 255));
        }
        assert_whole_sentences(computer_answer(&ship, noise));
        log_add(&log, true, noise);
        json_t *valid = json_string(log.lines[log.count - 1].text);
        assert_non_null(valid);
        json_decref(valid);
    }
    assert_int_equal(log.count, LOG_LINES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(questions_get_the_right_fact),
        cmocka_unit_test(every_body_answers_every_topic),
        cmocka_unit_test(nothing_said_in_random_play_is_cut_short),
        cmocka_unit_test(the_commanders_log_remembers_choices),
        cmocka_unit_test(any_bytes_become_one_line_of_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
