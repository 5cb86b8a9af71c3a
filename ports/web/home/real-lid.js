// A MacBook's lid, from its reports to poses.
import {createLid} from '../effect/hingewave.js';
import {chooseLid, openLid} from '../lid-hid.js';

const PATIENCE_MS = 10_000; // a sensor that sends only changes needs the lid to be moved

/**
 * Asks for the sensor, and waits for its first angle. Rejects with a sentence for the user.
 *
 * @param {object} listener
 * @param {() => void} listener.onWaiting The sensor is open, and has said nothing yet.
 * @param {() => void} listener.onChange There may be something new to show.
 * @param {() => void} listener.onLost
 * @returns {Promise<{lid: import('../effect/hingewave.js').Lid, close: () => Promise<void>}>}
 */
export async function connectLid({onWaiting, onChange, onLost}) {
    const device = await chooseLid();
    if (!device) {
        throw new Error('No lid sensor was chosen. Most recent MacBooks have one; the M1 Air, ' +
            'the 13-inch Pro and most Intel models do not.');
    }
    const lid = await createLid();
    /** @type {(heard: boolean) => void} */
    let settle = () => {};
    const firstAngle = new Promise(resolve => settle = resolve);
    let lastDegree = NaN;
    const {close} = await openLid(device, {
        onReport(report, seconds, unasked) {
            const angle = lid.feedReport(seconds, report, unasked);
            if (angle > 0) // a display's sensor reads 0, and nobody clicks on a shut laptop
                settle(true);
            if (Number.isNaN(angle))
                return;
            if (Math.round(angle) !== lastDegree || lid.at(seconds).state !== 'idle')
                onChange();
            lastDegree = Math.round(angle);
        },
        pause: lid.reportPause,
        onLost() {
            settle(false);
            onLost();
        },
    }).catch(() => {
        throw new Error('The lid sensor cannot be opened. Quit any other program that reads it.');
    });
    onWaiting();
    setTimeout(settle, PATIENCE_MS, false);
    if (!await firstAngle) {
        await close().catch(() => {}); // it may be gone already
        throw new Error('That sensor gave no angle. It may belong to an external display.');
    }
    return {lid, close};
}
