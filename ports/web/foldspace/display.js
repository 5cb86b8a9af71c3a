// Reports the view's shape, and sees the game through the loss of its WebGL context.
import {element, setCurtain} from './curtain.js';

/** @typedef {import('./messages.js').Game} Game */

const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));

/**
 * Makes the context that SDL will be given.
 *
 * @returns {string | undefined} What is missing, as a sentence.
 */
export function prepareGraphics() {
    const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false});
    if (!gl) {
        return 'Foldspace needs WebGL 2, which this browser lacks or has turned off. ' +
            'Turn on its hardware acceleration, or try a current Chrome, Firefox or Safari.';
    }
    const floats = ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'];
    return floats.map(name => gl.getExtension(name)).some(Boolean) ? undefined
        : 'Foldspace needs floating-point colour, which this device’s WebGL 2 lacks.';
}

/** @param {Game} game */
export function surviveContextLoss(game) {
    canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault();
        game.send({type: 'context', lost: true});
        setCurtain('graphics', {
            reason: 'The browser has taken the graphics away. The game will wait for them.',
            label: 'Reload',
        });
    });
    canvas.addEventListener('webglcontextrestored', () => {
        prepareGraphics(); // extensions do not come back by themselves
        setCurtain('graphics');
        game.send({type: 'context', lost: false});
    });
}

/**
 * To a phone, being tilted or folded is no sign of life.
 *
 * @param {Game} game
 */
export function keepAwake(game) {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    game.on('playing', ({on}) => {
        lock?.then(held => held?.release());
        lock = on ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    });
}

/** @param {Game} game */
export function reportView(game) {
    function report() {
        const {width, height} = canvas.getBoundingClientRect();
        const safe = element('safe').getBoundingClientRect();
        game.send({
            type: 'view', width, height,
            insets: [safe.left, safe.top, width - safe.right, height - safe.bottom],
            segments: (window.viewport?.segments ?? []).map(
                segment => [segment.x, segment.y, segment.width, segment.height]),
            folded: navigator.devicePosture?.type === 'folded',
        });
    }
    report();
    addEventListener('resize', report);
    navigator.devicePosture?.addEventListener('change', report);
    screen.orientation?.addEventListener('change', report);
    for (const way of ['horizontal', 'vertical'])
        matchMedia(`(${way}-viewport-segments: 2)`).addEventListener('change', report);

    // SDL hears only of the window's resizing, which iOS announces before the layout has changed.
    new ResizeObserver(() => dispatchEvent(new UIEvent('resize'))).observe(element('safe'));
    game.on('fullScreen', () => {
        const change = document.fullscreenElement
            ? document.exitFullscreen() : document.documentElement.requestFullscreen();
        change.catch(() => game.send({type: 'news', text: 'The browser refused full screen.'}));
    });
}
