// The effect's module, used as another page would use it.
import assert from 'node:assert/strict';
import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {SITE, useSite} from './harness.mjs';
import {native, rowsOf} from './native.mjs';

const HINGES = ['bottom', 'top', 'left', 'right'];
const POSE = {tilt: 35, progress: 0.28};
const SMALL = [320, 200];

const golden = rowsOf(native('web_judge'), ' ').map(row => row.map(Number));
const awkward = [[1, 1], [3, 7], [5, 2], [16, 15], [17, 33]].flatMap(size =>
    [0, 3].map(hinge => [...size, hinge, 25, 0.3]));
const site = useSite({
    extra: Object.fromEntries([...golden, ...awkward].map(([width, height]) =>
        [`/${width}x${height}`, native('web_judge', [width, height])])),
});

/** A page with the module, `start(size, options)` to fold the test card, and `frame()`. */
async function openModule(t, options) {
    const page = await site.open(t, '/blank.html', options);
    await page.evaluate(async () => {
        Object.assign(window, await import('/effect/hingewave.js'));
        window.card = async ([width, height]) => new ImageData(new Uint8ClampedArray(
            await (await fetch(`/${width}x${height}`)).arrayBuffer()), width, height);
        window.start = async ([width, height], settings) => {
            window.fold?.destroy();
            window.canvas = Object.assign(document.createElement('canvas'), {width, height});
            window.canvas.getContext('2d', {willReadFrequently: true});
            window.fold = await window.createFold(
                window.canvas, await window.card([width, height]), settings);
            return window.fold.renderer;
        };
        window.frame = ({width, height} = window.canvas) => {
            const {data} = window.canvas.getContext('2d').getImageData(0, 0, width, height);
            return new Uint8Array(data.buffer).toBase64();
        };
    });
    return page;
}

const start = (page, ...given) => page.evaluate(all => window.start(...all), given);

async function frameOf(page, pose) {
    return Buffer.from(await page.evaluate(wanted => {
        if (wanted)
            window.fold.draw(wanted);
        return window.frame();
    }, pose), 'base64');
}

/** [decibels, bytes unlike the native renderer's] for each frame. */
const judge = (words, ...frames) =>
    rowsOf(native('web_judge', words, Buffer.concat(frames)), ' ').map(row => row.map(Number));

function assertExact(frame, {tilt, progress} = POSE, size = SMALL) {
    const [[decibels]] = judge([...size, 0, tilt, progress], frame);
    assert.ok(decibels >= 50, `${decibels} dB`);
}

test('the module is under 100 KB, uncompressed, with its declarations', t => {
    const folder = join(SITE, 'effect');
    const files = readdirSync(folder).sort();
    assert.deepEqual(files, ['hingewave.d.ts', 'hingewave.js', 'hingewave.wasm']);
    const bytes = files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes < 100_000, `${bytes} bytes`);
});

test('both renderers reach 50 dB, and the CPU gives the native bytes', async t => {
    const page = await openModule(t);
    const worst = [Infinity, Infinity];
    for (const one of golden) {
        const [width, height, hinge, tilt, progress] = one;
        const frames = [];
        for (const renderer of ['cpu', 'gpu']) {
            const options = {renderer, hinge: HINGES[hinge]};
            assert.equal(await start(page, [width, height], options), renderer);
            frames.push(await frameOf(page, {tilt, progress}));
        }
        const verdicts = judge(one, ...frames);
        assert.equal(verdicts[0][1], 0, `bytes differ in ${one}`);
        verdicts.forEach(([decibels], i) => worst[i] = Math.min(worst[i], decibels));
        assert.ok(Math.min(...worst) >= 50, `${worst} dB in ${one}`);
    }
    t.diagnostic(`at worst ${worst[0]} dB on the CPU and ${worst[1]} dB on WebGL2`);
});

test('sizes that fill no vector give the native bytes too', async t => {
    const page = await openModule(t);
    for (const one of awkward) {
        const [width, height, hinge, tilt, progress] = one;
        await start(page, [width, height], {renderer: 'cpu', hinge: HINGES[hinge]});
        assert.equal(judge(one, await frameOf(page, {tilt, progress}))[0][1], 0, `${one}`);
    }
});

for (const renderer of ['cpu', 'gpu']) {
    test(`${renderer}: the zero pose is the picture, and a new size keeps the pose`, async t => {
        const page = await openModule(t);
        await start(page, SMALL, {renderer});
        assert.ok((await frameOf(page)).equals(native('web_judge', SMALL)));
        await frameOf(page, POSE);
        assert.equal(await page.evaluate(async ([width, height]) => {
            Object.assign(window.canvas, {width, height});
            window.fold.setPicture(await window.card([width, height]));
            return window.fold.renderer;
        }, [640, 400]), renderer);
        assertExact(await frameOf(page), POSE, [640, 400]);
    });
}

test('the CPU draws where WebGL2 is software, missing or unable', async t => {
    const page = await openModule(t);
    await page.evaluate(() => {
        const {getParameter} = WebGL2RenderingContext.prototype;
        window.limit = 4096;
        window.device = 'SwiftShader';
        WebGL2RenderingContext.prototype.getParameter = function (what) {
            const lies = {[this.MAX_TEXTURE_SIZE]: window.limit, [this.RENDERER]: window.device};
            return lies[what] ?? getParameter.call(this, what);
        };
        Object.defineProperty(WebGL2RenderingContext.prototype, 'drawingBufferWidth', {
            get() {
                return window.cramped ? 100 : this.canvas.width;
            },
        });
        const {getContext} = OffscreenCanvas.prototype;
        OffscreenCanvas.prototype.getContext = function (kind, options) {
            return kind === 'webgl2' && window.missing ? null
                : getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
        };
    });
    for (const [machine, renderer] of [
        [{}, 'cpu'],
        [{device: 'Apple M2'}, 'gpu'],
        [{limit: 256}, 'cpu'],
        [{limit: 4096, cramped: true}, 'cpu'],
        [{cramped: false, missing: true}, 'cpu'],
    ]) {
        await page.evaluate(facts => void Object.assign(window, facts), machine);
        assert.equal(await start(page, SMALL), renderer, JSON.stringify(machine));
        assertExact(await frameOf(page, POSE));
    }
});

test('the CPU stands in while the WebGL context is lost', async t => {
    const page = await openModule(t);
    await page.evaluate(() => {
        const {getContext} = OffscreenCanvas.prototype;
        OffscreenCanvas.prototype.getContext = function (kind, options) {
            const context = getContext.call(this, kind, options);
            if (kind === 'webgl2')
                window.loss = context.getExtension('WEBGL_lose_context');
            return context;
        };
    });
    await start(page, SMALL, {renderer: 'gpu'});
    for (const tilt of [20, 30]) {
        const pose = {tilt, progress: 0.2};
        await page.evaluate(async wanted => {
            const picture = await window.card([320, 200]);
            window.loss.loseContext();
            window.fold.setPicture(picture); // both before the module has been told
            window.fold.draw(wanted);
        }, pose);
        await page.waitForFunction(() => window.fold.renderer === 'cpu');
        assertExact(await frameOf(page), pose);
        assertExact(await frameOf(page, POSE));
        await page.evaluate(() => window.loss.restoreContext());
        await page.waitForFunction(() => window.fold.renderer === 'gpu');
        assertExact(await frameOf(page));
    }
});

test('reduced motion takes the tilt away, as soon as it is set', async t => {
    const page = await openModule(t, {reducedMotion: 'reduce'});
    await start(page, SMALL, {renderer: 'cpu'});
    const still = await frameOf(page, POSE);
    assertExact(still, {...POSE, tilt: 0});
    await page.emulateMedia({reducedMotion: 'no-preference'});
    await page.waitForFunction(before => window.frame() !== before, still.toString('base64'));
    assertExact(await frameOf(page));
});

test('wrong use gets a line that names the cause, and loses nothing', async t => {
    const page = await openModule(t);
    await start(page, SMALL, {renderer: 'cpu'});
    const create = options => page.evaluate(given =>
        window.createFold(new OffscreenCanvas(2, 2), new ImageData(2, 2), given), options);
    await assert.rejects(create({hinge: 'middle'}), /hinge must be one of bottom, top/);
    await assert.rejects(create({tuning: {maxBlur: 9}}), /maxBlur must be from 0 to 0.25, not 9/);
    await assert.rejects(create({tuning: {['x'.repeat(999)]: 1}}), /unknown key "xxx/);
    await assert.rejects(page.evaluate(() => window.fold.setPicture(new Image())), /not loaded/);
    await assert.rejects(page.evaluate(() => window.fold.setPicture(new ImageData(2, 3))),
        /is 2 x 3, but the canvas is 320 x 200/);
    await assert.rejects(page.evaluate(() =>
        window.createFold(new OffscreenCanvas(40000, 1), new ImageData(40000, 1))), /1 to 32768/);
    assertExact(await frameOf(page, POSE));
    assert.ok((await frameOf(page, {tilt: NaN, progress: -3})).equals(native('web_judge', SMALL)));
    await page.evaluate(() => window.fold.destroy());
    await assert.rejects(frameOf(page, POSE), /has been destroyed/);
});
