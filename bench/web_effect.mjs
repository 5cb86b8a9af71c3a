// The effect's module in Chromium: its CPU renderer beside the native one, then its interface.
// With the argument "renderer", only the first.
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';

import {launch, ROOT, SITE} from '../tests/web/harness.mjs';
import {serve} from '../tests/web/server.mjs';

const SIZES = [[320, 200], [1366, 768], [1920, 1080], [3024, 1964]];
const POSES = 12; // the close of close.c
const ROUNDS = 7;

const server = await serve(SITE, {
    extra: {
        '/blank.html': '<!doctype html>',
        '/effect/instance.js': readFileSync(join(ROOT, 'ports/web/effect/instance.js')),
    },
});
const browser = await launch();
const page = await browser.newPage();
await page.goto(`${server.origin}/blank.html`);
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable');

/** The CPU time of the page's thread, in milliseconds, that `work` takes. */
async function cost(work, argument) {
    const spent = async () => (await devtools.send('Performance.getMetrics')).metrics
        .find(({name}) => name === 'ThreadTime').value * 1000;
    const before = await spent();
    await page.evaluate(work, argument);
    return await spent() - before;
}

async function best(rounds, measure) {
    let least = Infinity;
    for (let round = 0; round < rounds; round++)
        least = Math.min(least, await measure());
    return least;
}

await page.evaluate(async count => {
    for (const name of ['hingewave', 'instance'])
        Object.assign(window, await import(`/effect/${name}.js`));
    window.poses = Array.from({length: count}, (_, step) => (step + 0.5) / count)
        .map(share => ({tilt: share * 102, progress: share * share * (3 - 2 * share)}));
    window.noise = (width, height) => {
        const image = new ImageData(width, height);
        new Uint32Array(image.data.buffer).forEach((_, i, all) => all[i] = i * 40503 | 255 << 24);
        return image;
    };
}, POSES);

// Enough closes to dwarf the cost of asking the page.
const closesFor = (width, height) => Math.ceil(8e6 / (width * height));
const cell = (value, digits = 2) => value.toFixed(digits).padStart(10);

async function race(width, height, hinge) {
    const closes = closesFor(width, height);
    await page.evaluate(async ([size, edge]) => {
        const wasm = window.wasm = await new window.Instance().start({});
        wasm.bytes(wasm.c.picture_room(...size)).set(window.noise(...size).data);
        wasm.check(wasm.c.open_fold(edge));
    }, [[width, height], hinge]);
    const native = new Map();
    const ours = await best(ROUNDS, async () => {
        const lines = execFileSync(join(ROOT, 'build/bench/bin/native_close'),
            [width, height, hinge, closes], {encoding: 'utf8'}).trim().split('\n');
        for (const [name, time] of lines.map(line => line.split(',')))
            native.set(name, Math.min(Number(time), native.get(name) ?? Infinity));
        return await cost(count => {
            while (count--)
                window.poses.forEach(({tilt, progress}) => window.wasm.c.draw_fold(tilt, progress));
        }, closes) / (closes * POSES);
    });
    const ratios = [...native].map(([name, time]) =>
        `${(ours / time).toFixed(2)}x ${name} (${time.toFixed(2)})`);
    console.log(`${hinge ? '  hinge at a side' : `${width}x${height}`}`.padEnd(18) +
        `${cell(ours)}   ${ratios.join('   ')}`);
}

async function timeInterface(width, height, renderer) {
    await page.evaluate(size => {
        window.pixels = window.noise(...size);
        window.canvas = new OffscreenCanvas(...size);
        window.photo = new OffscreenCanvas(4032, 3024);
        window.photo.getContext('2d').putImageData(window.noise(4032, 3024), 0, 0);
    }, [width, height]);
    const create = await best(2, () => cost(async kind => {
        window.fold?.destroy();
        window.fold = await window.createFold(window.canvas, window.pixels, {renderer: kind});
    }, renderer));
    const set = await best(2, () => cost(() => window.fold.setPicture(window.pixels)));
    const photo = await best(2, () => cost(() => window.fold.setPicture(window.photo)));
    const closes = renderer === 'cpu' ? closesFor(width, height) : 1;
    const draw = await best(2, () => cost(count => {
        while (count--)
            window.poses.forEach(pose => window.fold.draw(pose));
    }, closes)) / (closes * POSES);
    console.log(`${width}x${height} ${renderer}`.padEnd(18) +
        cell(create, 1) + cell(set, 1) + cell(photo, 1) + cell(draw));
}

console.log('WebAssembly CPU renderer, CPU time of a frame over a close\n' +
    '                          ms   against one native thread (ms); the target is 2x');
for (const size of SIZES.slice(1)) {
    await race(...size, 0);
    await race(...size, 2);
}
if (process.argv[2] !== 'renderer') {
    console.log('\nThe module, in ms of the page\'s thread; a GPU\'s own work is elsewhere\n' +
        '                  createFold    pixels  12 MP photo    draw');
    for (const size of SIZES) {
        await timeInterface(...size, 'cpu');
        await timeInterface(...size, 'gpu');
    }
    await page.evaluate(async () => window.lid = await window.createLid());
    const readings = 100_000;
    const time = await cost(count => {
        for (let i = 0; i < count; i++) {
            window.lid.feedAngle(i / 10, Math.round(80 + 30 * Math.cos(i / 10)));
            window.lid.at(i / 10 + 0.02);
        }
    }, readings);
    console.log(`A reading and a pose: ${(1000 * time / readings).toFixed(1)} microseconds`);
}
await browser.close();
server.close();
