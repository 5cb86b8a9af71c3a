// Real Chromium on the assembled site, for node:test.
//
//     const site = useSite();                        // once, at the top of a file
//     test('it opens', async t => {
//         const page = await site.open(t, '/', PHONE);
//         await screenshot(page, 'home-phone');      // build/web/screenshots/home-phone.png
//     });
//
// A test fails if a page logs an error, throws, or asks for anything beyond the site's server.
// Run one file with `scripts/build-web PART && node --test tests/web/NAME.test.mjs`.
import assert from 'node:assert/strict';
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {after} from 'node:test';
import {fileURLToPath} from 'node:url';

import {chromium} from 'playwright-core';

import {serve} from './server.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = join(ROOT, 'build/web/site');

export const DESKTOP = {viewport: {width: 1280, height: 800}};
export const PHONE = {
    viewport: {width: 390, height: 844}, deviceScaleFactor: 2, hasTouch: true, isMobile: true,
};

export const PATIENCE_MS = 120_000; // a loaded machine must not fail a test

// Whatever registry the site was built for, a test must name its own.
const UNCONFIGURED = {'/foldspace/services.json': '{}', '/registry/services.json': '{}'};

const FLAGS = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    '--disable-sync',
    '--no-first-run',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--enable-unsafe-swiftshader', // WebGL without a GPU
];

/** Starts the Chromium that is on PATH, with any further flags. */
export function launch(flags = []) {
    const executablePath = process.env.PATH.split(delimiter)
        .map(folder => join(folder, 'chromium')).find(existsSync);
    assert.ok(executablePath, 'there is no chromium on PATH: run scripts/setup browser');
    return chromium.launch({executablePath, args: [...FLAGS, ...flags]});
}

/** Returns a list that gains a line for each fault of any page in `context`. */
export async function watch(context, origins, expectedErrors = []) {
    const faults = [];
    const complain = text => {
        if (!expectedErrors.some(pattern => pattern.test(text)))
            faults.push(text);
    };
    context.on('console', message => {
        if (message.type() === 'error')
            complain(`console error: ${message.text()} (${message.location().url})`);
    });
    context.on('weberror', failure => complain(`uncaught: ${failure.error().stack}`));

    const outside = url => /^(http|ws)s?:$/.test(url.protocol) &&
        !origins.includes(url.origin.replace(/^ws/, 'http'));
    await context.route(outside, route => {
        faults.push(`outside request: ${route.request().url()}`);
        return route.abort();
    });
    context.on('page', page => page.on('websocket', socket => {
        if (outside(new URL(socket.url())))
            faults.push(`outside request: ${socket.url()}`);
    }));
    return faults;
}

/**
 * One server and one browser for a file's tests, started on first use. `flags` are Chromium's;
 * `extra` is as for serve(), and already holds an empty '/blank.html'.
 */
export function useSite({folder = SITE, flags = [], extra = {}} = {}) {
    const blank = '<!doctype html><title>Blank</title><link rel="icon" href="data:,">';
    let server, browser;
    after(async () => {
        (await server)?.close();
        await (await browser)?.close();
    });

    return {
        async origin() {
            server ??= serve(folder, {extra: {'/blank.html': blank, ...UNCONFIGURED, ...extra}});
            return (await server).origin;
        },

        /**
         * Opens `path` in a new profile, which lasts as long as the test `t`. The options are those
         * of Playwright's newContext(), and:
         *   prepare         async page => {}, run before the page loads
         *   origins         other loopback servers that the test started, which the page may use
         *   expectedErrors  patterns of the errors that the test provokes
         */
        async open(t, path, {prepare, origins = [], expectedErrors, ...options} = {}) {
            const baseURL = await this.origin();
            browser ??= launch(flags);
            const context = await (await browser).newContext({...DESKTOP, baseURL, ...options});
            context.setDefaultTimeout(PATIENCE_MS);
            const faults = await watch(context, [baseURL, ...origins], expectedErrors);
            t.after(async () => {
                await context.close();
                assert.deepEqual(faults, []);
            });
            const page = await context.newPage();
            await prepare?.(page);
            await page.goto(path);
            return page;
        },
    };
}

/** Saves build/web/screenshots/NAME.png and returns its bytes. The options are Playwright's. */
export function screenshot(page, name, options = {}) {
    return page.screenshot({path: join(ROOT, 'build/web/screenshots', `${name}.png`), ...options});
}
