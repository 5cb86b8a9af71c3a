// Foldspace under a native shell, with the messages that the shell's own test is held to.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {SMALL_PHONE, curtainText, look, openGame, reload, tap, until, untilAngle} from './game.mjs';
import {useSite} from './harness.mjs';

const site = useSite();
const FIXTURE = new URL('bridge-messages.json', import.meta.url);
const {toPage, toShell} = JSON.parse(readFileSync(FIXTURE));
const DENSITY = 4; // of the fixture's panels, to keep the views small

function addShell() {
    window.posted = [];
    window.FoldspaceShell = {post: text => window.posted.push(JSON.parse(text))};
    window.tell = message => window.foldspaceBridge.receive(JSON.stringify(message));
}

const openInShell = t => openGame(site, t, {
    ...SMALL_PHONE, serviceWorkers: 'allow', prepare: page => page.addInitScript(addShell),
});
const tell = (page, ...messages) => page.evaluate(all => all.forEach(window.tell), messages);
const posted = page => page.evaluate(() => window.posted);

const fold = (page, ...path) => page.evaluate(([angle, ...each]) =>
    window.stroke(degrees => window.tell({...angle, degrees}), ...each), [toPage.angle, ...path]);

/** Lights a panel, and waits until the game is laid out for it. */
async function light(page, display) {
    const [width, height] = [display.width, display.height].map(side => side / DENSITY);
    await page.setViewportSize({width, height});
    await tell(page, display);
    const [left, top, right, bottom] = display.insets.map(inset => inset / DENSITY);
    const expected = [left, top, width - left - right, height - top - bottom,
        ...(display.crease ?? []).map(each => each / DENSITY)];
    await until(page, ({safe, crease}, wanted) => {
        const found = [...safe, ...crease ?? []];
        return found.length === wanted.length &&
            found.every((each, i) => Math.abs(each - wanted[i]) < 1);
    }, {value: expected});
}

test('a shell feeds the hinge, the crease and both panels, and nothing restarts', async t => {
    const {page, events} = await openInShell(t);
    assert.deepEqual(await posted(page), [toShell.ready]);
    await tell(page, toPage.hasHinge, toPage.angle, {type: 'from a later shell'});
    await page.evaluate(() => window.foldspaceBridge.receive('{"type": "angle", "deg'));
    await light(page, toPage.bookInner);
    await tell(page, toPage.back);
    assert.deepEqual((await posted(page)).at(-1), toShell.leave);
    await tap(page, 'begin');
    assert.equal((await untilAngle(page, toPage.angle.degrees)).hinge, 'phone');

    await tell(page, toPage.back);
    await tap(page, 'Jump to act 2', 'Start again');
    await fold(page, 112, 180, 1);
    await until(page, ({view}) => view === 'map');
    await page.keyboard.press('t');
    await fold(page, 180, 0, 1.6);
    await events.next(/ warp_began /);
    await light(page, toPage.bookOuter);
    await until(page, ({view}) => view === 'outer');
    await events.next(/ warp_arrived /);
    await fold(page, 0, 110, 0.8);
    for (const panel of ['bookInnerTurned', 'flipInner', 'barPhone'])
        await light(page, toPage[panel]);
    assert.equal((await look(page)).view, 'cockpit');

    await tell(page, toPage.back);
    await tap(page, 'Export the save', 'Download a copy');
    const messages = await posted(page), exported = messages.at(-1);
    assert.deepEqual({...exported, text: ''}, {...toShell.export, text: ''});
    assert.equal(JSON.parse(exported.text).warps, 1);
    assert.equal(messages.filter(({type}) => type === 'ready').length, 1);
    assert.deepEqual(await page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
});

test('a phone with only detents is told so, and offered tilt', async t => {
    const {page} = await openInShell(t);
    const {detentShut, detentHalfOpen, detentFlat} = toPage;
    const shutAndOpen = async () => {
        for (const message of [detentHalfOpen, detentShut, detentHalfOpen, detentFlat]) {
            await tell(page, message);
            await page.evaluate(() => window.stroke(() => {}, 0, 1, 0.3));
        }
    };
    await tell(page, toPage.hasHinge);
    await shutAndOpen();
    await shutAndOpen();
    assert.equal((await look(page)).hinge, 'unproven');
    await reload(page);
    await tell(page, toPage.hasHinge, detentFlat);
    await shutAndOpen();
    assert.equal((await look(page)).hinge, 'detents', 'the count outlasts a restart');

    await light(page, toPage.bookInner);
    await tap(page, 'begin');
    await shutAndOpen();
    assert.equal((await look(page)).sensorLeads, false);
    await light(page, toPage.bookOuter);
    await until(page, ({view}) => view === 'outer');
    await light(page, toPage.bookInner);
    await until(page, ({view}) => view === 'cockpit');

    const device = await page.context().newCDPSession(page);
    await device.send('DeviceOrientation.setDeviceOrientationOverride',
        {alpha: 0, beta: 55, gamma: 0});
    await tap(page, 'menu', 'Tilt the phone as a lid', 'back');
    await until(page, ({hinge, sensorLeads}) => hinge === 'tilt' && sensorLeads);
});

test('the shell learns whether Back was heeded, so that a crash traps nobody', async t => {
    const {page} = await openInShell(t);
    const back = () => page.evaluate(message => window.tell(message), toPage.back);
    await tap(page, 'begin');
    await until(page, ({paused}) => !paused);
    assert.equal(await back(), true);
    assert.deepEqual(await posted(page), [toShell.ready]);
    assert.equal(await back(), true);
    assert.deepEqual((await posted(page)).at(-1), toShell.leave);

    await page.evaluate(() => dispatchEvent(
        new ErrorEvent('error', {error: new WebAssembly.RuntimeError('unreachable')})));
    assert.match(await curtainText(page), /crashed/);
    assert.equal(await back(), false);
});
