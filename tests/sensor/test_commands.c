/* probe, record, and what run and doctor say where there is no desktop. */
#include "fake_lid.h"
#include "support/eventually.h"

#include <hingewave/trace.h>

#include <signal.h>

TEST(without_a_sensor_each_command_says_so) {
    assert_refused(hingewave("run"), 1, "no hinge angle sensor; 'hingewave demo'");
    assert_refused(hingewave("probe"), 1, "hingewave demo");
    assert_refused(hingewave("record", "lid.csv"), 1, "hingewave demo");
    assert_int_not_equal(access("lid.csv", F_OK), 0);

    outcome probed = hingewave("probe", "--json");
    assert_string_equal(probed.out, "{\"angle\": null, \"source\": \"none\"}\n");
    assert_int_equal(probed.status, 0);
    assert_contains(hingewave("doctor").out, "sensor: does not work");
    assert_contains(hingewave("doctor", "--json").out, "\"ready\": false");
}

TEST(bad_sources_are_refused) {
    write_text("bad.csv", "t,angle\n0,90\nsoon,80\n");
    assert_refused(hingewave("run", "--source", "trace:bad.csv"), 1, "bad.csv:3");
    assert_refused(hingewave("probe", "--json", "--source", "trace:none.csv"), 1, "none.csv");
    assert_refused(hingewave("run", "--source", "lid"), 2, "sweep");
    assert_refused(hingewave("record", "--source", "sweep", "no/lid.csv"), 1, "no/lid.csv");
}

TEST(run_explains_a_session_that_it_cannot_fold) {
    fake_lid_plug("hinge", 0, 110);
    assert_refused(hingewave("run"), 1, "DISPLAY is not set");
    setenv("XDG_SESSION_TYPE", "wayland", 1);
    assert_refused(hingewave("run"), 1, "Wayland session");
    assert_contains(hingewave("doctor").out, "refused  this is a Wayland session");
}

TEST(probe_prints_the_angle_and_its_source) {
    fake_lid_plug("hinge", 0, 112);
    assert_string_equal(hingewave("probe", "--json").out,
                        "{\"angle\": 112.0, \"source\": \"hinge\"}\n");
    assert_contains(hingewave("probe").out, "112 degrees, from the Intel hinge sensor");
}

TEST(probe_watches_changes_and_losses) {
    fake_lid_plug("cros-ec-lid-angle", 0, 112);
    process probe = process_start(COMMAND(HINGEWAVE, "probe", "--watch", "--json"), NULL);
    eventually(count_in_file(probe.out_path, "112.0"));
    fake_lid_set(111);
    eventually(count_in_file(probe.out_path, "111.0"));
    fake_lid_unplug();
    eventually(count_in_file(probe.out_path, "null"));
    assert_int_equal(count_in_file(probe.out_path, "\n"), 3);
    assert_int_equal(process_stop(&probe, SIGINT).status, 0);
}

TEST(a_recording_replaces_its_file_at_the_end_and_reads_back) {
    fake_lid_plug("hinge", 0, 112);
    write_text("lid.csv", "old");
    process record = process_start(COMMAND(HINGEWAVE, "record", "lid.csv"), NULL);
    fake_lid_await_reads(2);
    fake_lid_set(90);
    fake_lid_await_reads(3);
    assert_int_equal(count_in_file("lid.csv", "old"), 1);
    assert_int_equal(process_stop(&record, SIGINT).status, 0);

    hw_trace trace;
    assert_true(hw_trace_load("lid.csv", &trace, NULL));
    assert_between(trace.origin, 0, 0);
    assert_between(trace.samples[0].angle, 112, 112);
    assert_between(trace.samples[trace.count - 1].angle, 90, 90);
    hw_trace_free(&trace);
}

TEST(an_empty_recording_leaves_the_old_file) {
    fake_lid_plug("cros-ec-lid-angle", 0, 500);
    write_text("lid.csv", "old");
    outcome result = hingewave("record", "--seconds", "0.1", "lid.csv");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "lid.csv: not written");
    assert_int_equal(count_in_file("lid.csv", "old"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LID_TEST(without_a_sensor_each_command_says_so),
        LID_TEST(bad_sources_are_refused),
        LID_TEST(run_explains_a_session_that_it_cannot_fold),
        LID_TEST(probe_prints_the_angle_and_its_source),
        LID_TEST(probe_watches_changes_and_losses),
        LID_TEST(a_recording_replaces_its_file_at_the_end_and_reads_back),
        LID_TEST(an_empty_recording_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
