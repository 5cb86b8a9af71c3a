// Foldspace's picture: sizes, creases, safe areas and a WebGL that is lost or missing.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {SMALL_DESKTOP, SMALL_PHONE, curtainText, look, openGame, tap, until} from './game.mjs';
import {screenshot, useSite} from './harness.mjs';

const site = useSite();

const untilLaidOut = (page, part, rect) => until(page, (seen, [key, wanted]) => wanted
    ? seen[key]?.every((each, i) => Math.abs(each - wanted[i]) < 1.5) : !seen[key],
{value: [part, rect]});

test('it is laid out round the crease and inside the safe area, in device pixels', async t => {
    const {page} = await openGame(site, t, {...SMALL_PHONE, deviceScaleFactor: 3});
    const device = await page.context().newCDPSession(page);
    const become = (width, height, deviceScaleFactor, displayFeature) =>
        device.send('Emulation.setDeviceMetricsOverride',
            {width, height, deviceScaleFactor, mobile: true, displayFeature});
    await untilLaidOut(page, 'safe', [0, 0, 1080, 1920]);
    assert.deepEqual(await page.locator('canvas').evaluate(({width, height}) => [width, height]),
        [1080, 1920]);
    await device.send('Emulation.setSafeAreaInsetsOverride', {insets: {top: 47, bottom: 34}});
    await untilLaidOut(page, 'safe', [0, 141, 1080, 1920 - 141 - 102]);
    await tap(page, 'begin');
    assert.ok((await until(page, ({view}) => view === 'cockpit', {id: 'menu'})).widget[1] >= 141);
    await device.send('Emulation.setSafeAreaInsetsOverride', {insets: {}});

    await become(720, 500, 1, {orientation: 'vertical', offset: 345, maskLength: 30});
    await untilLaidOut(page, 'crease', [345, 0, 30, 500]);
    assert.ok((await look(page, 'lid')).widget[0] >= 375);
    await become(360, 800, 1, {orientation: 'horizontal', offset: 420, maskLength: 0});
    await untilLaidOut(page, 'crease', [0, 420, 360, 0]);
    await become(360, 800, 1);
    await untilLaidOut(page, 'crease', null);

    const pose = type => device.send('Emulation.setDevicePostureOverride', {posture: {type}});
    await pose('folded');
    await untilLaidOut(page, 'crease', [0, 400, 360, 0]);
    await pose('continuous');
    await untilLaidOut(page, 'crease', null);
});

/** Draws a frame, and counts the pixels of Earth's seas and of the white text on the console. */
const colours = page => page.evaluate(() => {
    window.foldspace.step(false);
    const gl = document.querySelector('canvas').getContext('webgl2'), {width, height} = gl.canvas;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const counts = {sea: 0, text: 0, error: gl.getError()};
    for (let i = 0; i < width * height; i++) {
        const [red, green, blue] = pixels.subarray(4 * i), across = i % width / width;
        const up = i / width / height;
        counts.sea += Math.hypot((across - 0.5) * width, (up - 0.62) * height) < 30 &&
            blue > 70 && blue > 1.5 * red;
        counts.text += up < 0.45 && Math.min(red, green, blue) > 200;
    }
    return counts;
});

test('it draws on a phone and a desktop, and again after losing its context', async t => {
    const {page} = await openGame(site, t, {...SMALL_PHONE, draws: true});
    await screenshot(page, 'foldspace-title-phone');
    await tap(page, 'begin');
    await page.evaluate(async () => {
        window.pace = 400;
        await window.stroke(() => window.foldspace.step(false), 0, 1, 1.6);
    });
    const before = await colours(page);
    assert.ok(before.sea > 400 && before.text > 400 && !before.error, JSON.stringify(before));
    await screenshot(page, 'foldspace-phone');

    await page.evaluate(() => {
        const gl = document.querySelector('canvas').getContext('webgl2');
        window.graphics = gl.getExtension('WEBGL_lose_context');
        window.graphics.loseContext();
    });
    assert.match(await curtainText(page), /taken the graphics away/);
    await page.evaluate(() => window.foldspace.step(false));
    assert.ok((await look(page)).paused);
    await page.evaluate(() => window.graphics.restoreContext());
    await page.locator('#curtain').waitFor({state: 'hidden'});
    const after = await colours(page);
    assert.equal((await look(page)).paused, false);
    assert.ok(after.sea > 400 && !after.error, JSON.stringify(after));
    assert.ok(after.text >= before.text && after.text < 2 * before.text, JSON.stringify(after));

    await page.setViewportSize({width: 1024, height: 600});
    await page.waitForFunction(() => document.querySelector('canvas').width === 1024);
    await page.evaluate(() => window.foldspace.step(false));
    assert.deepEqual((await look(page)).safe, [0, 0, 1024, 600]);
    await screenshot(page, 'foldspace-desktop');
});

const plain = useSite({flags: ['--disable-webgl2']});

test('without WebGL 2 it says what is missing', async t => {
    const page = await plain.open(t, '/foldspace/', {...SMALL_DESKTOP, serviceWorkers: 'block'});
    await page.getByText('Foldspace needs WebGL 2').waitFor();
    await screenshot(page, 'foldspace-without-webgl');
});
