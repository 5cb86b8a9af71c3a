// What passes between the page and the C in apps/foldspace/window, as JSON. A shell's messages,
// which bridge.js lists, reach the game by the same way. Lengths are CSS pixels.

export type ToGame =
    | {type: 'browser', tilt: boolean, lid: boolean, fullScreen: boolean, reducedMotion: boolean}
    | {type: 'view', width: number, height: number, folded: boolean,
       insets: number[], // left, top, right, bottom
       segments: number[][]} // each x, y, width, height
    | {type: 'hinge', on: boolean} // tilt or the lid has started or stopped
    | {type: 'tilt', beta: number | null, gamma: number | null, picture: number, age: number}
    | {type: 'report', bytes: number[], unasked: boolean, age: number} // as lid-hid.js gives it
    | {type: 'trigger', right: boolean, pull: number}
    | {type: 'curtain', down: boolean}
    | {type: 'context', lost: boolean}
    | {type: 'text', text: string} // all that the field now holds
    | {type: 'file', text: string} // the path of the file that the player chose
    | {type: 'news', text: string}; // a sentence for the player

export interface FromGame {
    failure: {text: string};
    leave: object;
    playing: {on: boolean};
    tilt: {on: boolean};
    lid: {on: boolean};
    lidPause: {seconds: number}; // after each report: when to ask again
    field: {text: string | null}; // null once there is no field
    keyboard: object;
    fullScreen: object;
    chooseFile: object;
    export: {path: string};
    shake: {gamepad: boolean, heavy: number, light: number, milliseconds: number};
}

export interface Game {
    files: Files;
    send(message: ToGame): void;
    on<Type extends keyof FromGame>(type: Type, listener: (message: FromGame[Type]) => void): void;
    /** Runs one frame now. */
    step(gesture: boolean): void;
}

/** The part of Emscripten's file system that the page uses. */
export interface Files {
    ErrnoError: new (errno: number) => Error;
    mkdirTree(path: string): void;
    chmod(path: string, mode: number): void;
    rename(from: string, to: string): void;
    utime(path: string, read: number, written: number): void;
    unlink(path: string): void;
    analyzePath(path: string): {exists: boolean};
    readFile(path: string, options: {encoding: 'utf8'}): string;
    writeFile(path: string, contents: string | Uint8Array): void;
}

/** The part of a service worker's scope that ours uses; the page's types leave it out. */
export interface Worker {
    registration: ServiceWorkerRegistration;
    clients: {claim(): Promise<void>};
    skipWaiting(): Promise<void>;
    addEventListener(type: string, listener: (event: {
        request: Request,
        waitUntil(work: Promise<void>): void,
        respondWith(response: Promise<Response>): void,
    }) => void): void;
}

declare global {
    const RELEASE: {version: string, files: Record<string, string>};
    interface Window {
        viewport?: {segments: DOMRect[] | null};
        foldspace?: object;
    }
    interface Navigator {
        devicePosture?: EventTarget & {type: 'folded' | 'continuous'};
    }
}
