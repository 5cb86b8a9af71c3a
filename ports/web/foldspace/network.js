// Makes the game's requests with fetch. apps/foldspace/services/web_http.h is the other side.

// Those of http_outcome. A browser does not say that a certificate was at fault.
const ANSWERED = 0, UNREACHABLE = 2, TIMED_OUT = 4, TOO_LARGE = 5;

/**
 * @typedef {{url: string, method: string, headers: Record<string, string>, body: string | null,
 *     seconds: number, mostBytes: number}} GameRequest
 * @typedef {{outcome: number, status?: number, headers?: string, body?: string}} Reply
 */

/**
 * @param {GameRequest} request
 * @param {AbortController} control
 * @returns {Promise<Reply>}
 */
export async function exchange({url, method, headers, body, seconds, mostBytes}, control) {
    const timer = setTimeout(() => control.abort(), seconds * 1000);
    try {
        const response = await fetch(url, {
            method, headers, body, signal: control.signal,
            cache: 'no-store', credentials: 'omit', redirect: 'error',
        });
        const reader = response.body?.getReader(), decoder = new TextDecoder();
        let text = '', size = 0;
        for (let part; (part = (await reader?.read())?.value);) {
            size += part.length;
            if (size > mostBytes) {
                control.abort();
                return {outcome: TOO_LARGE};
            }
            text += decoder.decode(part, {stream: true});
        }
        const lines = [...response.headers].map(([name, value]) => `${name}: ${value}\r\n`);
        return {outcome: ANSWERED, status: response.status, headers: lines.join(''), body: text};
    } catch {
        return {outcome: control.signal.aborted ? TIMED_OUT : UNREACHABLE};
    } finally {
        clearTimeout(timer);
    }
}

/**
 * Call it before main(). The game reads the settings itself, and refuses a secret key.
 *
 * @param {import('./foldspace.js').Program} program
 * @param {string} settings The text of the site's services.json.
 * @param {string} path Where the game looks for it.
 */
export function connectNetwork(program, settings, path) {
    /** @type {Map<number, AbortController>} */
    const calls = new Map();
    /**
     * @param {number} call
     * @param {number} request
     */
    async function start(call, request) {
        const control = new AbortController();
        calls.set(call, control);
        const {outcome, status = 0, headers = '', body = ''} =
            await exchange(JSON.parse(program.UTF8ToString(request)), control);
        if (calls.get(call) === control) {
            calls.delete(call);
            const texts = [headers, body].map(text => program.stringToNewUTF8(text));
            program.ccall('http_end', null, [], [call, outcome, status, ...texts]);
        }
    }
    /** @param {number} call */
    function abandon(call) {
        calls.get(call)?.abort();
        calls.delete(call);
    }
    program.ccall('http_connect', null, [],
        [program.addFunction(start, 'vpp'), program.addFunction(abandon, 'vp')]);
    program.FS.writeFile(path, settings);
}

/** Without the file, the game is offline. */
export const fetchSettings = () =>
    fetch('services.json').then(response => response.ok ? response.text() : '', () => '');
