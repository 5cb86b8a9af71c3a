// Foldspace by a phone's tilt and by a MacBook's lid.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {fakeLid} from './fake-lid.mjs';
import {SMALL_DESKTOP, SMALL_PHONE, openGame, reload, tap, until, untilAngle} from './game.mjs';
import {useSite} from './harness.mjs';

const site = useSite();
const MAC = {...SMALL_DESKTOP, userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'};

/** iOS's rule: it asks only while a touch is being handled. The player refuses once. */
function askAsIosDoes() {
    DeviceOrientationEvent.requestPermission = async () => {
        if (sessionStorage.answer !== 'granted' && !window.isTouching())
            throw new DOMException('Requires a user gesture', 'NotAllowedError');
        return sessionStorage.answer = sessionStorage.answer ? 'granted' : 'denied';
    };
}

test('a tilted phone is a lid, once the player has allowed it', async t => {
    const {page, events} = await openGame(site, t, {
        ...SMALL_PHONE, prepare: opened => opened.addInitScript(askAsIosDoes),
    });
    const device = await page.context().newCDPSession(page);
    const hold = (beta, gamma = 0) =>
        device.send('DeviceOrientation.setDeviceOrientationOverride', {alpha: 0, beta, gamma});
    await hold(45);
    await tap(page, 'hinge');
    await until(page, ({hinge, message}) => hinge === 'none' && /motion sensors/.test(message));
    await tap(page, 'hinge');
    await until(page, ({hinge, message}) => hinge === 'tilt' && !message);
    await tap(page, 'begin');
    await untilAngle(page, 108);

    await page.evaluate(async () => {
        const tip = beta =>
            dispatchEvent(new DeviceOrientationEvent('deviceorientation', {beta, gamma: 0}));
        await window.stroke(tip, 45, 80, 0.4);
        await window.stroke(tip, 80, 45, 0.4);
    });
    await events.next(/ hop_arrived mars/);
    await hold(30);
    await untilAngle(page, 135);
    await hold(2);
    await until(page, ({view}) => view === 'map');

    assert.equal((await reload(page)).hinge, 'tilt', 'the choice is remembered');
    await device.send('Emulation.setDeviceMetricsOverride', {
        width: 640, height: 360, deviceScaleFactor: 1, mobile: true,
        screenOrientation: {type: 'landscapePrimary', angle: 90},
    });
    await until(page, ({safe}) => safe[2] > safe[3]);
    await page.evaluate(() => // as Safari 16.4 has it
        Object.defineProperty(screen.orientation, 'angle', {value: 270}));
    await hold(0, -55);
    await tap(page, 'begin');
    await untilAngle(page, 90);
});

const dip = page => page.evaluate(async () => {
    await window.stroke(window.fakeLid.turn, 95, 58, 0.4);
    await window.stroke(window.fakeLid.turn, 58, 95, 0.4);
});

test('a MacBook\'s lid plays once chosen, and the game goes on when it is lost', async t => {
    const {page, events} = await openGame(site, t, {
        ...MAC, prepare: fakeLid({angle: 95, features: []}),
    });
    await tap(page, 'hinge');
    await until(page, ({hinge}) => hinge === 'laptop');
    await tap(page, 'begin');
    await page.evaluate(() => window.fakeLid.turn(95));
    await untilAngle(page, 180 * 60 / 95);
    await dip(page);
    await events.next(/ hop_arrived mars/);

    await page.evaluate(() => window.fakeLid.unplug());
    await until(page, ({hinge, sensorLeads}) => hinge === 'none' && !sensorLeads);
    await page.keyboard.press('h');
    await events.next(/ hop_arrived jupiter/);
});

test('a lid chosen on an earlier visit is read at once, by its fine report', async t => {
    const {page} = await openGame(site, t, {
        ...MAC, prepare: fakeLid({angle: 82.49, remembered: true, inputs: false}),
    });
    await tap(page, 'begin');
    await until(page, ({angle}) => Math.abs(angle - 180 * (82.49 - 35) / 95) < 0.05);
});

/** `window.waits` gets the length of each timeout that the lid's reader sets. */
function watchWaits() {
    const {setTimeout} = window;
    window.waits = [];
    window.setTimeout = (work, milliseconds, ...values) => {
        if (new Error().stack.includes('lid-hid.js'))
            window.waits.push(Math.round(milliseconds));
        return setTimeout(work, milliseconds, ...values);
    };
    window.hide = value => {
        Object.defineProperty(document, 'hidden', {value, configurable: true});
        document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
    };
}

test('a lid is asked often only while it moves, and not at all by a hidden page', async t => {
    const lid = fakeLid({angle: 95, remembered: true, inputs: false});
    const {page} = await openGame(site, t, {
        ...MAC, prepare: opened => Promise.all([lid(opened), opened.addInitScript(watchWaits)]),
    });
    const settlesAt = wanted => page.waitForFunction(milliseconds =>
        window.waits.slice(-4).filter(wait => wait === milliseconds).length === 4, wanted);
    await page.waitForFunction(() => window.waits.length >= 6);
    assert.deepEqual([...new Set(await page.evaluate(() => window.waits.slice(-4)))], [100]);
    await page.evaluate(() => window.fakeLid.turn(70));
    await page.waitForFunction(() => window.waits.includes(8));
    await settlesAt(100);

    assert.deepEqual(await page.evaluate(async () => {
        const pass = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
        const count = () => [window.waits.length, window.fakeLid.device.reads];
        window.hide(true);
        await pass(100); // timers keep their order, so the last wait has ended
        const before = count();
        await pass(600);
        return count().map((each, i) => each - before[i]);
    }), [0, 0]);
    await page.evaluate(() => {
        window.waits = [];
        window.hide(false);
    });
    await settlesAt(100);
});
