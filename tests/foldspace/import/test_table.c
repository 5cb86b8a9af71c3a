/* Tables as the archive writes them, as spreadsheets save them, and as they should not be. */
#include "importer.h"
#include "tables.h"

#include "computer/computer.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

#define NEEDED "pl_name,hostname,ra,dec,sy_dist"

static void assert_figure(const universe *all, const char *id, body_figure figure,
                          const char *text) {
    assert_string_equal(computer_figure(body_of(all, id), figure).text, text);
}

TEST(a_table_becomes_systems_at_their_places_nearest_first) {
    const universe *all = import_text(small_table);
    const char *const names[] = {"7 Bet", "7 Bet B", "WD 0303-040", "Alder", "PSR J0101+0202"};
    const double costs[] = {53, 53, 85, 90, 130};
    assert_int_equal(all->system_count, all->own_systems + 5);
    for (int i = 0; i < 5; i++) {
        assert_string_equal(all->systems[all->own_systems + i].name, names[i]);
        assert_near(all->systems[all->own_systems + i].cost, costs[i], 0);
    }
    const universe_system *alder = &all->systems[universe_system_by_id(all, "host-alder")];
    assert_near(alder->distance_ly, 98.2546, 1e-3);
    assert_string_equal(all->bodies[alder->first_body + 1].name, "Alder b");
    assert_string_equal(alder->description,
                        "A yellow dwarf with two known planets, one probably temperate.");
    assert_string_equal(body_of(all, "exo-7-bet-b")->status, "disputed");
    assert_int_equal(body_of(all, "host-7-bet-b")->kind, BODY_STAR);
    assert_int_equal(body_of(all, "host-psr-j0101p0202")->kind, BODY_NEUTRON_STAR);
    assert_int_equal(body_of(all, "host-wd-0303-040")->kind, BODY_WHITE_DWARF);

    /* The north pole of the galaxy. */
    all = import_text(NEEDED "\nPole b,Pole,192.85948,27.12825,100\n");
    const double *at = all->systems[universe_system_by_id(all, "host-pole")].position;
    assert_near(hypot(at[0], at[1]), 0, 0.01);
    assert_near(at[2], 326.156, 0.001);
}

TEST(only_what_was_measured_is_given_as_a_fact) {
    const universe *all = import_text(small_table);
    assert_figure(all, "exo-alder-b", FIGURE_RADIUS, "13.5 Earth radii");
    assert_figure(all, "exo-alder-b", FIGURE_MASS, "1,235 Earth masses");
    assert_figure(all, "exo-alder-b", FIGURE_TEMPERATURE, "about 1,450 K");
    assert_string_equal(body_of(all, "exo-alder-b")->classification, "hot Jupiter");
    assert_figure(all, "exo-alder-c", FIGURE_MASS, "about 1.4 Earth masses");
    assert_figure(all, "exo-alder-c", FIGURE_ORBIT, "about 1 AU");
    assert_figure(all, "exo-alder-c", FIGURE_TEMPERATURE, "about 255 K"); /* as for Earth */
    assert_figure(all, "exo-7-bet-b", FIGURE_MASS, "at least 320 Earth masses");
    assert_figure(all, "exo-7-bet-b", FIGURE_RADIUS, "about 13.7 Earth radii");
    assert_string_equal(body_of(all, "exo-7-bet-b")->classification, "likely gas giant");
    assert_figure(all, "host-7-bet", FIGURE_TEMPERATURE, "about 3,500 K");
    assert_figure(all, "exo-7-bet-b-b", FIGURE_MASS, "");
    assert_string_equal(body_of(all, "exo-7-bet-b-b")->facts[1],
                        "Its mass is known only to be under 30 Earth masses.");
    assert_figure(all, "exo-wd-0303-040-b", FIGURE_MASS, "about 2,400 Earth masses");
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        assert_figure(all, "exo-psr-j0101p0202-b", figure, "");
    }
    all = import_text(NEEDED ",pl_radj,pl_radjerr1\nJove b,Jove,1,2,30,2,0.1\n");
    assert_figure(all, "exo-jove-b", FIGURE_RADIUS, "22.4 Earth radii");
}

TEST(the_games_own_systems_are_known_under_any_name) {
    const universe *all = import_text(NEEDED "\n"
                                             "Other b,Other name,26.01,-15.93,3.603\n"
                                             "alf Cen A b,alf Cen A,219.9,-60.83,1.34\n"
                                             "TRAPPIST-1 z,trappist-1,346.6,-5.04,\n"
                                             "eps Eri b,Ran,,,\n"
                                             "Lost b,Lost,1,2,\n"
                                             "Near b,Near,26.01,-15.93,4\n"
                                             "Near c,Near,26.01,-15.93,\n");
    assert_int_equal(last_report.familiar, 4);
    assert_int_equal(last_report.unplaced, 1);
    assert_int_equal(all->system_count, all->own_systems + 1);
    assert_int_equal(all->body_count, all->own_bodies + 3);
}

TEST(of_several_rows_the_default_wins_and_the_others_fill_its_gaps) {
    static const char *const rows[] = {"X b,X,1,2,30,0,9,5.5,\n", "X b,X,1,2,,1,2,,\n",
                                       "x  B,X,1,2,30,0,7,4.5,300\n"};
    for (int order = 0; order < 6; order++) {
        char table[256];
        int first = order / 2, step = 1 + order % 2;
        snprintf(table, sizeof table, NEEDED ",default_flag,pl_rade,pl_orbper,pl_eqt\n%s%s%s",
                 rows[first], rows[(first + step) % 3], rows[(first + 2 * step) % 3]);
        remove(catalogue_path());
        const double *figures = body_of(import_text(table), "exo-x-b")->figures;
        assert_int_equal(last_report.planets, 1);
        assert_near(figures[FIGURE_RADIUS], 2, 0);
        assert_near(figures[FIGURE_PERIOD], 4.5, 0);
        assert_near(figures[FIGURE_TEMPERATURE], 300, 0);
    }
}

typedef struct {
    const char *start, *separator, *ending, *quote, *end;
    char mark;
    bool reversed, capitals;
} dialect;

static void write_line(FILE *file, char *line, const dialect *style, bool is_header) {
    char *cells[128];
    int count = 0;
    for (char *next = line; next; count++) {
        cells[count] = next;
        next = line[0] == '#' ? NULL : strchr(next, ',');
        if (next) {
            *next++ = '\0';
        }
    }
    for (int i = 0; i < count; i++) {
        const char *cell = cells[style->reversed ? count - 1 - i : i];
        fprintf(file, "%s%s", i ? style->separator : "", style->quote);
        for (; *cell; cell++) {
            int c = is_header && style->capitals ? toupper((unsigned char)*cell) : *cell;
            fputc(c == '.' ? style->mark : c, file);
            fputs(c == '"' ? style->quote : "", file);
        }
        fputs(style->quote, file);
    }
    for (int i = 0; line[0] == '#' && i < 20; i++) {
        fputs(style->separator, file);
    }
    fputs(style->ending, file);
}

static void save_again(const char *from, const char *to, const dialect *style) {
    char *text = read_whole(from, NULL);
    FILE *file = fopen(to, "wb");
    fputs(style->start, file);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        write_line(file, line, style, strncmp(line, "pl_name", 7) == 0);
    }
    fputs(style->end, file);
    fclose(file);
    free(text);
}

TEST(a_table_that_a_spreadsheet_saved_gives_the_same_catalogue) {
    static const dialect styles[] = {
        {"\xEF\xBB\xBF", ",", "\r\n", "", ",,,\r\n\r\n", '.', false, false},
        {"sep=;\r\n", ";", "\r\n", "", "", ',', false, true},
        {"Planets, Dec 2026\n\n", "\t", "\n", "", "From the archive\n", ',', true, false},
        {"\xEF\xBB\xBF", ",", "\r", "\"", "", ',', true, true},
        {"", " ; ", "\n\n", "\"", "", '.', false, false}};
    assert_true(sample_table_write("clean.csv", 200));
    import_file("clean.csv");
    char *clean = read_whole(catalogue_path(), NULL);
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        save_again("clean.csv", "saved.csv", &styles[i]);
        remove(catalogue_path());
        import_file("saved.csv");
        assert_file_is(catalogue_path(), clean);
    }
    free(clean);
}

TEST(the_angles_show_what_a_mark_in_a_number_means) {
    static const struct {
        const char *ra, *distance;
        double parsecs;
    } rows[] = {
        {"10,5", "1.234", 1234},     {"10,5", "1,234", 1.234},    {"10.5", "1,234", 1234},
        {"10.125", "2.234", 2.234},  {"10,5", "1.234,5", 1234.5}, {"10.5", "1'234.5", 1234.5},
        {"10,5", "1 234,5", 1234.5}, {"10", "1,25E+02", 125},     {"10", "1,234.5", 1234.5}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char table[128];
        snprintf(table, sizeof table, "pl_name;hostname;ra;dec;sy_dist\nX b;X;%s;2;%s\n",
                 rows[i].ra, rows[i].distance);
        const universe *all = import_text(table);
        assert_near(all->systems[all->own_systems].distance_ly / 3.26156378, rows[i].parsecs, 1e-9);
    }
}

TEST(a_bad_table_gets_its_cause_and_place_and_changes_nothing) {
    static const struct {
        const char *table, *message;
    } faults[] = {
        {"#\nPlanets\npl_name,ra,pl_rade\nX b,1,2\n",
         "bad.csv:3: the table lacks the columns hostname, dec, sy_dist"},
        {"<VOTABLE>\n", "no line names the columns pl_name, hostname, ra, dec and sy_dist"},
        {NEEDED ",RA\n", "two columns for ra"},
        {NEEDED "\n", "has no planets"},
        {NEEDED "\nX b,X,1,2,3\n42 Oct b,Oct-42,1,2,3\n",
         "bad.csv:3: hostname \"Oct-42\" is not a name: a spreadsheet has made a date of it"},
        {NEEDED "\nX b,2026-10-09,1,2,3\n", "made a date"},
        {NEEDED "\nX b,X,1,2,01.05.2026\n", "made a date"},
        {NEEDED "\nX b,2.50E+07,1,2,3\n", "is not a name"},
        {NEEDED "\n#NAME?,X,1,2,3\n", "is not a name"},
        {NEEDED "\n=1+1,X,1,2,3\n", "is not a name"},
        {NEEDED "\nX b,,1,2,3\n", "hostname is empty"},
        {NEEDED "\nA name that is longer than any that fits b,X,1,2,3\n", "longer than 40 bytes"},
        {NEEDED "\nM\xFCller b,X,1,2,3\n", "Windows-1252"},
        {NEEDED "\nX b,X,1.851.787.793,2,3\n", "decimal point for a thousands mark"},
        {NEEDED "\nX b,X,1,91,3\n", "dec \"91\" is not from -90 to 90"},
        {NEEDED "\nX b,X,12h20m42s,2,3\n", "ra \"12h20m42s\" is not a number"},
        {NEEDED "\nX b,X,1,2,1e999\n", "is not from"},
        {NEEDED "\nX b,X,1,5,2,5,3,5\n", "the row has 8 cells and the header 5"},
        {NEEDED ",pl_rade\nX b,X,1,2,3", "breaks off"},
        {NEEDED "\n\"X b,X,1,2,3\n", "quote is not closed"},
        {"pl_name;hostname;ra;dec;sy_dist\nX b;X;1;2;1,234\n", "decimal mark or a thousands mark"}};
    import_text(small_table);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        write_text("bad.csv", faults[i].table);
        assert_changes_nothing("bad.csv", faults[i].message);
    }
    write_bytes("bad.csv", "\xFF\xFEp\0l\0", 6);
    assert_changes_nothing("bad.csv", "UTF-16");
    write_text("bad.xlsx", "PK");
    assert_changes_nothing("bad.xlsx", "save it as CSV");
    assert_changes_nothing("absent.csv", "absent.csv: No such file");
}

TEST(the_limits_hold) {
    assert_true(narrow_table_write("full.csv", UNIVERSE_MAX_IMPORTED_PLANETS));
    const universe *all = import_file("full.csv");
    assert_int_equal(all->body_count - all->own_bodies, 2 * UNIVERSE_MAX_IMPORTED_PLANETS);
    write_text("more.csv", small_table);
    assert_changes_nothing("more.csv", "with those imported before: a catalogue may have at most");

    char *lines = malloc(IMPORT_MOST_LINES + 1);
    write_bytes("long.csv", memset(lines, '\n', IMPORT_MOST_LINES + 1), IMPORT_MOST_LINES + 1);
    assert_changes_nothing("long.csv", "at most 1000000 lines");
    assert_refused(process_run(COMMAND(FOLDSPACE, "--import", "-"), "long.csv"), 1,
                   "1000000 lines");
    write_bytes("wide.csv", memset(lines, 'x', IMPORT_MOST_LINES), IMPORT_MOST_LINES);
    assert_changes_nothing("wide.csv", "longer than 65536 bytes");
    free(lines);
    ON_POSIX(assert_int_equal(truncate("wide.csv", IMPORT_MOST_BYTES + 1), 0);
             assert_changes_nothing("wide.csv", "1024 MiB"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_table_becomes_systems_at_their_places_nearest_first),
        SCRATCH_TEST(only_what_was_measured_is_given_as_a_fact),
        SCRATCH_TEST(the_games_own_systems_are_known_under_any_name),
        SCRATCH_TEST(of_several_rows_the_default_wins_and_the_others_fill_its_gaps),
        SCRATCH_TEST(a_table_that_a_spreadsheet_saved_gives_the_same_catalogue),
        SCRATCH_TEST(the_angles_show_what_a_mark_in_a_number_means),
        SCRATCH_TEST(a_bad_table_gets_its_cause_and_place_and_changes_nothing),
        SCRATCH_TEST(the_limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
