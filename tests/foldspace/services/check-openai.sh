#!/usr/bin/env bash
# Usage: check-openai.sh BUILD
# Holds the game's requests, its default model and the mock's replies to OpenAI's own types.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
root=$here/../../..
"$root/scripts/setup" node
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$("$root/scripts/npm-tools" "$here")/node_modules" "$work"

"$1/bin/test_services_chat" "$work/requests" &>"$work/log" || { cat "$work/log" && exit 1; }
[ "$(wc -l <"$work/requests")" = 3 ]
cat >"$work/shapes.ts" <<END
import type {ChatCompletion, ChatCompletionCreateParamsNonStreaming as Params}
    from 'openai/resources/chat/completions';
import type {ChatModel, ErrorObject} from 'openai/resources/shared';

type Sent = Params & {model: ChatModel, max_completion_tokens: number, temperature?: never};
export const requests: Sent[] = [$(paste -sd, "$work/requests")];
export const replies: {
    completions: Record<string, ChatCompletion>,
    errors: Record<string, {error: ErrorObject}>,
} = $(cat "$here/replies.json");

// @ts-expect-error: a wrong shape must be noticed
export const wrong: Sent = $(sed -n '1s/"role":"user"/"role":"commander"/p' "$work/requests");
END
"$root/node_modules/.bin/tsc" --noEmit --strict --skipLibCheck --target es2022 --module nodenext \
    --typeRoots "$work/none" "$work/shapes.ts"
echo "Requests and replies have OpenAI's shapes."
