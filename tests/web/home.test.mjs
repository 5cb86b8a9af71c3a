// The landing page: its layout, and moving the lid by hand.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {DESKTOP, PHONE, screenshot, useSite} from './harness.mjs';
import {
    angleIs, choose, colourAt, quarters, ready, statusSays, stopClock, workIn
} from './home.mjs';

const site = useSite();
const CALM = {reducedMotion: 'reduce'}; // the lid then waits to be moved

async function middleOf(page) {
    const {x, y, width, height} = await page.locator('#laptop').boundingBox();
    return {x: x + width / 2, y: y + height / 4, height};
}

/** In a screenshot: where red gives way to green, to blue, and to the black on its left. */
async function bordersOfRed(page) {
    const clip = await page.locator('#stage').boundingBox();
    const box = await page.locator('#laptop').boundingBox();
    const inside = [box.x - clip.x + 0.4 * box.width, box.y - clip.y + 0.4 * box.height];
    return page.evaluate(async ([png, from]) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        const red = (x, y) => context.getImageData(x, y, 1, 1).data[0];
        return [[1, 0], [0, 1], [-1, 0]].map(([dx, dy]) => {
            let steps = 0;
            while (red(from[0] + steps * dx, from[1] + steps * dy) > red(...from) / 2)
                steps++;
            return steps;
        });
    }, [(await page.screenshot({clip})).toString('base64'), inside]);
}

test('on a desktop, the picture stands still as the lid is dragged', async t => {
    const page = await ready(await site.open(t, '/', DESKTOP));
    await page.getByRole('slider').fill('85');
    await angleIs(page, 85);
    await screenshot(page, 'home-desktop', {fullPage: true});

    await choose(page, 'quarters.png', await quarters(page, 800, 500));
    await statusSays(page, /Showing/);
    await page.getByRole('slider').press('End');
    await angleIs(page, 110);
    const atRest = await bordersOfRed(page);
    const furthestMove = async () =>
        Math.max(...(await bordersOfRed(page)).map((steps, i) => Math.abs(steps - atRest[i])));

    const {x, y, height} = await middleOf(page);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 0.4 * height, {steps: 2});
    await page.mouse.up();
    await page.mouse.move(x, y + height);
    await angleIs(page, 80);
    assert.ok(await furthestMove() <= 2);

    await page.getByRole('switch').uncheck();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.ok(await furthestMove() > 15, 'an ordinary screen carries its picture along');
});

test('on a phone, a finger moves the lid and not the page', async t => {
    const page = await ready(await site.open(t, '/', {...PHONE, ...CALM}));
    const {x, y, height} = await middleOf(page);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', {type, touchPoints});
    await page.getByRole('slider').fill('50');
    await angleIs(page, 50);
    await touch('touchStart', {x, y: y + 0.65 * height});
    await touch('touchMove', {x, y: y + 0.45 * height});
    await touch('touchMove', {x, y: y + 0.25 * height});
    await touch('touchEnd');
    await angleIs(page, 80);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await screenshot(page, 'home-phone', {fullPage: true, scale: 'css'});
});

test('at every width nothing overflows, and the screen has the display\'s pixels', async t => {
    const page = await ready(await site.open(t, '/', {...CALM, deviceScaleFactor: 1.5}));
    for (const width of [320, 390, 736, 1024]) {
        await page.setViewportSize({width, height: 500});
        await page.waitForFunction(() => {
            const canvas = document.querySelector('#screen');
            return canvas.width === Math.round(1.5 * canvas.offsetWidth);
        });
        assert.deepEqual(await page.locator('a, button, input, h1, h2, p, td, pre').evaluateAll(
            (all, most) => all.filter(one => one.getBoundingClientRect().right > most ||
                one.scrollWidth > one.clientWidth + 1).map(one => one.outerHTML), width), []);
        assert.notDeepEqual(await colourAt(page, 0.5, 0.5), [0, 0, 0]);
    }
});

test('it plays once, and then nothing is drawn while the lid is still', async t => {
    const page = await ready(await site.open(t, '/', {...PHONE, prepare: stopClock}));
    assert.ok(await workIn(page, 100) > 0);
    await page.clock.fastForward(4000);
    await page.clock.runFor(50);
    await angleIs(page, 92);
    assert.equal(await workIn(page, 60_000), 0);

    await page.getByRole('button', {name: 'Close and open'}).press('Enter');
    await page.clock.fastForward(3300);
    await angleIs(page, 0);
    await page.clock.fastForward(2000);
    await angleIs(page, 110);
    assert.equal(await workIn(page, 60_000), 0);
});

test('with reduced motion nothing plays, and the picture frosts without tilting', async t => {
    const page = await ready(await site.open(t, '/', {...CALM, prepare: stopClock}));
    await page.clock.runFor(50);
    assert.equal(await workIn(page, 5000), 0);
    const [bright] = await colourAt(page, 0.01, 0.3);
    for (let presses = 0; presses < 3; presses++)
        await page.getByRole('slider').press('PageDown');
    await page.getByRole('slider').press('ArrowLeft');
    await page.clock.runFor(50);
    await angleIs(page, 76);
    const [dim] = await colourAt(page, 0.01, 0.3); // a tilt would make this edge black
    assert.ok(dim > 0.4 * bright && dim < 0.8 * bright, `${dim} of ${bright}`);
});

test('its own links lead somewhere, and its example runs', async t => {
    const page = await ready(await site.open(t, '/', CALM));
    const addresses = await page.locator('a, img').evaluateAll(all =>
        all.map(one => one.getAttribute('href') ?? one.getAttribute('src')));
    for (const address of new Set(addresses))
        assert.ok((await page.request.get(address)).ok(), address);

    const example = await page.locator('#example').textContent();
    await page.emulateMedia({reducedMotion: 'no-preference'});
    await page.goto('/blank.html');
    await page.addScriptTag({type: 'module', content: `
        const canvas = new OffscreenCanvas(64, 40), image = new ImageData(64, 40);
        image.data.fill(255);
        ${example.replace('./', './effect/')}
        window.row = [...canvas.getContext('2d').getImageData(0, 10, 64, 1).data];`});
    const row = await (await page.waitForFunction(() => window.row)).jsonValue();
    assert.ok(row[0] === 0 && row[128] > 100 && row[128] < 200, `${row}`);
});

test('where the module cannot load, the page says so', async t => {
    const page = await site.open(t, '/', {
        prepare: blank => blank.route('**/*.wasm', route => route.fulfill({status: 404})),
        expectedErrors: [/404/],
    });
    await statusSays(page, /cannot run here: hingewave.wasm did not load/);
    assert.ok(await page.locator('#play').isDisabled());
});
