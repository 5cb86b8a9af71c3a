// Starts the game, which is the desktop's C, and joins the browser's parts to it.
import {hasShell, listenToShell, tellShell} from './bridge.js';
import {carryFiles, followGamepads, lendKeyboard, spareBrowserKeys} from './controls.js';
import {curtainIsDown, element, setCurtain} from './curtain.js';
import {keepAwake, prepareGraphics, reportView, surviveContextLoss} from './display.js';
import load from './foldspace.js';
import {mayHaveLid, mayTilt, offerLid, offerTilt} from './hinges.js';
import {connectNetwork, fetchSettings} from './network.js';
import {keepOffline} from './offline.js';
import {HOME, mountStorage} from './storage.js';

/** @typedef {import('./messages.js').Game} Game */
/** @typedef {import('./foldspace.js').Program} Program */

const query = new URLSearchParams(location.search);
let failed = false;

/** @param {string} reason */
function fail(reason) {
    if (!failed)
        setCurtain('failure', {reason, label: 'Try again'});
    failed = true;
}

/** @param {Program} program */
function connect(program) {
    const messages = new EventTarget();
    /** @param {number} pointer */
    function hear(pointer) {
        const detail = JSON.parse(program.UTF8ToString(pointer));
        messages.dispatchEvent(new CustomEvent(detail.type, {detail}));
    }
    program.ccall('page_connect', null, ['number'], [program.addFunction(hear, 'vp')]);

    // A game that has failed has freed its state, or left it half changed: it must not run on.
    /** @param {string} text */
    const receive = text => failed || program.ccall('page_receive', null, ['string'], [text]);
    /** @type {Game} */
    const game = {
        files: program.FS,
        send: message => receive(JSON.stringify(message)),
        on: (type, listener) => messages.addEventListener(
            type, event => listener(/** @type {CustomEvent} */ (event).detail)),
        step: gesture => failed || program.ccall('page_step', null, ['boolean'], [gesture]),
    };
    return {game, receive};
}

/** @param {Game} game */
function describeBrowser(game) {
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    const describe = () => game.send({
        type: 'browser', tilt: mayTilt(), lid: mayHaveLid(), reducedMotion: calm.matches,
        fullScreen: Boolean(document.fullscreenEnabled) && !hasShell(),
    });
    describe();
    calm.addEventListener('change', describe);
}

/**
 * Sound, a keyboard and a sensor's permission are granted only while a gesture is being handled,
 * so the game gets a frame there and then. SDL's listeners, being earlier, have had the event.
 *
 * @param {Game} game
 * @param {Program} program
 */
function followPlayer(game, program) {
    const sound = () => program.SDL3?.audioContext;
    /** @param {Event} event */
    function hearGesture(event) {
        const startsSound = sound()?.state !== 'running';
        if (!curtainIsDown() && (event.type !== 'keydown' || startsSound)) {
            game.step(true);
            sound()?.resume();
        }
    }
    for (const type of ['touchend', 'mouseup', 'keydown', 'gamepadconnected'])
        addEventListener(type, hearGesture);

    const report = () => game.send({type: 'curtain', down: curtainIsDown()});
    new MutationObserver(report).observe(element('curtain'), {attributeFilter: ['hidden']});
    addEventListener('visibilitychange', () => {
        game.step(false); // a hidden page gets no frames, and the game must know to stand still
        sound()?.[document.hidden ? 'suspend' : 'resume']();
    });
}

/** @returns {Promise<Game | undefined>} */
async function start() {
    const missing = prepareGraphics();
    if (missing) {
        fail(missing);
        return undefined;
    }
    // SDL would end the game here, but the page may yet stay, or be brought back by Back.
    addEventListener('beforeunload', event => event.stopImmediatePropagation(), {capture: true});
    const settings = fetchSettings();
    const program = await load({preRun: ({ENV}) => Object.assign(ENV, {HOME})});
    const {game, receive} = connect(program);
    game.on('failure', ({text}) => fail(`The game cannot go on: ${text}.`));
    mountStorage(program.FS, !query.has('demo'));
    connectNetwork(program, await settings, `${HOME}/foldspace/services.json`);
    spareBrowserKeys();
    const status = program.callMain(['demo', 'page', 'events'].filter(name => query.has(name))
        .map(name => query.get(name) ? `--${name}=${query.get(name)}` : `--${name}`));
    if (status !== 0) {
        fail('This address names a demo or a page that the game does not have.');
        return undefined;
    }

    describeBrowser(game);
    for (const part of [reportView, surviveContextLoss, keepAwake, lendKeyboard, followGamepads,
        carryFiles])
        part(game);
    followPlayer(game, program);
    if (mayHaveLid())
        await offerLid(game);
    else if (mayTilt())
        offerTilt(game);
    game.on('leave', () => tellShell({type: 'leave'}));
    listenToShell(text => {
        receive(text);
        return !curtainIsDown();
    });
    setCurtain('loading');
    game.step(false);

    // For tests and benchmarks.
    window.foldspace = {
        program,
        step: game.step,
        look: (id = '') => JSON.parse(program.ccall('page_look', 'string', ['string'], [id])),
    };
    return game;
}

addEventListener('error', ({error}) => {
    if (error instanceof WebAssembly.RuntimeError)
        fail('The game has crashed. It will start again from its last save.');
});

start().catch(error => {
    console.error(error);
    fail('The game could not be loaded. Check the connection, or try a newer browser.');
    return undefined;
}).then(game => {
    const text = 'A new version is ready, and will start next time.';
    if (!hasShell())
        keepOffline(() => game?.send({type: 'news', text}));
});
