/**
 * The fold effect: while a panel turns, its picture stays where it was, frosts and darkens.
 *
 *     const fold = await createFold(canvas, image);
 *     fold.draw(fold.poseAt(80, 110));
 *
 * Whatever fails throws an Error with a line for a person to read.
 */

/** The zero pose is the picture as it is. Values out of range are clamped. */
export interface Pose {
    /** Degrees that the panel has turned from rest, 0 to 180. */
    tilt: number;
    /** How far frost and darkness have come, 0 to 1. */
    progress: number;
}

/**
 * A loaded image, canvas or video is cropped to fill the canvas, over black. ImageData must have
 * the canvas's size, and its alpha is ignored.
 */
export type Picture = CanvasImageSource | ImageData;

/** Keys of Hingewave's settings file, such as "maxBlur" or "laptop.endAngle". */
export type Tuning = Record<string, number>;

export interface FoldOptions {
    /** The default is "bottom". */
    hinge?: 'bottom' | 'top' | 'left' | 'right';
    /**
     * "auto", the default, uses WebGL2 on a real GPU, and "gpu" on a software one too. The CPU
     * draws whenever WebGL2 is missing, lost or unable.
     */
    renderer?: 'auto' | 'cpu' | 'gpu';
    /** Frost and darken without tilting. The default follows the user's setting. */
    reducedMotion?: boolean;
    tuning?: Tuning;
}

export interface Fold {
    /** What is drawing now. */
    readonly renderer: 'cpu' | 'gpu';
    /** The same for a person to read. */
    readonly description: string;
    /** Copies the picture and draws it in the last pose. Call it after resizing the canvas, too. */
    setPicture(picture: Picture): void;
    /** Draws at once, unless this pose is already there. */
    draw(pose: Pose): void;
    /** The pose of a lid at `angle` that rested at `rest`, in degrees from shut. */
    poseAt(angle: number, rest: number): Pose;
    /** Gives up the WebGL context. The canvas keeps its last frame. */
    destroy(): void;
}

/** Draws `picture` in the zero pose, through the canvas's "2d" context. */
export function createFold(
    canvas: HTMLCanvasElement | OffscreenCanvas, picture: Picture, options?: FoldOptions,
): Promise<Fold>;

export interface LidView extends Pose {
    state: 'idle' | 'active' | 'clearing';
    /** The estimate of the true angle; 0 until the first reading. */
    angle: number;
    /** The state and pose stay as they are until this time, unless something is fed. */
    sleepUntil: number;
}

export type LidEvent = 'display_off' | 'display_on' | 'lock' | 'unlock' | 'sensor_lost' |
    'capture_failed' | 'input' | 'lid_closed' | 'lid_opened';

/** Turns a sensor's late, coarse readings into poses. Times are seconds on any steady clock. */
export interface Lid {
    feedAngle(seconds: number, degrees: number): void;
    feedEvent(seconds: number, event: LidEvent): void;
    /**
     * Takes a MacBook's HID report, which begins with its number; `unasked` marks an input report.
     * Returns its angle, or NaN if it brings no new one.
     */
    feedReport(seconds: number, report: Uint8Array, unasked?: boolean): number;
    /** Seconds to wait before asking the sensor again: longer while the lid rests. */
    reportPause(): number;
    /** Ask about the time at which the frame will be seen. Asking changes nothing. */
    at(seconds: number): LidView;
}

export function createLid(options?: {tuning?: Tuning}): Promise<Lid>;
