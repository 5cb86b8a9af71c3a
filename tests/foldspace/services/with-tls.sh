#!/usr/bin/env bash
# Usage: with-tls.sh COMMAND...
# Gives the command the ports of two of OpenSSL's servers on 127.0.0.1. Their certificates, own.pem
# and other.pem in its working folder, are self-signed and name only localhost.
set -euo pipefail
await=$(dirname "$(readlink -f "$0")")/../../../scripts/await
work=$(mktemp -d)
servers=() ports=()
trap 'kill "${servers[@]}"; rm -rf "$work"' EXIT
cd "$work"
printf 'HTTP/1.0 200 OK\r\nContent-Length: 0\r\n\r\n' >reply
for name in own other; do
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -keyout $name.key -out $name.pem 2>/dev/null
    openssl s_server -accept 127.0.0.1:0 -HTTP -key $name.key -cert $name.pem &>$name.log &
    servers+=($!)
    "$await" $! $name.log grep ^ACCEPT $name.log
    ports+=("$(grep -oP '^ACCEPT .*:\K\d+' $name.log)")
done
openssl x509 -in other.pem -outform der -out other.der
"$@" "${ports[@]}"
