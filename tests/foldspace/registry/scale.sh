#!/usr/bin/env bash
# Usage: registry/serve.sh scale.sh READ_REGISTRY check|time
# Runs each screen's own requests through the API with a thousand events and with a million, and
# reads from PostgreSQL what they cost. `check` counts pages, of which a scan would touch 15,000.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
reader=$1 mode=$2
# The pages that planning touches depend on which connection has read the catalogue yet.
if [ "$mode" = check ]; then times=2 planning=off; else times=200 planning=on; fi
: "${REGISTRY_IS_SCRATCH:?run this with registry/serve.sh}"

sql() { psql -Xq -v ON_ERROR_STOP=1 "$@"; }

refresh() {
    if [ "$1" = dashboard ]; then node "$here/read-dashboard.mjs" "$2"; else "$reader" "$1" "$2"; fi
}

sql -o /dev/null -c 'delete from events' -c 'alter table events alter number restart' \
    -c 'vacuum full events, tallies, system_tallies' \
    -c 'create extension pg_stat_statements schema local' \
    -c "alter system set pg_stat_statements.track_planning = $planning" -c 'select pg_reload_conf()' \
    -c 'create table local.costs (screen text, events int, pages numeric, micros numeric)'
for rows in 1000 1000000; do
    sql -v rows=$rows -f "$here/fill.sql"
    for screen in hud older map dashboard; do
        refresh $screen "$times" # to warm up
        sql -o /dev/null -c 'select local.pg_stat_statements_reset()'
        refresh $screen "$times"
        sql -c "insert into local.costs
            select '$screen', $rows, sum(shared_blks_hit + shared_blks_read) / $times,
                1000 * sum((min_plan_time + min_exec_time) * calls) / $times
            from local.pg_stat_statements
            where userid = 'anon'::regrole and query ~ 'events|tallies'"
    done
done

# compare COLUMN TITLE
compare() {
    sql -P footer=off -P title="Registry: $2" -c "create table local.growth as
        select screen, round(few.$1) as \"1,000 events\", round(many.$1) as \"1,000,000\",
            round(many.$1 / few.$1, 2) as ratio
        from local.costs as few join local.costs as many using (screen)
        where few.events < many.events" -c 'table local.growth'
}

if [ "$mode" = check ]; then
    compare pages 'pages touched by one refresh'
    [ "$(sql -At -c 'select count(*) from local.growth where "1,000,000" <= 2 * "1,000 events"')" = 4 ]
else
    compare micros "microseconds to plan and run one refresh, best of $times"
fi
