// What SDL leaves undone in a browser: a phone's keyboard, analogue triggers, shaking and files.
import {hasShell, tellShell} from './bridge.js';
import {curtainIsDown, element} from './curtain.js';

/** @typedef {import('./messages.js').Game} Game */

const TRIGGERS = [6, 7]; // in the standard layout
const MOST_FILE_BYTES = 16 << 20; // more than the game takes, so that it says why

/** SDL would swallow every key, the browser's own included. */
export function spareBrowserKeys() {
    for (const type of /** @type {const} */ (['keydown', 'keypress'])) {
        addEventListener(type, event => {
            const {key, ctrlKey, metaKey, altKey, target} = event;
            const edits = target === element('field') &&
                !/^(Enter|Escape|Tab|Arrow.*)$/.test(key) || type === 'keypress' && key === 'Enter';
            const isCommand = (ctrlKey || metaKey || altKey) && type === 'keydown';
            if (curtainIsDown() || edits || isCommand || /^F\d+$/.test(key))
                event.stopImmediatePropagation();
        }, {capture: true});
    }
}

/**
 * An unseen input stands in for the game's field.
 *
 * @param {Game} game
 */
export function lendKeyboard(game) {
    const field = /** @type {HTMLInputElement} */ (element('field'));
    field.addEventListener('input', () => game.send({type: 'text', text: field.value}));
    addEventListener('pointerdown', ({clientY}) => {
        field.style.top = `${clientY}px`; // a phone keeps that place above its keyboard
    });
    game.on('keyboard', () => {
        field.blur(); // or a keyboard that was put away would stay away
        field.focus();
    });
    game.on('field', ({text}) => {
        if (field.value !== text)
            field.value = text ?? '';
        if (text === null)
            field.blur();
        else if (navigator.maxTouchPoints === 0)
            field.focus();
    });
}

/** @param {Game} game */
export function followGamepads(game) {
    /** @type {Map<string, number>} */
    const pulls = new Map();
    const pads = () => (navigator.getGamepads?.() ?? []).flatMap(pad => pad ?? []);
    let latest = 0;

    function poll() {
        for (const {index, buttons} of pads()) {
            if (buttons.some(button => button.pressed))
                latest = index;
            TRIGGERS.forEach((number, side) => {
                const key = `${index} ${side}`, pull = buttons[number]?.value ?? 0;
                if (pull !== (pulls.get(key) ?? 0))
                    game.send({type: 'trigger', right: side === 1, pull});
                pulls.set(key, pull);
            });
        }
        requestAnimationFrame(poll);
    }
    poll();

    game.on('shake', ({gamepad, heavy, light, milliseconds}) => {
        if (gamepad) {
            pads().find(pad => pad.index === latest)?.vibrationActuator?.playEffect('dual-rumble',
                {duration: milliseconds, strongMagnitude: heavy, weakMagnitude: light});
        } else if (navigator.userActivation?.hasBeenActive) {
            navigator.vibrate?.(Math.round(milliseconds * Math.max(heavy, light))); // one strength
        }
    });
}

/** @param {Game} game */
export function carryFiles(game) {
    const chooser = /** @type {HTMLInputElement} */ (element('file'));
    game.on('chooseFile', () => chooser.click());
    chooser.addEventListener('change', async () => {
        const [file] = chooser.files ?? [];
        try {
            const path = `/chosen/${file.name}`;
            const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
            game.files.mkdirTree('/chosen');
            game.files.writeFile(path, new Uint8Array(bytes));
            game.send({type: 'file', text: path});
        } catch {
            game.send({type: 'news', text: 'The browser could not read that file.'});
        }
        chooser.value = '';
    });

    game.on('export', ({path}) => {
        const name = path.slice(path.lastIndexOf('/') + 1);
        const text = game.files.readFile(path, {encoding: 'utf8'});
        if (hasShell()) {
            tellShell({type: 'export', name, text});
        } else {
            const href = URL.createObjectURL(new Blob([text], {type: 'application/json'}));
            Object.assign(document.createElement('a'), {href, download: name}).click();
        }
    });
}
