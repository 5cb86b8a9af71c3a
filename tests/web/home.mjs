// What the landing page's tests share.

/** Waits until the effect has started. */
export async function ready(page) {
    await page.locator('#play:enabled').waitFor();
    return page;
}

export const angleIs = (page, degrees) =>
    page.locator('#degrees').getByText(`${degrees}°`, {exact: true}).waitFor();

export const statusSays = (page, pattern) => page.getByRole('status').getByText(pattern).waitFor();

/** The screen's red, green and blue at shares of its width and height. */
export const colourAt = (page, x, y) => page.locator('#screen').evaluate((canvas, [across, down]) =>
    [...canvas.getContext('2d').getImageData(across * canvas.width, down * canvas.height, 1, 1)
        .data.slice(0, 3)], [x, y]);

/** A `prepare` function that stops the page's clock: only page.clock.runFor() moves it. */
export async function stopClock(page) {
    await page.clock.install({time: 0});
    await page.clock.pauseAt(3_600_000);
}

/** How many frames are asked for or drawn in the next `milliseconds` of the stopped clock. */
export async function workIn(page, milliseconds) {
    await page.evaluate(() => {
        const {prototype} = CanvasRenderingContext2D;
        const spied = [[window, 'requestAnimationFrame'], [prototype, 'putImageData']];
        for (const [owner, name] of window.work === undefined ? spied : []) {
            const original = owner[name];
            owner[name] = function (...given) {
                window.work++;
                return original.apply(this, given);
            };
        }
        window.work = 0;
    });
    await page.clock.runFor(milliseconds);
    return page.evaluate(() => window.work);
}

/** A picture whose quarters are red, green; blue, white. `type` is a media type. */
export async function quarters(page, width, height, type = 'image/png') {
    return Buffer.from(await page.evaluate(async ([wide, high, kind]) => {
        const canvas = new OffscreenCanvas(wide, high);
        const context = canvas.getContext('2d', {willReadFrequently: true});
        ['#f00', '#0f0', '#00f', '#fff'].forEach((colour, i) => {
            context.fillStyle = colour;
            context.fillRect(i % 2 * wide / 2, (i >> 1) * high / 2, wide / 2, high / 2);
        });
        return (await (await canvas.convertToBlob({type: kind})).bytes()).toBase64();
    }, [width, height, type]), 'base64');
}

export async function choose(page, name, buffer, mimeType = 'image/png') {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', {name: 'Use your picture'}).click();
    await (await chooser).setFiles({name, mimeType, buffer});
}
