// Foldspace by keyboard, finger and gamepad.
import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {
    SMALL_DESKTOP, SMALL_PHONE, centreOf, frames, look, openGame, reload, storedSave, tap, until,
    untilAngle
} from './game.mjs';
import {SITE, useSite} from './harness.mjs';

const site = useSite();

test('the whole game is under 3 MB compressed', t => {
    const folder = join(SITE, 'foldspace'), names = readdirSync(folder);
    const bytes = names.reduce(
        (sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
    t.diagnostic(`${bytes} bytes with gzip`);
    assert.ok(names.includes('foldspace.wasm'));
    assert.ok(bytes < 3_000_000);
});

test('it is played by keyboard through the first warp, and resumes after a reload', async t => {
    const {page, events} = await openGame(site, t, SMALL_DESKTOP);
    await page.keyboard.type('Zoë Xx');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await until(page, ({view, callsign}) => view === 'cockpit' && callsign === 'Zoë X');

    await page.evaluate(() => window.pace = 100);
    for (const world of ['mars', 'jupiter', 'neptune']) {
        do {
            await until(page, ({moving}) => !moving);
            await page.keyboard.press('Space');
        } while (!(await events.next(/ hop_arrived /)).includes(world));
        await page.keyboard.press('b');
        await events.next(new RegExp(` found ${world}`));
    }
    await events.next(/ drive_built /);
    await page.keyboard.press('m');
    await until(page, ({view, moving}) => view === 'map' && !moving);
    await page.keyboard.press('t');
    await page.keyboard.press('m');
    await until(page, ({view, moving}) => view === 'cockpit' && !moving);

    await page.keyboard.down('ArrowDown');
    await events.next(/ warp_began /);
    await page.keyboard.up('ArrowDown');
    await until(page, ({view}) => view === 'outer');
    await events.next(/ warp_arrived proxima/);

    await page.waitForFunction(() => JSON.parse(localStorage['foldspace/save.json']).warps === 1);
    const saved = JSON.parse(await storedSave(page));
    assert.equal((await reload(page)).callsign, 'Zoë X');
    await page.keyboard.press('Enter');
    await until(page, ({paused}) => !paused);
    await page.keyboard.press('h');
    await events.next(/ hop_arrived proxima/);
    assert.deepEqual(JSON.parse(await storedSave(page)).story, saved.story);

    const swallowed = (key, modifiers) => page.evaluate(init => !document.body.dispatchEvent(
        new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true})),
    {key, code: key.length > 1 ? key : `Key${key.toUpperCase()}`, ...modifiers});
    assert.deepEqual(
        [await swallowed('F5'), await swallowed('l', {ctrlKey: true}), await swallowed('q')],
        [false, false, true], 'the browser keeps its own keys');
});

function watchPhone() {
    window.shakes = [];
    navigator.vibrate = milliseconds => window.shakes.push(milliseconds);
    navigator.wakeLock.request = async () => {
        window.awake = true;
        return {release: () => window.awake = false};
    };
    const {focus} = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
        window.focusedByTouch = window.isTouching();
        focus.call(this);
    };
}

test('it is played by touch, with a keyboard, vibration and sound once touched', async t => {
    const {page, events} = await openGame(site, t, {
        ...SMALL_PHONE, prepare: opened => opened.addInitScript(watchPhone),
    });
    assert.ok(await page.evaluate(() => !window.foldspace.program.SDL3.audioContext));
    await tap(page, 'field');
    assert.ok(await page.evaluate(() => window.focusedByTouch), 'as iOS demands');
    await page.keyboard.insertText('Лайка'); // as a phone's keyboard does, with no key events
    await tap(page, 'begin');
    await until(page, ({callsign}) => callsign === 'Лайка');
    assert.equal(await page.evaluate(() => document.activeElement.id), '');

    await page.evaluate(async () => {
        const {audioContext, audio_playback: playback} = window.foldspace.program.SDL3;
        window.ear = new AnalyserNode(audioContext);
        playback.scriptProcessorNode.connect(window.ear);
    });
    await tap(page, 'lid_hop');
    await events.next(/ hop_arrived mars/);
    await page.waitForFunction(() => {
        const samples = new Float32Array(window.ear.fftSize);
        window.ear.getFloatTimeDomainData(samples);
        return samples.some(sample => Math.abs(sample) > 0.002);
    });
    assert.ok(await page.evaluate(() => window.shakes.length > 0));

    const [x, y, width, height] = (await look(page)).probe;
    const touches = await page.context().newCDPSession(page);
    async function touch(type, ...touchPoints) {
        await touches.send('Input.dispatchTouchEvent', {type, touchPoints});
        await frames(page);
    }
    await touch('touchStart', {x: x + width / 2, y: y + height / 2});
    await touch('touchMove', {x: 180, y: 240});
    await touch('touchEnd');
    await events.next(/ beacon mars/);

    assert.equal(await page.evaluate(() => window.awake), true);
    await tap(page, 'menu');
    await centreOf(page, 'Settings');
    assert.equal(await page.evaluate(() => window.awake), false);
    assert.equal((await look(page, 'Quit')).widget[2], 0, 'a page cannot quit');
});

function fakeGamepad() {
    const pad = {
        id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
        buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
        vibrationActuator: {playEffect: async (_kind, effect) => window.rumble = effect},
    };
    navigator.getGamepads = () => [pad, null];
    window.push = (number, value) => {
        pad.buttons[number] = {pressed: value > 0.12, value};
        pad.timestamp++;
    };
}

test('it is played by gamepad, whose trigger is an analogue lid', async t => {
    const {page, events} = await openGame(site, t, {
        ...SMALL_DESKTOP, prepare: opened => opened.addInitScript(fakeGamepad),
    });
    for (const value of [1, 0]) {
        await frames(page);
        await page.evaluate(pressed => window.push(0, pressed), value);
    }
    await until(page, ({view}) => view === 'cockpit');
    const pull = (...path) =>
        page.evaluate(each => window.stroke(value => window.push(7, value), ...each), path);
    await pull(0, 0.3, 0.3);
    await untilAngle(page, 110 * (1 - 0.26 / 0.92));
    await pull(0.3, 0, 0.3);
    await page.evaluate(async () => {
        await window.stroke(value => window.push(7, value), 0, 0.55, 0.4);
        await window.stroke(value => window.push(7, value), 0.55, 0, 0.4);
    });
    await events.next(/ hop_arrived mars/);
    assert.ok(await page.evaluate(() => window.rumble.duration > 0));
});
