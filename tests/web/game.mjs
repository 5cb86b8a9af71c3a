// A player of Foldspace in Chromium.
import assert from 'node:assert/strict';

export const SMALL_DESKTOP = {viewport: {width: 680, height: 360}};
export const SMALL_PHONE = {
    viewport: {width: 360, height: 640}, deviceScaleFactor: 1, hasTouch: true, isMobile: true,
};

/**
 * The game's clock moves by `window.pace` milliseconds a frame, so a loaded machine plays the same
 * gestures as a quiet one. `window.stroke` calls `turn` with an angle on each frame of a movement.
 */
export function stepTheClock() {
    let now = performance.now();
    window.pace = 1000 / 30;
    window.tick = (milliseconds = 1000 / 60) => now += milliseconds;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, 'timeStamp', {get: () => now});
    const frame = () => new Promise(requestAnimationFrame);
    (async () => {
        for (;;) {
            await frame();
            window.tick(window.pace);
        }
    })();
    window.stroke = async (turn, from, to, seconds) => {
        for (let done = 0; done < 1;) {
            await frame();
            done = Math.min(done + window.pace / 1000 / seconds, 1);
            turn(from + (to - from) * done);
        }
    };
}

/** `window.isTouching()` is true while the end of a touch is being handled. */
function watchTouches() {
    let latest;
    addEventListener('touchend', event => latest = event, {capture: true});
    window.isTouching = () => latest?.eventPhase > 0;
}

/** A software rasteriser takes seconds over the first picture, and few tests look at one. */
function skipDrawing() {
    for (const name of ['drawArrays', 'drawElements', 'clearBufferfv'])
        WebGL2RenderingContext.prototype[name] = () => {};
}

/**
 * Opens the game and waits for it. `options` are the harness's, and `draws` for a real picture,
 * `query` for more of the address, and `origin` for another server. Returns {page, events}.
 */
export async function openGame(site, t, {draws, query = '', origin = '', prepare, ...options}) {
    const events = eventLog();
    const page = await site.open(t, `${origin}/foldspace/?events${query}`, {
        serviceWorkers: 'block',
        ...options,
        async prepare(opened) {
            await opened.context().addInitScript(stepTheClock);
            await opened.context().addInitScript(watchTouches);
            if (!draws)
                await opened.context().addInitScript(skipDrawing);
            events.listen(opened);
            await prepare?.(opened);
        },
    });
    await started(page);
    if (draws) // from here on, only a gesture or window.foldspace.step() makes a frame
        await page.evaluate(() => window.foldspace.program.pauseMainLoop());
    return {page, events};
}

/** What the game has drawn, in device pixels, and where the widget `id` is. */
export const look = (page, id) => page.evaluate(name => window.foldspace.look(name), id);

/** Waits until `condition`, which is run in the page, holds of look(id) and `value`. */
export async function until(page, condition, {id, value} = {}) {
    const call = `(${condition})(foldspace.look(${JSON.stringify(id)}), ${JSON.stringify(value)})`;
    await page.waitForFunction(`window.foldspace && ${call}`, null, {polling: 50});
    return look(page, id);
}

export const started = page => until(page, () => true);

export const frames = page => page.evaluate(() =>
    new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** In CSS pixels. It turns the leaves of a page until the widget shows. */
export async function centreOf(page, id) {
    await frames(page);
    for (let turns = 0; turns < 4 && !(await look(page, id)).widget[2]; turns++) {
        assert.ok((await look(page, 'leaf')).widget[2], `there is no widget "${id}"`);
        await tap(page, 'leaf');
        await frames(page);
    }
    const [x, y, width, height] = (await look(page, id)).widget;
    assert.ok(width, `there is no widget "${id}"`);
    const density = await page.evaluate(() => devicePixelRatio);
    return [(x + width / 2) / density, (y + height / 2) / density];
}

/** With a finger where the device has a touch screen, and otherwise with the mouse. */
export async function tap(page, ...ids) {
    const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    for (const id of ids) {
        const at = await centreOf(page, id);
        await (touch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    }
}

/** The game's events, as --events prints them. */
function eventLog() {
    const lines = [];
    let read = 0, wake = () => {};
    return {
        lines,
        listen: page => page.on('console', message => {
            lines.push(message.text());
            wake();
        }),

        /** Waits for the first such line after the one that it last returned. */
        async next(pattern) {
            for (;;) {
                while (read < lines.length) {
                    if (pattern.test(lines[read++]))
                        return lines[read - 1];
                }
                await new Promise((resolve, reject) => {
                    wake = resolve;
                    setTimeout(() => reject(new Error(
                        `no ${pattern} after:\n${lines.slice(-12).join('\n')}`)), 120_000).unref();
                });
            }
        },
    };
}

export async function reload(page) {
    await page.reload();
    return started(page);
}

/** Waits until the hinge reads `degrees`, as the game stretches it. */
export const untilAngle = (page, degrees) =>
    until(page, ({angle}, wanted) => Math.abs(angle - wanted) < 1.5, {value: degrees});

export const curtainText = page => page.locator('#curtain:visible #reason').textContent();

export const storedSave = page => page.evaluate(() => localStorage.getItem('foldspace/save.json'));
export const placeOf = async page => JSON.parse(await storedSave(page)).place;

export async function hop(page, events, world) {
    await until(page, ({paused, moving}) => !paused && !moving);
    await page.keyboard.press('h');
    await events.next(new RegExp(` hop_arrived ${world}`));
}

/** Takes all of localStorage but `spared` characters, under the key "filling". */
export const fillStore = (page, spared = 0) => page.evaluate(left => {
    let filling = '';
    for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
            localStorage.filling = filling + 'x'.repeat(size);
            filling = localStorage.filling;
        } catch { /* too much */ }
    }
    localStorage.filling = filling.slice(left);
}, spared);
