// A player of Foldspace in Chromium. Starting the game takes seconds on a software rasteriser,
// so views are small and each test does much with one page.
import assert from 'node:assert/strict';

export const SMALL_DESKTOP = {viewport: {width: 680, height: 360}};
export const SMALL_PHONE = {
    viewport: {width: 360, height: 640}, deviceScaleFactor: 1, hasTouch: true, isMobile: true,
};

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

/** The game's events, from a page opened with ?events. Give `listen` as its `prepare`. */
export function eventLog() {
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

export const storedSave = page => page.evaluate(() => localStorage.getItem('foldspace/save.json'));
