// The native build, which the browser's results are held to.
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';

import {PATIENCE_MS, ROOT} from './harness.mjs';

/** Runs one of build/check's programs, away from the user's settings, and returns its output. */
export function native(program, words = [], input = undefined) {
    const env = {...process.env, XDG_CONFIG_HOME: join(ROOT, 'build/web/no-settings')};
    return execFileSync(join(ROOT, 'build/check/bin', program), words,
        {input, env, maxBuffer: Infinity, timeout: PATIENCE_MS});
}

/** The cells of each line. */
export const rowsOf = (text, separator) =>
    String(text).trim().split('\n').map(line => line.split(separator));
