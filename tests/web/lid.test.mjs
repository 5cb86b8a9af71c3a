// The module's lid, against `hingewave replay` and with a MacBook's reports.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {ROOT, useSite} from './harness.mjs';
import {native, rowsOf} from './native.mjs';

const site = useSite();

const FPS = 64; // frames then fall on whole microseconds, as rows do
const WAKING = `t,angle,event
0,110,\n1,110,\n1.1,100,\n1.2,70,\n1.3,40,\n1.4,10,\n1.5,2,\n1.6,,display_off
3,4,\n3.05,,display_on\n3.1,15,\n3.2,40,\n3.3,70,\n3.4,95,\n3.5,109,\n5,110,
5.1,100,\n5.2,80,\n5.25,,lock\n5.3,60,\n6,,unlock\n7,60,\n7.1,45,\n7.2,,sensor_lost\n8,45,`;

function traces() {
    const [[hands, sensors]] = rowsOf(native('web_traces'), ' ');
    const simulated = Array.from({length: 2 * sensors}, (_, i) =>
        String(native('web_traces', [i % hands, i % sensors])));
    return [readFileSync(join(ROOT, 'tests/motion/close.csv'), 'utf8'), WAKING, ...simulated];
}

async function replay([rows, fps, frameCount]) {
    const lid = await (await import('/effect/hingewave.js')).createLid();
    return JSON.stringify(Array.from({length: frameCount}, (_, frame) => {
        while (rows.length > 0 && rows[0][0] <= frame / fps) {
            const [time, angle, event] = rows.shift();
            lid.feedAngle(time, angle);
            if (event)
                lid.feedEvent(time, event);
        }
        return lid.at(frame / fps);
    }));
}

test('replayed traces agree with the native build to its last printed digit', async t => {
    const page = await site.open(t, '/blank.html');
    const states = new Set();
    for (const [index, trace] of traces().entries()) {
        const command = ['replay', '-', '--capture-delay', 0, '--fps', FPS];
        const expected = rowsOf(native('hingewave', command, trace), ',').slice(1);
        const cells = rowsOf(trace, ',').slice(1);
        const rows = cells.map(([time, angle, event]) =>
            [Math.round(1e6 * (time - cells[0][0])) / 1e6, parseFloat(angle), event]);
        const views = JSON.parse(await page.evaluate(replay, [rows, FPS, expected.length]));
        expected.forEach(([time, state, ...numbers], frame) => {
            const view = views[frame];
            const where = `trace ${index} at ${time}: ${JSON.stringify(view)}, not ${numbers}`;
            assert.equal(view.state, state, where);
            [view.angle, view.tilt, view.progress].forEach((value, i) =>
                assert.ok(Math.abs(value - numbers[i]) < 1e-4, where));
            states.add(state);
        });
    }
    assert.deepEqual([...states].sort(), ['active', 'clearing', 'idle']);
});

test('reports give the best angle on offer, and junk gives none', async t => {
    const page = await site.open(t, '/blank.html');
    const hear = (...reports) => page.evaluate(async all => {
        const lid = await (await import('/effect/hingewave.js')).createLid();
        return all.map(([time, bytes, unasked]) =>
            lid.feedReport(time, Uint8Array.from(bytes), unasked));
    }, reports);
    const fine = degrees => [7, ...new Uint8Array(Uint32Array.of(100 * degrees).buffer)];

    assert.deepEqual(await hear([0, fine(110.25)], [0.01, [1, 110, 0]], [0.1, fine(108.5)]),
        [110.25, NaN, 108.5], 'hundredths are preferred');
    assert.deepEqual(await hear([0, fine(300)], [0.01, [1, 110, 0]], [5, fine(300)]),
        [300, 110, NaN], 'but not once they have been contradicted');
    assert.deepEqual(await hear([0, fine(110)], [0.01, [1, 110, 0]], [1, [1, 90, 0]]),
        [110, NaN, 90], 'nor after they stop');
    assert.deepEqual(await hear([0, [1, 14, 0xff], true]), [270], 'an input report has nine bits');
    assert.deepEqual(
        await hear([0, []], [0, [7, 1]], [0, [1]], [0, [2, 90, 0]], [0, fine(361)],
            [0, Array(999).fill(7)]),
        Array(6).fill(NaN));
});
