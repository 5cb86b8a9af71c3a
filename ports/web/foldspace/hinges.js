// The two stand-ins for a hinge that a browser has: a phone's tilt, and a MacBook's lid.
import {recall, remember} from './local.js';

/** @typedef {import('./messages.js').Game} Game */

const TILTING = 'foldspace.tilting';
const SILENCE_MS = 3000;

export const mayTilt = () => 'DeviceOrientationEvent' in window && navigator.maxTouchPoints > 0;
export const mayHaveLid = () => 'hid' in navigator && navigator.userAgent.includes('Macintosh');

/** @param {number} seconds On the clock of performance.now(). */
const ageOf = seconds => performance.now() / 1000 - seconds;

/** iOS asks the player, and only during a gesture. */
async function tiltIsAllowed() {
    const events = /** @type {{requestPermission?: () => Promise<string>}} */ (
        /** @type {unknown} */ (DeviceOrientationEvent));
    return (await events.requestPermission?.().catch(() => 'denied') ?? 'granted') === 'granted';
}

/** @param {Game} game */
export function offerTilt(game) {
    let silence = 0;
    /** @param {DeviceOrientationEvent} event */
    function hear({beta, gamma, timeStamp}) {
        if (beta !== null)
            clearTimeout(silence);
        // The older name comes first: Safari's newer one has counted the other way round.
        const picture = window.orientation ?? screen.orientation.angle;
        game.send({type: 'tilt', beta, gamma, picture, age: ageOf(timeStamp / 1000)});
    }
    /** @param {string} [why] */
    function stop(why) {
        clearTimeout(silence);
        removeEventListener('deviceorientation', hear);
        remember(TILTING, '');
        game.send({type: 'hinge', on: false});
        if (why)
            game.send({type: 'news', text: why});
    }
    function start() {
        clearTimeout(silence);
        addEventListener('deviceorientation', hear);
        remember(TILTING, 'yes');
        game.send({type: 'hinge', on: true});
        silence = setTimeout(() => game.send({
            type: 'news', text: 'This device has not reported any tilt yet.',
        }), SILENCE_MS);
    }
    async function ask() {
        if (await tiltIsAllowed())
            start();
        else
            stop('The browser may not read the motion sensors. Allow them, then reopen it.');
    }
    game.on('tilt', ({on}) => on ? ask() : stop());

    if (recall(TILTING)) {
        tiltIsAllowed().then(allowed =>
            allowed ? start() : addEventListener('touchend', ask, {once: true}));
    }
}

/** @param {Game} game */
export async function offerLid(game) {
    const {chooseLid, openLid, rememberedLid} = await import('../lid-hid.js');
    /** @type {Awaited<ReturnType<typeof openLid>> | undefined} */
    let lid;
    let pause = 0;
    game.on('lidPause', ({seconds}) => pause = seconds);

    /** @param {string} [why] */
    function stop(why) {
        lid?.close().catch(() => {}); // one that has gone is closed already
        lid = undefined;
        game.send({type: 'hinge', on: false});
        if (why)
            game.send({type: 'news', text: why});
    }
    /** @param {HIDDevice} device */
    async function start(device) {
        game.send({type: 'hinge', on: true});
        lid = await openLid(device, {
            onReport(report, seconds, unasked) {
                pause = 0; // a game that has crashed does not answer
                game.send({type: 'report', bytes: [...report], unasked, age: ageOf(seconds)});
            },
            pause: () => pause,
            onLost: () => stop('The lid sensor has gone. The lid on the console still works.'),
        });
    }
    async function ask() {
        const device = await rememberedLid() ?? await chooseLid();
        if (device)
            await start(device);
        else
            stop('No lid sensor was chosen. Not every MacBook has one.');
    }
    const fail = () => stop('The browser could not open the lid sensor.');
    game.on('lid', ({on}) => on ? ask().catch(fail) : stop());
    await rememberedLid().then(device => device && start(device)).catch(fail);
}
