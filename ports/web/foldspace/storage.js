// Keeps the game's files in localStorage. The game writes a file by renaming a finished one over
// it, so storing at that moment is whole or nothing, and a refusal reaches the game as an error.
import {setCurtain} from './curtain.js';
import {mountKeptGames} from './kept.js';
import {forget, isBlocked, recall, remember, rememberedKeys} from './local.js';

export const HOME = '/browser';
const FOLDER = `${HOME}/foldspace/`;
const SAVE = `${FOLDER}save.json`;
const PREFIX = 'foldspace/'; // the origin may hold other sites
const OWNER = 'foldspace.owner';
const NO_SPACE = 51; // Emscripten's ENOSPC
const BUSY = 10; // and EBUSY

/** @param {string} path */
const keyOf = path => PREFIX + path.slice(FOLDER.length);

/**
 * The copy of the save before the last change gives way to anything else.
 *
 * @param {string} path
 * @param {string} text
 */
function store(path, text) {
    if (remember(keyOf(path), text))
        return true;
    forget(keyOf(`${SAVE}.previous`));
    return remember(keyOf(path), text);
}

/**
 * The tab that was opened last has the save, and any other stands aside until it is asked for.
 *
 * @returns {() => boolean} Whether this tab still has it.
 */
function claimSave() {
    const name = String(Math.random()).padEnd(24, '0'); // one length, so that it fits a full store
    const contents = () => recall(keyOf(SAVE));
    const claimed = remember(OWNER, name);
    /** @type {{save: string | null | undefined} | undefined} */
    let left;

    const isOwner = () => !claimed || (recall(OWNER) ?? name) === name;
    function takeBack() {
        if (contents() !== left?.save) {
            location.reload();
            return;
        }
        left = undefined;
        remember(OWNER, name);
        setCurtain('tab');
    }
    function check() {
        if (!isOwner() && !left) {
            left = {save: contents()};
            setCurtain('tab', {
                reason: 'The game is open in another tab.', label: 'Play here', remedy: takeBack,
            });
        }
    }
    addEventListener('storage', check);
    addEventListener('pageshow', check);
    return isOwner;
}

/**
 * @param {import('./messages.js').Files} files
 * @param {boolean} saves False for a demo, which leaves the save to whoever has it.
 */
export function mountStorage(files, saves) {
    const isOwner = saves ? claimSave() : () => true;
    /** @param {string | null} key */
    function fetchFile(key) {
        if (!key?.startsWith(PREFIX))
            return;
        const path = FOLDER + key.slice(PREFIX.length), text = recall(key);
        if (typeof text === 'string') {
            files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            files.writeFile(path, text);
        } else if (files.analyzePath(path).exists) {
            files.unlink(path);
        }
    }
    files.mkdirTree(FOLDER);
    rememberedKeys().forEach(fetchFile);
    addEventListener('storage', event => fetchFile(event.key));
    if (isBlocked()) { // a lock that cannot be taken makes the game say so before anyone has played
        files.writeFile(`${SAVE}.lock`, '');
        files.chmod(`${SAVE}.lock`, 0);
    }

    const kept = mountKeptGames(files, SAVE);
    const {rename} = files;
    files.rename = (from, to) => {
        if (to.startsWith(FOLDER)) {
            if (!isOwner())
                throw new files.ErrnoError(BUSY);
            const text = files.readFile(from, {encoding: 'utf8'});
            if (!(kept.isFor(to) ? kept.keep : store)(to, text))
                throw new files.ErrnoError(NO_SPACE);
            forget(keyOf(from));
        }
        rename(from, to);
    };
}
