// The fold effect for any page. hingewave.d.ts is its manual.
import {Instance} from './instance.js';
import {WebGL} from './webgl.js';

/** @import * as api from './hingewave.js' */

const HINGES = ['bottom', 'top', 'left', 'right']; // hw_hinge
const RENDERERS = ['auto', 'cpu', 'gpu']; // hw_renderer

/** @param {string} option @param {string[]} choices @param {string} choice */
function numberOf(option, choices, choice) {
    if (!choices.includes(choice))
        throw new Error(`${option} must be one of ${choices.join(', ')}, not "${choice}"`);
    return choices.indexOf(choice);
}

/**
 * The picture scaled and cropped to fill a size, over black.
 *
 * @param {any} picture A CanvasImageSource. Each kind has its own name for its size.
 * @param {number} width
 * @param {number} height
 */
function cover(picture, width, height) {
    const wide =
        picture.naturalWidth ?? picture.videoWidth ?? picture.displayWidth ?? picture.width;
    const high =
        picture.naturalHeight ?? picture.videoHeight ?? picture.displayHeight ?? picture.height;
    if (!(wide > 0 && high > 0))
        throw new Error('the picture has no size: it is not a picture, or has not loaded');
    const scale = Math.max(width / wide, height / high);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true}));
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, (width - scale * wide) / 2, (height - scale * high) / 2,
        scale * wide, scale * high);
    return context.getImageData(0, 0, width, height);
}

// WebGL draws on a canvas of its own, which is then copied. A canvas keeps its first kind of
// context for good, and this way the CPU can stand in whenever WebGL fails or is lost.
/** @implements {api.Fold} */
class Fold {
    #wasm = new Instance();
    #webgl = new WebGL(this.#wasm);
    #surface = new OffscreenCanvas(1, 1);
    #alive = new AbortController();
    #pose = {tilt: 0, progress: 0};
    #shown = '';
    #size = {width: 0, height: 0};
    #context;
    #hinge;
    #renderer;
    #reducedMotion;

    /** @param {HTMLCanvasElement | OffscreenCanvas} canvas @param {api.FoldOptions} options */
    constructor(canvas, {hinge = 'bottom', renderer = 'auto', reducedMotion}) {
        this.#hinge = numberOf('hinge', HINGES, hinge);
        this.#renderer = numberOf('renderer', RENDERERS, renderer);
        this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        if (!this.#context)
            throw new Error('the canvas already has a context that is not "2d"');
        const query = reducedMotion === undefined
            ? globalThis.matchMedia?.('(prefers-reduced-motion: reduce)') : undefined;
        this.#reducedMotion = () => query?.matches ?? reducedMotion;

        const {signal} = this.#alive;
        query?.addEventListener('change', () => this.draw(this.#pose), {signal});
        canvas.addEventListener('contextrestored', () => this.#open(), {signal});
        this.#surface.addEventListener('webglcontextlost', event => {
            event.preventDefault(); // or it is never restored
            this.#wasm.c.stop_gpu();
            this.#open();
        }, {signal});
        this.#surface.addEventListener('webglcontextrestored', () => {
            this.#wasm.c.stop_gpu();
            this.#wasm.c.start_gpu(this.#renderer);
            this.#open();
        }, {signal});
    }

    /** @param {api.Picture} picture @param {api.Tuning} tuning */
    async start(picture, tuning) {
        await this.#wasm.start(tuning, name => this.#webgl.find(name));
        if (RENDERERS[this.#renderer] !== 'cpu') {
            this.#webgl.context = this.#surface.getContext('webgl2', {
                antialias: false,
                depth: false,
                failIfMajorPerformanceCaveat: RENDERERS[this.#renderer] === 'auto',
            });
        }
        if (this.#webgl.context)
            this.#wasm.c.start_gpu(this.#renderer); // if that fails, open_fold() takes the CPU
        this.setPicture(picture);
    }

    get renderer() {
        return this.#living.frame_pixels() ? 'cpu' : 'gpu';
    }

    get description() {
        return this.#wasm.text(this.#living.fold_description());
    }

    get #living() {
        if (this.#alive.signal.aborted)
            throw new Error('the fold has been destroyed');
        return this.#wasm.c;
    }

    /** @param {api.Picture} picture */
    setPicture(picture) {
        const {width, height} = this.#context.canvas;
        const raw = picture instanceof ImageData;
        if (raw && (picture.width !== width || picture.height !== height)) {
            throw new Error(`the ImageData is ${picture.width} x ${picture.height}, ` +
                `but the canvas is ${width} x ${height}`);
        }
        if (width * height === 0)
            throw new Error('the canvas has no size');
        const {data} = raw ? picture : cover(picture, width, height);
        const room = this.#wasm.check(this.#living.picture_room(width, height));
        this.#wasm.bytes(room, data.length).set(data);
        this.#size = {width, height};
        this.#open();
    }

    #open() {
        const {width, height} = this.#size;
        const gl = this.#webgl.context;
        if (this.#surface.width !== width || this.#surface.height !== height)
            Object.assign(this.#surface, {width, height});
        // Asked for too much, a browser silently gives less.
        const fits = gl?.drawingBufferWidth === width && gl.drawingBufferHeight === height;
        this.#wasm.check(this.#wasm.c.open_fold(this.#hinge, Number(fits)));
        this.#shown = '';
        this.draw(this.#pose);
    }

    /** @param {api.Pose} pose */
    draw({tilt, progress}) {
        const c = this.#living;
        this.#pose = {tilt, progress};
        if (this.#reducedMotion())
            tilt = 0;
        if (this.#shown === `${tilt} ${progress}`)
            return;
        this.#shown = `${tilt} ${progress}`;

        this.#webgl.checksErrors = false;
        const drawn = c.draw_fold(tilt, progress);
        this.#webgl.checksErrors = true;
        this.#wasm.check(drawn);
        const {width, height} = this.#size;
        if (this.renderer === 'cpu') {
            const pixels = new Uint8ClampedArray(
                this.#wasm.memory.buffer, c.frame_pixels() >>> 0, 4 * width * height);
            this.#context.putImageData(new ImageData(pixels, width, height), 0, 0);
        } else if (!this.#webgl.context.isContextLost()) {
            this.#context.drawImage(this.#surface, 0, 0);
        }
    }

    /** @param {number} angle @param {number} rest */
    poseAt(angle, rest) {
        const tilt = Math.max(0, rest - angle);
        return {tilt, progress: this.#living.progress_at(tilt, rest)};
    }

    destroy() {
        if (this.#alive.signal.aborted)
            return;
        this.#alive.abort();
        this.#wasm.c.stop_gpu?.(); // absent if the module did not load
        this.#webgl.context?.getExtension('WEBGL_lose_context')?.loseContext();
    }
}

/** @type {typeof api.createFold} */
export const createFold = async (canvas, picture, options = {}) => {
    const fold = new Fold(canvas, options);
    try {
        await fold.start(picture, options.tuning ?? {});
    } catch (error) {
        fold.destroy();
        throw error;
    }
    return fold;
};

/** @type {typeof api.createLid} */
export const createLid = async ({tuning = {}} = {}) => {
    const wasm = await new Instance().start(tuning);
    const {c} = wasm;
    c.start_lid();
    return {
        feedAngle(seconds, angle) {
            c.feed_angle(seconds, angle);
        },
        feedEvent(seconds, event) {
            wasm.post(event);
            wasm.check(c.feed_event(seconds));
        },
        feedReport: (seconds, report, unasked = false) =>
            c.feed_report(seconds, wasm.post(report), Number(unasked)),
        reportPause: () => c.report_pause(),
        at(seconds) {
            const state = /** @type {api.LidView['state']} */ (wasm.text(c.lid_at(seconds)));
            const [angle, tilt, progress, sleepUntil] =
                new Float64Array(wasm.bytes(c.mailbox(), 32).slice().buffer);
            return {state, angle, tilt, progress, sleepUntil};
        },
    };
};
