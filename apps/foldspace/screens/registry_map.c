/* Beacons on the galaxy map. */
#include "screens/registry.h"

static words in_brief(long long count) {
    return count < 10000     ? with_commas((double)count)
           : count < 1000000 ? words_of("%lldk", count / 1000)
                             : words_of("%lldM", count / 1000000);
}

ui_rect draw_beacon_flag(screens *deck, int system, ui_point marker) {
    long long count = registry_beacon_count(deck->play, system);
    if (count <= 0) {
        return (ui_rect){0};
    }
    ui_canvas *canvas = deck->ui->canvas;
    ui_type type = type_of(deck, TYPE_CAPTION, INK, UI_LEFT);
    type.spacing = 0;
    words figure = in_brief(count);
    ui_rect flag = ui_snap(canvas, (ui_rect){marker.x - 0.5F, marker.y - 29,
                                             ui_text_width(canvas, type, figure.text) + 13, 14});
    ui_box(canvas, ui_snap(canvas, (ui_rect){flag.x, flag.y, 1, 24}), 0, GREEN);
    ui_point cloth[] = {ui_within(flag, 0, 0),
                        ui_within(flag, 1, 0),
                        {flag.x + flag.width - 4, flag.y + flag.height / 2},
                        ui_within(flag, 1, 1),
                        ui_within(flag, 0, 1)};
    ui_polygon(canvas, cloth, 5, GREEN);
    ui_text(canvas, (ui_point){flag.x + 4, ui_centre(flag).y}, type, figure.text);
    return flag;
}

void draw_beacon_list(screens *deck, ui_rect column) {
    int system = deck->map.selected;
    registry_page page = registry_beacons(deck->play, system);
    long long count = SDL_max(registry_beacon_count(deck->play, system), page.count);
    bool live = registry_status_of(deck->play).link == REGISTRY_LIVE;
    words title =
        live ? words_of("%s BEACON%s HERE", with_commas((double)count).text, count == 1 ? "" : "S")
             : words_of("YOUR BEACONS HERE");
    draw_deeds(deck, &column, title.text, &page);
}
