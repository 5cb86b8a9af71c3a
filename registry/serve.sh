#!/usr/bin/env bash
# Usage: registry/serve.sh [COMMAND...]
# Runs a Galactic Registry on this machine: PostgreSQL on a private socket, and Supabase Lite on
# 127.0.0.1. Alone, it keeps its data and serves on REGISTRY_PORT (54321) until interrupted. With a
# COMMAND, it makes an empty registry on a free port, runs the command with SUPABASE_URL,
# SUPABASE_KEY and psql's variables set, and leaves nothing behind.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
PATH=$programs:$PATH
lite=$("$here/../scripts/npm-tools" "$here")

# PostgreSQL refuses to be root. Each server also ends if this script is killed outright.
as_owner=(setpriv --pdeathsig INT)
data=${XDG_DATA_HOME:-$HOME/.local/share}/foldspace/registry
if [ "$(id -u)" = 0 ]; then
    as_owner+=(--reuid postgres --regid postgres --clear-groups)
    data=/var/lib/postgresql/foldspace-registry
fi

servers=() # SIGNAL:PID, the newest first
# shellcheck disable=SC2317 # the trap calls it
stop() {
    local server
    for server in "${servers[@]}"; do
        kill "-${server%:*}" "${server#*:}" 2>/dev/null || true
        wait "${server#*:}" || true
    done
    rm -rf "$run"
}

# await NAME COMMAND...: for the server that started last.
await() {
    "$here/../scripts/await" "${servers[0]#*:}" "$run/$1.log" "${@:2}" 2>&1 |
        sed 's/api.port in your config/REGISTRY_PORT/' >&2
}

start_database() {
    mkdir -p "$data"
    if [ "$(id -u)" = 0 ]; then chown postgres: "$run" "$data"; fi
    if [ ! -e "$data/PG_VERSION" ]; then
        "${as_owner[@]}" env -C / initdb ${passing:+--no-sync} -D "$data" -U postgres -A trust \
            -E UTF8 --locale C >/dev/null
    fi
    "${as_owner[@]}" env -C / postgres ${passing:+-F} -D "$data" -k "$run" -h '' \
        -c shared_preload_libraries=pg_stat_statements &>"$run/database.log" &
    servers=("INT:$!")
    await database pg_isready
}

sql() { psql -X -q -At -v ON_ERROR_STOP=1 --single-transaction "$@"; }

# Each file is applied once, whole or not at all.
apply() {
    local file applied
    applied=$(sql -c 'table local.applied' 2>/dev/null || true)
    for file in "$@"; do
        grep -qxF "${file##*/}" <<<"$applied" ||
            sql -f "$file" -c "insert into local.applied values ('${file##*/}')"
    done
}

start_api() {
    mkdir "$run/supabase"
    cat >"$run/supabase/config.toml" <<END
[api]
port = $port
[db]
driver = "postgres"
url = "postgres:///postgres"
[auth]
publishable_key = "$SUPABASE_KEY"
jwt_secret = "$(head -c 48 /dev/urandom | base64)"
END
    setpriv --pdeathsig TERM env -C "$run" PGUSER=authenticator \
        "$lite/node_modules/.bin/lite" --no-telemetry start --no-admin &>"$run/API.log" &
    servers=("TERM:$!" "${servers[@]}")
    await API grep 'Ready in' "$run/API.log" # not anchored: where CI is set, the line is coloured
}

run=$(mktemp -d /tmp/registry.XXXXXX) # a socket's path must be short
trap stop EXIT
trap 'exit 130' INT TERM HUP
port=${REGISTRY_PORT:-54321} passing='' examples=("$here/seed.sql")
if [ $# != 0 ]; then
    data=$run/data passing=yes examples=()
    port=$(node -e 'const probe = net.createServer().listen(0, "127.0.0.1", () => {
        console.log(String(probe.address().port)); probe.close(); })')
fi
unset "${!PG@}" "${!SUPABASE_@}"
export PGHOST=$run PGPORT=5432 PGUSER=postgres PGDATABASE=postgres
export SUPABASE_URL=http://127.0.0.1:$port SUPABASE_KEY=sb_publishable_local

start_database
apply "$here/roles.sql" "$here"/migrations/*.sql "${examples[@]}"
start_api
if [ $# != 0 ]; then
    REGISTRY_IS_SCRATCH=yes "$@"
    exit
fi
cat <<END
The Galactic Registry is up, with its data in $data. Ctrl+C stops it.

Play:   FOLDSPACE_SUPABASE_URL=$SUPABASE_URL FOLDSPACE_SUPABASE_KEY=$SUPABASE_KEY make play
Query:  psql -h $PGHOST -U postgres
END
wait -n
echo "registry: a server has stopped:" >&2
tail -n 5 "$run"/*.log >&2
exit 1
