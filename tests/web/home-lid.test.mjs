// The landing page with a fake MacBook lid, on a clock that the test moves.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {fakeLid} from './fake-lid.mjs';
import {useSite} from './harness.mjs';
import {angleIs, colourAt, ready, statusSays, stopClock, workIn} from './home.mjs';

const site = useSite();

async function connect(t, sensor) {
    const page = await ready(await site.open(t, '/', {
        viewport: {width: 480, height: 800},
        prepare: blank => Promise.all([stopClock(blank), fakeLid(sensor)(blank)]),
    }));
    await page.getByRole('button', {name: /Connect/}).press('Enter');
    return page;
}

/** Turns the lid through `angles`, one for each of the sensor's measurements. */
async function turn(page, ...angles) {
    for (const angle of angles) {
        await page.evaluate(degrees => window.fakeLid.turn(degrees), angle);
        await page.clock.runFor(98);
    }
}

async function follow(page) {
    await statusSays(page, /Waiting|Start to close/);
    await turn(page, 120, 120);
    await statusSays(page, /Start to close/);
    await page.clock.runFor(400);
}

const tiltOf = page => page.locator('#stage').evaluate(stage =>
    parseFloat(stage.style.getPropertyValue('--tilt')));
const edgeIsBlack = async page => Math.max(...await colourAt(page, 0.01, 0.3)) === 0;
const isOpen = page => page.evaluate(() => window.fakeLid.device.opened);

for (const [name, sensor] of Object.entries({
    'every report': {},
    'only feature report 1': {features: [1], inputs: false},
    'only input reports': {features: []},
})) {
    test(`a lid with ${name} folds the picture, which clears when it stands`, async t => {
        const page = await connect(t, sensor);
        await follow(page);
        assert.equal(await tiltOf(page), 0);
        await turn(page, 117, 111, 103, 96, 92, 90, 90, 90, 90, 90);
        assert.ok(Math.abs(await tiltOf(page) - 30) < 1, `${await tiltOf(page)} degrees`);
        assert.ok(await edgeIsBlack(page));

        await page.clock.runFor(2600);
        await angleIs(page, 90);
        assert.equal(await tiltOf(page), 0);
        assert.ok(!await edgeIsBlack(page));
        await page.evaluate(() => window.fakeLid.unplug());
        await statusSays(page, /went away/);
        await page.clock.runFor(50);
        await angleIs(page, 110);
    });
}

test('a resting lid is asked ten times a second, and a moving one far more often', async t => {
    const page = await connect(t, {features: [7, 1], inputs: false});
    await follow(page);
    async function readsIn(...angles) {
        await page.evaluate(() => window.fakeLid.device.reads = 0);
        await turn(page, ...angles);
        return await page.evaluate(() => window.fakeLid.device.reads) / 2; // of each report
    }
    await page.clock.runFor(1200); // it was moved to get its first angle
    const resting = await readsIn(...Array(10).fill(120));
    assert.ok(resting >= 9 && resting <= 11, `${resting} reads`);
    const moving = await readsIn(115, 110, 105, 100, 95, 90, 85, 80, 75, 70);
    assert.ok(moving >= 45, `${moving} reads`);
});

test('the fold can fill the screen, and a hand takes the lid back', async t => {
    const page = await connect(t);
    await follow(page);
    assert.equal(await workIn(page, 1000), 0, 'nothing is drawn while the lid is still');
    await page.getByRole('button', {name: 'Fill the screen'}).press('Enter');
    await page.locator('canvas:fullscreen[width="480"][height="800"]').waitFor();
    await turn(page, 115, 105, 95, 90);
    assert.ok(await edgeIsBlack(page));
    await page.evaluate(() => document.exitFullscreen());

    await page.getByRole('slider').press('Home');
    await page.clock.runFor(50);
    await angleIs(page, 0);
    assert.ok(!await isOpen(page));
    assert.ok(await page.getByRole('button', {name: /Connect/}).isEnabled());
});

test('a sensor that is absent, busy or a display\'s is explained', async t => {
    await statusSays(await connect(t, {offered: false}), /No lid sensor was chosen/);
    await statusSays(await connect(t, {productName: 'Studio Display'}), /No lid sensor was chosen/);
    await statusSays(await connect(t, {opens: false}), /cannot be opened/);

    const page = await connect(t, {angle: 0});
    await statusSays(page, /Waiting/);
    await page.clock.runFor(100);
    await page.clock.fastForward(10_000);
    await statusSays(page, /gave no angle/);
    assert.ok(!await isOpen(page));
});

test('a browser without WebHID is offered no lid', async t => {
    const prepare = page => page.addInitScript(() => delete Navigator.prototype.hid);
    const page = await ready(await site.open(t, '/', {prepare}));
    assert.ok(await page.locator('#connect').isHidden());
});
