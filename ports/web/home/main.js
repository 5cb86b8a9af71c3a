// The landing page's hero: who moves the lid, and when a frame is drawn.
import {createFold} from '../effect/hingewave.js';
import {canReadLid} from '../lid-hid.js';
import {Laptop} from './laptop.js';
import {acceptFiles, loadImage, readPicture} from './picture.js';
import {connectLid} from './real-lid.js';

/** @import {Fold, Pose} from '../effect/hingewave.js' */
/** @typedef {Awaited<ReturnType<typeof connectLid>>} Sensor */
/** @typedef {(seconds: number) => {angle: number, pose: Pose, sleepUntil: number}} Driver */

const HINT = 'Drag the lid. The corners mark where the picture stood.';
const FRAME_SECONDS = 1 / 60; // from drawing a frame to its being seen
const OPENING = [[0.6, 110], [2.2, 66], [3.4, 92]]; // seconds and degrees
const CLOSE_AND_OPEN = [[0.5, 110], [2.1, 62], [3.1, 0], [3.6, 0], [5.2, 110]];

/** @type {(id: string) => any} */
const element = id => document.getElementById(id);
/** @type {HTMLCanvasElement} */
const canvas = element('screen');
const laptop = new Laptop(element('stage'), moveByHand);

/** @type {Fold} */
let fold;
/** @type {CanvasImageSource} */
let picture;
/** @type {Driver | undefined} */
let driver;
/** @type {Sensor | undefined} */
let sensor;
let frame = 0, alarm = 0, filesOffered = 0;

/** @param {string} text */
function say(text, bad = false) {
    Object.assign(element('status'), {textContent: text, className: bad ? 'bad' : ''});
}

/** @param {unknown} error */
const reason = error => error instanceof Error ? error.message : String(error);

function wake() {
    frame ||= requestAnimationFrame(draw);
}

function draw() {
    frame = 0;
    clearTimeout(alarm);
    if (!fold || !driver)
        return;
    const seconds = performance.now() / 1000 + FRAME_SECONDS;
    const {angle, pose, sleepUntil} = driver(seconds);
    fold.draw(element('effect').checked ? pose : {tilt: 0, progress: 0});
    laptop.show(laptop.rest - Math.min(pose.tilt, laptop.rest), pose.progress);
    const degrees = `${Math.round(angle)}°`;
    if (element('degrees').textContent !== degrees) {
        element('degrees').textContent = degrees;
        Object.assign(element('angle'), {value: Math.round(angle), ariaValueText: degrees});
    }
    if (sleepUntil <= seconds)
        wake();
    else if (sleepUntil < Infinity)
        alarm = setTimeout(wake, 1000 * (sleepUntil - seconds));
}

/** @param {Driver} next */
function drive(next) {
    if (sensor) {
        sensor.close().catch(() => {}); // it may be gone already
        showSensor(undefined);
        say(HINT);
    }
    driver = next;
    wake();
}

/** @param {number} wanted */
function moveByHand(wanted) {
    const angle = Math.max(0, Math.min(wanted, laptop.rest));
    drive(() => ({angle, pose: fold.poseAt(angle, laptop.rest), sleepUntil: Infinity}));
}

/** @param {number[][]} stops */
function play(stops) {
    const start = performance.now() / 1000;
    const from = laptop.angle;
    drive(seconds => {
        let [time, angle] = [0, from];
        for (const [nextTime, nextAngle] of stops) {
            const share = Math.max(0, Math.min((seconds - start - time) / (nextTime - time), 1));
            angle += (nextAngle - angle) * (1 - Math.cos(Math.PI * share)) / 2;
            time = nextTime;
        }
        const sleepUntil = seconds < start + time ? seconds : Infinity;
        return {angle, pose: fold.poseAt(angle, laptop.rest), sleepUntil};
    });
}

/** @param {Sensor | undefined} connected */
function showSensor(connected) {
    sensor = connected;
    element('connect').textContent = sensor ? 'Disconnect the lid' : 'Connect a MacBook’s lid';
    element('fill').hidden = !sensor;
    if (!sensor && document.fullscreenElement)
        document.exitFullscreen();
}

async function connect() {
    element('connect').disabled = true;
    try {
        const connected = await connectLid({
            onWaiting: () => say('Waiting for the sensor. Move the lid a little.'),
            onChange: wake,
            onLost() {
                moveByHand(laptop.rest);
                say('The lid sensor went away.', true);
            },
        });
        drive(seconds => {
            const view = connected.lid.at(seconds);
            return {...view, pose: view};
        });
        showSensor(connected);
        say('Start to close your lid. Fill the screen to see the picture hold still in the room.');
    } catch (error) {
        say(reason(error), true);
    }
    element('connect').disabled = false;
}

/** Gives the canvas a pixel for each of the display's. Returns whether that changed it. */
function fitCanvas() {
    const [width, height] = [canvas.offsetWidth, canvas.offsetHeight]
        .map(side => Math.max(1, Math.round(side * devicePixelRatio)));
    const changed = width !== canvas.width || height !== canvas.height;
    if (changed)
        Object.assign(canvas, {width, height});
    return changed;
}

/** @param {File} file */
async function showFile(file) {
    const turn = ++filesOffered;
    say(`Reading ${file.name}…`);
    try {
        const next = await readPicture(file);
        if (turn !== filesOffered)
            return;
        fold.setPicture(next);
        if (picture instanceof ImageBitmap)
            picture.close();
        picture = next;
        say(`Showing ${file.name}. It stays on your device.`);
    } catch (error) {
        if (turn === filesOffered)
            say(`${file.name} cannot be shown: ${reason(error)}.`, true);
    }
}

function listen() {
    new ResizeObserver(() => fitCanvas() && fold.setPicture(picture)).observe(canvas);
    acceptFiles(showFile);
    element('angle').oninput = () => moveByHand(element('angle').valueAsNumber);
    element('effect').onchange = wake;
    element('play').onclick = () => play(CLOSE_AND_OPEN);
    element('choose').onclick = () => element('file').click();
    element('file').onchange = () => {
        [...element('file').files].forEach(showFile);
        element('file').value = ''; // or the same file could not be chosen again
    };
    element('connect').onclick = () => sensor ? moveByHand(laptop.rest) : connect();
    element('connect').hidden = !canReadLid();
    element('fill').onclick = () => canvas.requestFullscreen();
    element('dials').disabled = element('buttons').disabled = false;
}

try {
    picture = await loadImage('home/desktop.svg');
    fitCanvas();
    fold = await createFold(canvas, picture, {tuning: {eyeDistance: laptop.eyeDistance}});
    listen();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
        moveByHand(laptop.rest);
        say('Drag the lid. You have asked for reduced motion, so the picture only frosts and ' +
            'darkens.');
    } else {
        play(OPENING);
        say(HINT);
    }
} catch (error) {
    say(`The effect cannot run here: ${reason(error)}.`, true);
}
