// The landing page, given the user's own files.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {crc32} from 'node:zlib';

import {useSite} from './harness.mjs';
import {choose, colourAt, quarters, ready, statusSays} from './home.mjs';

const site = useSite();
const open = async t => ready(await site.open(t, '/', {reducedMotion: 'reduce'}));
const NAMES = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The colours of the screen's quarters. */
async function shown(page) {
    const colours = await Promise.all([[0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]]
        .map(place => colourAt(page, ...place)));
    return colours.map(([r, g, b]) => NAMES[4 * (r > 127) + 2 * (g > 127) + (b > 127)]).join(' ');
}

/** The JPEG as a camera held upright saves it: marked to be turned a quarter clockwise. */
function turned(jpeg) {
    const exif = Buffer.from(
        'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
        'hex');
    return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

function claiming(png, width, height) {
    const changed = Buffer.from(png);
    changed.writeUInt32BE(width, 16);
    changed.writeUInt32BE(height, 20);
    changed.writeUInt32BE(crc32(changed.subarray(12, 29)), 29);
    return changed;
}

test('a huge, rotated photo is shown upright', async t => {
    const page = await open(t);
    const photo = turned(await quarters(page, 8000, 6000, 'image/jpeg'));
    await choose(page, 'IMG_1.JPG', photo, 'image/jpeg');
    await statusSays(page, /Showing IMG_1.JPG/);
    assert.equal(await shown(page), 'blue red white green');
});

test('a picture can be dropped, and a transparent one lies on black', async t => {
    const page = await open(t);
    const dataTransfer = await page.evaluateHandle(() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5">' +
            '<path d="M0 0H4V5H0Z" fill="#f0f"/></svg>'], 'half.svg', {type: 'image/svg+xml'}));
        return transfer;
    });
    await page.dispatchEvent('footer', 'dragover', {dataTransfer});
    assert.equal(await page.locator('.dropping').count(), 1);
    await page.dispatchEvent('footer', 'drop', {dataTransfer});
    await statusSays(page, /Showing half.svg/);
    assert.equal(await page.locator('.dropping').count(), 0);
    assert.equal(await shown(page), 'magenta black magenta black');
});

test('what cannot be shown is named, and the last picture stays', async t => {
    const page = await open(t);
    const png = await quarters(page, 64, 40);
    await choose(page, 'really-a-png.jpg', png, 'image/jpeg');
    await statusSays(page, /Showing really-a-png.jpg/);
    for (const [name, bytes, reason] of [
        ['<b>notes.png', Buffer.from('Buy milk'), /^<b>notes.png cannot be shown: it is not a pic/],
        ['empty.png', Buffer.alloc(0), /^empty.png cannot be shown: it is not a picture/],
        ['cut.png', png.subarray(0, 60), /^cut.png cannot be shown/],
        ['vast.png', claiming(png, 20000, 20000), /^vast.png .* 20000 × 20000, and the limits/],
    ]) {
        await choose(page, name, bytes);
        await statusSays(page, reason);
        assert.equal(await shown(page), 'red green blue white');
    }
});
