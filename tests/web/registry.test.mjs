// The registry's part of the site, with no registry. tests/foldspace/registry has the real one.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';

import {ROOT, useSite} from './harness.mjs';

const site = useSite();
const SUPABASE_URL = 'https://registry.invalid';
const token = role => `e30.${Buffer.from(JSON.stringify({role})).toString('base64url')}.c2ln`;

function configure(t, settings) {
    const folder = mkdtempSync(join(tmpdir(), 'site-')), file = join(folder, 'services.json');
    t.after(() => rmSync(folder, {recursive: true}));
    const env = Object.fromEntries(
        Object.entries(settings).map(([name, value]) => [`FOLDSPACE_${name}`, value]));
    const {status, stderr} = spawnSync(process.execPath,
        [join(ROOT, 'ports/web/registry/configure.mjs'), folder], {env, encoding: 'utf8'});
    return {status, stderr, written: existsSync(file) && JSON.parse(readFileSync(file))};
}

test('only a publishable key is built into the site', t => {
    const others = {OPENAI_API_KEY: 'sk-test', SENTRY_DSN: 'https://key@sentry.invalid/1'};
    assert.deepEqual(configure(t, others).written, {});
    for (const key of ['sb_publishable_a-B_1', token('anon')]) {
        const given = {...others, SUPABASE_URL: `${SUPABASE_URL}/rest/v1/`, SUPABASE_ANON_KEY: key};
        assert.deepEqual(configure(t, given).written, {SUPABASE_URL, SUPABASE_KEY: key});
    }
    const secrets = ['sb_secret_abc', token('service_role')];
    const pairs = secrets.flatMap(secret => [`${token('anon')}\n${secret}`,
        token('anon') + secret, `sb_publishable_a${secret}`]);
    for (const SUPABASE_KEY of [...secrets, ...pairs, 'sk-test']) {
        const {status, stderr, written} = configure(t, {SUPABASE_URL, SUPABASE_KEY});
        assert.deepEqual([status, written], [1, false]);
        assert.match(stderr, /must be the publishable key/);
        assert.ok(!stderr.includes(SUPABASE_KEY));
    }
    const inClear = {SUPABASE_URL: 'http://registry.invalid', SUPABASE_KEY: 'sb_publishable_a'};
    assert.match(configure(t, inClear).stderr, /https/);
});

test('neither page uses a secret key that was put in by hand', async t => {
    const json = {SUPABASE_URL: await site.origin(), SUPABASE_KEY: 'sb_secret_abc'};
    const asked = [];
    async function prepare(page) {
        page.on('request', request => asked.push(request.url()));
        await page.route('**/services.json', route => route.fulfill({json}));
    }
    const page = await site.open(t, '/registry/',
        {prepare, serviceWorkers: 'block', expectedErrors: [/secret key/]});
    await page.getByText('must be the publishable key').waitFor();
    await page.goto('/foldspace/');
    await page.getByText('is a secret key').waitFor();
    assert.deepEqual(asked.filter(url => url.includes('/rest/')), []);
});

test('with no registry the dashboard pages through the save, and asks nobody', async t => {
    const deed = (place, time) => ({kind: 'beacon', callsign: '<i>Me', system: 'sol', place, time});
    const save = JSON.stringify({
        sent: Array.from({length: 15}, (_, i) => deed(i ? 'Mars' : 'Earth', i)),
        unsent: [deed('Venus', 99), {id: 'from a later release'}],
    });
    const prepare = page =>
        page.addInitScript(text => localStorage.setItem('foldspace/save.json', text), save);
    const page = await site.open(t, '/registry/', {prepare});
    await page.getByText('This site has no registry').waitFor();
    const rows = () => page.locator('#events p').allTextContents();
    assert.equal((await rows())[0], '<i>Me claimed Venus');
    assert.equal(await page.textContent('[data-total=beacon]'), '16');
    assert.equal(await page.textContent('#claimed li'), 'Mars14');
    await page.click('#older');
    assert.deepEqual(await rows(), ['<i>Me claimed Mars', '<i>Me claimed Earth']);
});

test('the dashboard has words for every kind of event that the registry takes', async t => {
    const table = readFileSync(join(ROOT, 'registry/migrations/0001_events.sql'), 'utf8');
    const kinds = /kind in \((.+?)\)/.exec(table)[1].match(/\w+/g);
    const sent = [...kinds, 'constructor']
        .map((kind, time) => ({kind, callsign: 'A', place: 'B', time}));
    const prepare = page => page.addInitScript(
        text => localStorage.setItem('foldspace/save.json', text), JSON.stringify({sent}));
    const page = await site.open(t, '/registry/', {prepare});
    await page.getByText('A built a drive at B').waitFor();
    assert.equal(await page.locator('#events p').count(), kinds.length);
});

test('the game\'s fetch keeps to its limits and follows no redirect', async t => {
    const asked = [];
    const server = createServer(({url}, response) => {
        asked.push(url);
        response.setHeader('access-control-allow-origin', '*');
        if (url === '/slow')
            response.write('half');
        else
            response.writeHead(url === '/moved' ? 307 : 429, {location: '/'}).end('é'.repeat(50));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close().closeAllConnections());
    const origin = `http://127.0.0.1:${server.address().port}`;
    const page = await site.open(t, '/blank.html',
        {origins: [origin], expectedErrors: [/Failed to load resource/]});
    const call = (path, limits) => page.evaluate(async request => {
        const {exchange} = await import('/foldspace/network.js');
        return exchange(request, new AbortController());
    }, {url: origin + path, seconds: 100, mostBytes: 100, ...limits});

    const {outcome, status, body} = await call('/busy');
    assert.deepEqual([outcome, status, body], [0, 429, 'é'.repeat(50)]);
    assert.deepEqual(await call('/busy', {mostBytes: 99}), {outcome: 5});
    assert.deepEqual(await call('/slow', {seconds: 0.3}), {outcome: 4});
    assert.deepEqual(await call('/moved'), {outcome: 2});
    assert.ok(!asked.includes('/'));
});
