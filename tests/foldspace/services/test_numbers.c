#include "bridge.h"
#include "computer/brief.h"
#include "computer/numbers.h"

#include <stdlib.h>

static const char facts[] = "TRAPPIST-1 e. Its year: 687 days. Mass: 0.107 Earth masses. 210 K "
                            "(-63 Celsius). It has two moons. 4.3 million suns, 26,670 light "
                            "years, 600 tonnes a second, a 9:2 resonance, billions of stars.";

TEST(a_known_number_passes_however_it_is_written) {
    const char *fine[] = {
        "",
        "No one has been here; it is one of the quiet ones, often tense, and I attend.",
        "687, 687.0 or six hundred and eighty-seven days.",
        "Two hundred ten, or 210K.",
        "0.107, .107, 1.07e-1, zero point one zero seven.",
        "2 moons, a pair, twice as many.",
        "4,300,000, 4.3e6, 4.3M, 4.3million, four point three million, 4300 thousand.",
        "Four million three hundred thousand.",
        "Twenty-six thousand six hundred and seventy.",
        "-63, (−63), minus sixty-three.",
        "From 210-687.",
        "A 9:2 dance.",
        "Billions of them…",
        "It’s “cold” — 210 K near α, café."};
    for (size_t i = 0; i < sizeof fine / sizeof *fine; i++) {
        if (!numbers_are_in(fine[i], facts)) {
            fail_msg("refused: %s", fine[i]);
        }
    }
}

TEST(an_invented_number_is_caught_however_it_is_written) {
    const char *invented[] = {"7",
                              "68",
                              "87",
                              "6870",
                              "690",
                              "687.5",
                              "107",
                              "0.1",
                              "0,107",
                              "26.670",
                              "4.3",
                              "63",
                              "-210",
                              "minus two",
                              "−687",
                              "2 million",
                              "2-billion",
                              "2k",
                              "2bn",
                              "2e2",
                              "1e999",
                              "B7",
                              "2^2",
                              "2/9",
                              "2:9",
                              "2 687",
                              "2x2",
                              "2 × 9",
                              "seven",
                              "SEVEN",
                              "Twenty-two",
                              "twentytwo",
                              "two hundred",
                              "two point two",
                              "two two",
                              "a hundred",
                              "a million",
                              "a dozen",
                              "dozens",
                              "hundreds",
                              "tens of",
                              "zero",
                              "half",
                              "a quarter",
                              "two thirds",
                              "the fifth",
                              "the 2nd",
                              "twentieth",
                              "twentyfirst",
                              "a millionth",
                              "tenfold",
                              "sixish",
                              "thrice",
                              "tripled",
                              "quadruple",
                              "a trio",
                              "a century",
                              "decades",
                              "millennia",
                              "a zillion",
                              "fourscore",
                              "XIV",
                              "Ⅻ",
                              "½",
                              "2²",
                              "７",
                              "٧",
                              "七",
                              "⑦",
                              "𝟕",
                              "se\xE2\x80\x8Bven",
                              "s\xD0\xB5ven",
                              "&#55;"};
    for (size_t i = 0; i < sizeof invented / sizeof *invented; i++) {
        char text[128];
        snprintf(text, sizeof text, "It has %s moons.", invented[i]);
        if (numbers_are_in(text, facts)) {
            fail_msg("passed: %s", text);
        }
    }
}

static void spell(char *text, long value) {
    static const char *const small[] = {"",        "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    static const char *const scales[] = {" million", " thousand", ""};
    for (long unit = 1000000, i = 0; unit > 0; unit /= 1000, i++) {
        long group = value / unit % 1000, rest = group % 100;
        if (group >= 100) {
            text += snprintf(text, 32, " %s hundred%s", small[group / 100], rest ? " and" : "");
        }
        if (rest >= 20) {
            text += snprintf(text, 32, " %s%s%s", tens[rest / 10 - 2], rest % 10 ? "-" : "",
                             small[rest % 10]);
        } else if (rest > 0) {
            text += snprintf(text, 32, " %s", small[rest]);
        }
        text += snprintf(text, 32, "%s", group ? scales[i] : "");
    }
}

TEST(words_and_digits_agree_on_random_numbers) {
    uint64_t seed = 7;
    for (int i = 0; i < 3000; i++) {
        long value = lround(pow(10, random_between(&seed, 0, 8.9)));
        char spelt[256], same[32], next[32];
        spell(spelt, value);
        snprintf(same, sizeof same, "%ld", value);
        snprintf(next, sizeof next, "%ld", value + 1);
        if (!numbers_are_in(spelt, same) || numbers_are_in(spelt, next)) {
            fail_msg("%s is not %s", spelt, same);
        }
    }
}

TEST(noise_does_no_harm) {
    const char *pieces[] = {"1",     "e",   "-",       " ",   ",",    ".", "000",
                            "point", "and", "million", "one", "\xE2", "K"};
    uint64_t seed = 9;
    for (int i = 0; i < 5000; i++) {
        char text[128] = "";
        for (int n = random_below(&seed, 12), used = 0; n > 0; n--) {
            used += snprintf(text + used, 8, "%s", pieces[random_below(&seed, 13)]);
        }
        char *exact = strdup(text); /* so that a sanitizer sees a read past its end */
        assert_true(!numbers_are_in(exact, "") || !strchr(exact, '1'));
        free(exact);
    }
}

TEST(every_body_can_be_described_from_its_own_facts) {
    game ship;
    game_start(&ship, cosmos());
    for (int body = 0; body < cosmos()->body_count; body++) {
        ship.progress.body = body;
        computer_brief brief = brief_write(BRIEF_ARRIVAL, &ship, NULL, "");
        computer_line line;
        for (int i = 0; i < game_body(&ship)->fact_count; i++) {
            assert_null(brief_judge(&brief, game_body(&ship)->facts[i], &line));
        }
        assert_null(brief_judge(&brief, game_body(&ship)->description, &line));
        assert_string_equal(brief_judge(&brief, "It is 12,345 km.", &line), "invented number");
    }
}

TEST(a_reply_is_cut_to_two_sentences_of_plain_text) {
    computer_brief brief = {.kind = BRIEF_QUESTION, .facts = "1.52 AU"};
    computer_line line;
    assert_null(brief_judge(
        &brief, "<think>5?</think>\n It is **1.52** AU, e.g. far!\n\"Yes.\" More.", &line));
    assert_string_equal(line.text, "It is 1.52 AU, e.g. far! \"Yes.\"");
    assert_string_equal(brief_judge(&brief, "Tiene doce lunas.", &line), "not in English");
    assert_string_equal(brief_judge(&brief, " ... ", &line), "empty reply");
    char rambling[300] = "It is. ";
    memset(rambling + 7, 'A', 250);
    assert_null(brief_judge(&brief, rambling, &line));
    assert_string_equal(line.text, "It is.");
    assert_string_equal(brief_judge(&brief, rambling + 7, &line), "reply too long");
}

TEST(a_planets_letter_is_no_billion) {
    computer_brief brief = {.kind = BRIEF_ARRIVAL, .facts = "Kepler-22 b, HD 209458 b, 7 bands"};
    computer_line line;
    assert_null(brief_judge(&brief, "Kepler-22b, not HD 209458b.", &line));
    assert_string_equal(line.text, "Kepler-22 b, not HD 209458 b.");
    assert_string_equal(brief_judge(&brief, "It is 22bn km.", &line), "invented number");
    assert_string_equal(brief_judge(&brief, "It is 7b km.", &line), "invented number");
    assert_string_equal(brief_judge(&brief, "It is 2b km.", &line), "invented number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_number_passes_however_it_is_written),
        cmocka_unit_test(an_invented_number_is_caught_however_it_is_written),
        cmocka_unit_test(words_and_digits_agree_on_random_numbers),
        cmocka_unit_test(noise_does_no_harm),
        cmocka_unit_test(every_body_can_be_described_from_its_own_facts),
        cmocka_unit_test(a_reply_is_cut_to_two_sentences_of_plain_text),
        cmocka_unit_test(a_planets_letter_is_no_billion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
