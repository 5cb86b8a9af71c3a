// Foldspace's save in the browser, and the game itself when there is no network.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';

import {
    SMALL_DESKTOP, curtainText, fillStore, frames, hop, look, openGame, placeOf, reload, started,
    storedSave, tap, until
} from './game.mjs';
import {ROOT, SITE, useSite} from './harness.mjs';
import {serve} from './server.mjs';

const site = useSite();
const DESKTOP_SAVE = join(ROOT, 'tests/foldspace/rules/save-version-1.json');

test('the newer of two tabs has the save, and the other waits', async t => {
    const {page: first, events} = await openGame(site, t, SMALL_DESKTOP);
    await tap(first, 'begin');
    await hop(first, events, 'mars');

    const second = await first.context().newPage();
    await second.goto('/foldspace/');
    assert.equal((await started(second)).callsign, 'Vega');
    assert.match(await curtainText(first), /open in another tab/);
    await until(first, ({paused}) => paused);
    await tap(second, 'begin', 'lid_hop');
    await second.waitForFunction(
        () => JSON.parse(localStorage['foldspace/save.json']).place === 'jupiter');

    await first.bringToFront();
    await Promise.all([first.waitForEvent('load'), first.getByText('Play here').click()]);
    await started(first);
    assert.match(await curtainText(second), /open in another tab/);
    await tap(first, 'begin');
    await hop(first, events, 'saturn');
    await second.close();
    assert.equal(await placeOf(first), 'saturn');
});

test('a page that was about to be left, as before Back, plays on and saves', async t => {
    const {page, events} = await openGame(site, t, SMALL_DESKTOP);
    await tap(page, 'begin');
    await page.evaluate(() => dispatchEvent(new Event('beforeunload')));
    await frames(page);
    await hop(page, events, 'mars');
    assert.equal(await placeOf(page), 'mars');
});

test('a full store is reported, loses nothing, and is tried again', async t => {
    const {page, events} = await openGame(site, t, SMALL_DESKTOP);
    await tap(page, 'begin');
    await hop(page, events, 'mars');
    await fillStore(page);
    await hop(page, events, 'jupiter');
    assert.equal(await placeOf(page), 'jupiter', 'the copy of the save before it made room');
    await page.evaluate(() => localStorage.removeItem('foldspace/save.json.previous'));
    await fillStore(page);
    await hop(page, events, 'saturn');
    await events.next(/ save_failed /);
    assert.equal(await placeOf(page), 'jupiter');
    await page.evaluate(() => localStorage.removeItem('filling'));
    await until(page, ({saving}) => saving);
    assert.equal(await placeOf(page), 'saturn');
});

test('where storage is blocked the game says so first, plays, and exports', async t => {
    const block = () => Object.defineProperty(window, 'localStorage', {get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
    }});
    const {page, events} = await openGame(site, t, {
        ...SMALL_DESKTOP, prepare: opened => opened.addInitScript(block),
    });
    await tap(page, 'Play without saving', 'begin');
    await hop(page, events, 'mars');
    const download = page.waitForEvent('download');
    await tap(page, 'menu', 'Export the save', 'Download a copy');
    assert.equal(JSON.parse(readFileSync(await (await download).path())).place, 'mars');
});

test('a save from a later version is left alone, and a desktop\'s can be loaded', async t => {
    const later = '{"game": "foldspace", "format": 2, "fleet": ["Ærø"]}';
    const localStorage = [{name: 'foldspace/save.json', value: later}];
    const {page, events} = await openGame(site, t, {
        ...SMALL_DESKTOP,
        storageState: {cookies: [], origins: [{origin: await site.origin(), localStorage}]},
    });
    await tap(page, 'Play without saving', 'begin');
    await hop(page, events, 'mars');
    assert.equal(await storedSave(page), later);
    await tap(page, 'menu', 'The game is not being saved', 'Rename it, and save afresh');
    await until(page, ({saving}) => saving);
    await reload(page);
    await tap(page, 'begin', 'menu', 'Load a save');
    await until(page, ({widget}) => widget[2], {id: 'Renamed save 1'});
    assert.equal(await page.evaluate(() => window.foldspace.program.FS.readFile(
        '/browser/foldspace/save.json.unreadable-1', {encoding: 'utf8'})), later);

    async function load(file) {
        const chooser = page.waitForEvent('filechooser');
        await tap(page, 'Choose a file…');
        await (await chooser).setFiles(file);
        await until(page, ({widget, message}) => widget[2] && !message, {id: 'Load this file'});
        await tap(page, 'Load this file');
    }
    await load({name: 'holiday.json', mimeType: 'application/json', buffer: Buffer.from('[1,')});
    await until(page, ({message}) => message.includes('holiday.json:1:'));
    assert.equal(await placeOf(page), 'mars');
    await load(DESKTOP_SAVE);
    await until(page, ({paused}) => !paused);
    assert.equal(await placeOf(page), 'venus');
    await tap(page, 'menu', 'Load a save', 'Earlier game 1');
    await until(page, ({paused}) => !paused);
    assert.equal(await placeOf(page), 'mars');

    await page.locator('canvas').evaluate((canvas, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'dropped.json'));
        canvas.dispatchEvent(new DragEvent('drop', {dataTransfer}));
    }, readFileSync(DESKTOP_SAVE, 'utf8'));
    await until(page, ({widget}) => widget[2], {id: 'Load this file'});
    await tap(page, 'Load this file');
    await until(page, ({paused}) => !paused);
    assert.equal(await placeOf(page), 'venus');
});

test('after one visit it plays with no server, and whole updates arrive', async t => {
    const folder = mkdtempSync(join(tmpdir(), 'foldspace-')), game = join(folder, 'foldspace');
    cpSync(join(SITE, 'foldspace'), game, {recursive: true});
    cpSync(join(SITE, 'lid-hid.js'), join(folder, 'lid-hid.js'));
    let server = await serve(folder);
    t.after(() => {
        server.close();
        rmSync(folder, {recursive: true});
    });
    const {origin} = server;
    const {page, events} = await openGame(site, t, {
        ...SMALL_DESKTOP, origin, origins: [origin], serviceWorkers: 'allow',
    });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await reload(page);
    await tap(page, 'begin');
    await hop(page, events, 'mars');

    const main = join(game, 'main.js'), old = readFileSync(main);
    appendFileSync(main, 'window.edition = 2;\n');
    execFileSync(join(ROOT, 'ports/web/foldspace/seal.sh'), [game]);
    const fresh = readFileSync(main);
    writeFileSync(main, old); // as in the middle of an upload
    server = await serve(folder, {port: Number(new URL(origin).port)});
    assert.equal(await page.evaluate(async () => {
        const {installing} = await (await navigator.serviceWorker.ready).update();
        await new Promise(resolve => installing.addEventListener('statechange', resolve));
        return installing.state;
    }), 'redundant');

    writeFileSync(main, fresh);
    await reload(page);
    await until(page, ({message}) => message.includes('new version'));
    assert.equal(await page.evaluate(() => window.edition), undefined);
    await page.waitForFunction(() => navigator.serviceWorker.controller.state === 'activated');
    server.close();
    await reload(page);
    assert.equal(await page.evaluate(() => window.edition), 2);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    assert.deepEqual([(await look(page)).saving, await placeOf(page)], [true, 'mars']);
});
