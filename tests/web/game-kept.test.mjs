// The games that a new game or a load has replaced, when the browser has room and when it has none.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {SMALL_DESKTOP, fillStore, hop, openGame, placeOf, reload, tap, until} from './game.mjs';
import {ROOT, useSite} from './harness.mjs';

const site = useSite();

/** A game at Venus that takes a fifth of localStorage. */
async function openLongGame(t, options) {
    const save = JSON.parse(readFileSync(join(ROOT, 'tests/foldspace/rules/save-version-1.json')));
    const value = JSON.stringify({...save, padding: 'x'.repeat(1e6)});
    const origin = await site.origin(), localStorage = [{name: 'foldspace/save.json', value}];
    const opened = await openGame(site, t, {
        ...SMALL_DESKTOP, ...options,
        storageState: {cookies: [], origins: [{origin, localStorage}]},
    });
    await tap(opened.page, 'begin');
    return opened;
}

const playing = page => until(page, ({paused}) => !paused);
const waiting = page => page.evaluate(() =>
    Object.keys(localStorage).filter(key => key.startsWith('foldspace.kept/')).length);

async function load(page, label) {
    await tap(page, 'menu', 'Load a save', label);
    await playing(page);
}

test('more games are kept than localStorage could hold, and the first comes back', async t => {
    const {page, events} = await openLongGame(t);
    await tap(page, 'menu', 'New game', 'Start again');
    await playing(page);
    for (let kept = 1; kept <= 4; kept++) {
        await page.waitForFunction(() => !Object.keys(localStorage).join().includes('.kept/'));
        await load(page, 'Earlier game 1');
    }
    await tap(page, 'menu', 'New game', 'Start again');
    await hop(page, events, 'mars');
    await reload(page);
    assert.equal(await placeOf(page), 'mars');
    await tap(page, 'begin', 'menu', 'Load a save');
    await until(page, ({widget}) => widget[2], {id: 'Earlier game 6'});
    await tap(page, 'Earlier game 1');
    assert.ok((await playing(page)).saving);
    assert.equal(await placeOf(page), 'venus');
    assert.ok(!events.lines.join().includes('save_failed'));
});

test('with both stores full the player is asked, and the game goes on saving', async t => {
    const {page, events} = await openLongGame(t, {
        async prepare(opened) {
            const browser = await opened.context().newCDPSession(opened);
            await browser.send('Storage.overrideQuotaForOrigin',
                {origin: await site.origin(), quotaSize: 1});
        },
    });
    await tap(page, 'menu', 'New game', 'Start again');
    await hop(page, events, 'mars');
    await fillStore(page, 200_000);

    await tap(page, 'menu', 'Jump to act 2', 'Start again', 'Export the save');
    const download = page.waitForEvent('download');
    await tap(page, 'Download a copy', 'back', 'Keep this game', 'Keep this game', 'Resume');
    assert.equal(JSON.parse(readFileSync(await (await download).path())).place, 'mars');
    await hop(page, events, 'jupiter');
    assert.equal(await placeOf(page), 'jupiter');
    await tap(page, 'menu', 'New game', 'Start again');
    await page.evaluate(() => window.tick(1000));
    await tap(page, 'Replace it with no copy');
    await playing(page);
    assert.equal(await placeOf(page), 'earth');
    assert.ok(!events.lines.join().includes('save_failed'));

    await reload(page);
    assert.equal(await waiting(page), 1, 'what IndexedDB refused is still there');
    await page.evaluate(() => localStorage.removeItem('filling'));
    await tap(page, 'begin');
    await load(page, 'Earlier game 1');
    assert.equal(await placeOf(page), 'venus');
});
