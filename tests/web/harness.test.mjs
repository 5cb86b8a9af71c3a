// The harness must notice what it promises to.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {SITE, useSite, watch} from './harness.mjs';
import {serve} from './server.mjs';

const site = useSite();

test('errors and requests to another server are faults', async t => {
    const other = await serve(SITE);
    t.after(other.close);
    const lenient = {origins: [other.origin], expectedErrors: [/./]};
    const page = await site.open(t, '/blank.html', lenient);
    const faults = await watch(page.context(), [await site.origin()]);

    const thrown = page.context().waitForEvent('weberror');
    await page.evaluate(async origin => {
        console.error('logged');
        await fetch(`${origin}/site.css`, {mode: 'no-cors'}).catch(() => {});
        setTimeout(() => {
            throw new Error('thrown');
        });
    }, other.origin);
    await thrown;

    for (const fault of [/^console error: logged/, /^outside request: /, /^uncaught: .*thrown/])
        assert.ok(faults.some(line => fault.test(line)), `${fault} is not in ${faults}`);
});

test('the server gives the site and nothing above it', async () => {
    const origin = await site.origin();
    assert.equal((await fetch(`${origin}/`)).status, 200);
    assert.equal((await fetch(`${origin}/icons`, {redirect: 'manual'})).status, 301);
    assert.equal((await fetch(`${origin}/..%2f..%2f..%2fVERSION`)).status, 404);
    assert.equal((await fetch(`${origin}/%`)).status, 404);
});
