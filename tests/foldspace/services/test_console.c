/* What the console shows of the two voices. */
#include "../screens/player.h"

static int tickets[16], ticket_count;

static const char *take_ticket(void *context, const computer_brief *brief, int ticket) {
    (void)context, (void)brief;
    tickets[ticket_count++] = ticket;
    return NULL;
}

static session *sit(demo_kind demo) {
    player_sit(PAGE_NONE, demo);
    close_pages(player.deck);
    ticket_count = 0;
    session_set_consultant(player.deck->play, take_ticket, NULL);
    return player.deck->play;
}

TEST(it_waits_and_then_names_the_voice) {
    session *play = sit(DEMO_NONE);
    assert_string_equal(voice_caption(last_line(play)).text, "OFFLINE VOICE");
    session_press(play, VERB_HOP, NOWHERE);
    player_wait(3);
    assert_contains(voice_line(player.deck).text, "One moment");
    assert_string_equal(voice_caption(last_line(play)).text, "CALLING");
    session_answer(play, tickets[0], "Red, and ours.", NULL);
    assert_string_equal(voice_line(player.deck).text, "Red, and ours.");
    assert_string_equal(voice_caption(last_line(play)).text, "ONLINE VOICE");

    session_ask(play, "How hot?");
    player_wait(0.1);
    session_answer(play, tickets[1], NULL, "timed out");
    assert_contains(voice_line(player.deck).text, "The temperature of Mars");
    assert_string_equal(voice_caption(last_line(play)).text, "OFFLINE · TIMED OUT");
}

TEST(a_late_line_does_not_take_the_console_back) {
    session *play = sit(DEMO_NONE);
    session_press(play, VERB_HOP, NOWHERE);
    player_wait(3);
    session_press(play, VERB_BEACON, NOWHERE);
    session_answer(play, tickets[0], "Late.", NULL);
    assert_contains(voice_line(player.deck).text, "14 energy");
}

TEST(the_longest_reply_and_caption_fit) {
    session *play = sit(DEMO_NONE);
    char longest[BRIEF_MOST_REPLY + 1] = "";
    for (int i = 0; i < BRIEF_MOST_REPLY; i++) {
        longest[i] = "The weather below is much as we remember it, Commander. "[i % 56];
    }
    session_ask(play, "Well?");
    assert_no_text_is_cut();
    session_answer(play, tickets[0], longest, NULL);
    assert_no_text_is_cut();
    session_ask(play, "How hot?");
    session_answer(play, tickets[1], NULL, "invented number");
    player_wait(15);
    assert_no_text_is_cut();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_waits_and_then_names_the_voice),
        PLAYER_TEST(a_late_line_does_not_take_the_console_back),
        PLAYER_TEST(the_longest_reply_and_caption_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
