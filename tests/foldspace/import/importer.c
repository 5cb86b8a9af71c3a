#include "importer.h"

#include <stdlib.h>

const char small_table[] =
    "# A comment, with a comma; and a semicolon\n"
    "#\n"
    "pl_name,hostname,discoverymethod,disc_year,pl_controv_flag,pl_orbper,pl_orbpererr1,pl_rade,"
    "pl_radeerr1,pl_bmasse,pl_bmasseerr1,pl_bmasselim,pl_bmassprov,pl_eqt,st_spectype,st_teff,"
    "st_tefferr1,st_rad,st_mass,ra,dec,sy_dist\n"
    "Alder c,Alder,Transit,2015,0,365.25,0.1,1.1,0.1,1.4,,0,M-R relationship,,G2 V,5772,50,1,1,"
    "10.5,-20.25,30.125\n"
    "Alder b,Alder,Transit,2014,0,3.5,0.001,13.5,0.4,1234.5,20,0,Mass,1450,G2 V,5772,50,1,1,"
    "10.5,-20.25,30.125\n"
    "7 Bet b,7 Bet,Radial Velocity,2001,1,1500.75,9,,,320,12,0,Msini,,,,,,0.3,"
    "200.125,45.5,3.4\n"
    "7 Bet B b,7 Bet B,Transit,2020,0,9.25,0.01,2.5,0.2,30,,1,Mass,,,3300,80,0.3,0.3,"
    "200.126,45.5,3.41\n"
    "PSR J0101+0202 b,PSR J0101+0202,Pulsar Timing,1999,0,,,,,,,,,,,,,,1.4,15.25,2.5,1250.5\n"
    "WD 0303-040 b,WD 0303-040,Imaging,2011,0,,,,,2400,300,0,Mass,,DA,9000,100,,0.6,"
    "45.75,-4.5,19.25\n";

import_report last_report;

const char *catalogue_path(void) {
    static char path[PATH_MAX];
    assert_true(catalogue_default_path(path, NULL));
    return path;
}

const universe *import_file(const char *path) {
    static universe *all;
    universe_free(all);
    all = universe_load(NULL, NULL);
    hw_error error;
    if (!import_table(path, catalogue_path(), all, &last_report, &error)) {
        fail_msg("%s", error.message);
    }
    return all;
}

const universe *import_text(const char *table) {
    write_text("table.csv", table);
    return import_file("table.csv");
}

void assert_changes_nothing(const char *path, const char *message) {
    char *before = read_whole(catalogue_path(), NULL);
    universe *all = universe_load(NULL, NULL);
    hw_error error;
    assert_false(import_table(path, catalogue_path(), all, &last_report, &error));
    assert_contains(error.message, message);
    assert_int_equal(all->body_count, all->own_bodies);
    assert_file_is(catalogue_path(), before);
    universe_free(all);
    free(before);
}

const universe_body *body_of(const universe *all, const char *id) {
    int body = universe_body_by_id(all, id);
    if (body == NOWHERE) {
        fail_msg("there is no body %s", id);
    }
    return &all->bodies[body];
}
