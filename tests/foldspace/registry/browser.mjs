// The game and the dashboard in Chromium, against the real registry of registry/serve.sh.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {test} from 'node:test';

import {SMALL_DESKTOP, started, storedSave, tap, until} from '../../web/game.mjs';
import {PHONE, ROOT, screenshot, useSite} from '../../web/harness.mjs';

const {SUPABASE_URL, SUPABASE_KEY, REGISTRY_IS_SCRATCH} = process.env;
assert.ok(REGISTRY_IS_SCRATCH, 'run this with registry/serve.sh');

const site = useSite();
const psql = (...options) => execFileSync('psql', ['-XqAt', ...options], {encoding: 'utf8'}).trim();
const configure = page => page.route('**/services.json',
    route => route.fulfill({json: {SUPABASE_URL, SUPABASE_KEY}}));
const online = {origins: [SUPABASE_URL], expectedErrors: [/Failed to load resource/]};

test('a beacon planted offline arrives once, though its reply is lost', async t => {
    psql('-c', 'delete from events', '-f', `${ROOT}/registry/seed.sql`);
    const requests = [];
    const prepare = page => page.on('request', request => requests.push(request));
    const page = await site.open(t, '/foldspace/',
        {...SMALL_DESKTOP, ...online, prepare, serviceWorkers: 'block'});
    const calls = () => requests.filter(request => request.url().startsWith(SUPABASE_URL));
    const saved = list => page.waitForFunction(
        name => JSON.parse(localStorage.getItem('foldspace/save.json'))?.[name].length === 1,
        list, {polling: 100});

    await started(page);
    await tap(page, 'begin');
    await until(page, look => look.view === 'cockpit');
    await page.keyboard.press('b');
    await saved('unsent');
    const [{id}] = JSON.parse(await storedSave(page)).unsent;
    await page.goto('/registry/');
    await page.getByText('Vega claimed Earth').waitFor();
    assert.deepEqual(calls(), []);

    await configure(page);
    await page.route('**/events?on_conflict=id', async route => {
        await route.fetch();
        await route.abort();
    }, {times: 1});
    await page.goto('/foldspace/?page=registry');
    await saved('sent');
    await until(page, look => look.registryIsLive);
    assert.equal(calls().filter(request => request.method() === 'POST').length, 2);
    assert.equal(psql('-c', 'select id from events where callsign = \'Vega\''), id);
    for (const headers of calls().map(request => request.headers()))
        assert.deepEqual([headers.apikey, headers.authorization], [SUPABASE_KEY, undefined]);
    await screenshot(page, 'registry-in-game');
});

test('the dashboard is live, pages, outlasts an outage, and shows markup as text', async t => {
    psql('-c', 'delete from events', '-f', `${ROOT}/registry/seed.sql`);
    const prepare = page => Promise.all([configure(page), page.clock.install()]);
    const page = await site.open(t, '/registry/', {...online, prepare, reducedMotion: 'reduce'});
    await page.waitForSelector('#link.live');
    assert.equal(await page.textContent('[data-total=beacon]'), '6');
    assert.equal(await page.textContent('[data-system=sol] .count'), '4');
    assert.equal(await page.textContent('#claimed li'), 'Mars2');
    assert.match(await page.textContent('#events time'), /^(now|\d min)$/);
    assert.ok(await page.isDisabled('#older'));
    await screenshot(page, 'registry-desktop', {fullPage: true});

    const callsign = '<img src=x onerror=a()>', place = `<b>${'W'.repeat(37)}`;
    psql('-c', `insert into events (id, kind, callsign, system, body, place)
        values (gen_random_uuid(), 'destroyed', '${callsign}', 'sol', 'mars', '${place}')`);
    await page.waitForSelector('#events .new');
    assert.equal(await page.textContent('#events p'), `${callsign} destroyed ${place}`);
    assert.ok((await page.textContent('#destroyed')).includes(place));
    assert.equal(await page.locator('main img, main b').count(), 0);
    await page.setViewportSize(PHONE.viewport);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await screenshot(page, 'registry-phone', {fullPage: true});

    await page.click('#older');
    await page.waitForSelector('#newer:enabled');
    assert.deepEqual(await page.locator('#events p').allTextContents(), ['Example 1 claimed Mars']);

    await page.route(`${SUPABASE_URL}/**`, route => route.abort());
    await page.click('#newer');
    await page.waitForSelector('#link.down');
    assert.equal(await page.textContent('[data-total=beacon]'), '6');
    await page.unroute(`${SUPABASE_URL}/**`);
    await page.clock.fastForward(200_000);
    await page.waitForSelector('#link.live');
});
