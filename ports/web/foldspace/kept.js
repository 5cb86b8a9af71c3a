// The games that were replaced or set aside. They are never deleted, so they live in IndexedDB,
// which has the room. It answers late, and the game is about to overwrite its save: so each waits
// in localStorage until IndexedDB has it.
import {forget, recall, remember, rememberedKeys} from './local.js';

const PREFIX = 'foldspace.kept/'; // then KIND/MILLISECONDS/UNIQUE, the same key in both stores
const KIND = /\.(replaced|unreadable)-\d+$/; // as save/slot.h names them
const STORE = 'games';
const SPARE = 'foldspace.spare';
const SPARE_LENGTH = 1 << 20; // what a waiting game must leave for the present one to grow into

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<boolean>} Whether it was all done, and is on the disk.
 */
function transact(mode, work) {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open('foldspace');
        opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
    }).then(database => new Promise(resolve => {
        const transaction = database.transaction(STORE, mode, {durability: 'strict'});
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
        work(transaction.objectStore(STORE));
        database.close(); // once the transaction has ended
    })).catch(() => false);
}

function waitingGames() {
    const keys = rememberedKeys().filter(key => key.startsWith(PREFIX));
    return new Map(keys.map(key => [key, recall(key)]));
}

/** One that is refused stays where it is, for the next try. */
async function moveWaitingGames() {
    for (const [key, text] of waitingGames()) {
        if (typeof text === 'string' && await transact('readwrite', store => store.put(text, key)))
            forget(key);
    }
}

/**
 * Shows the kept games beside the save, each kind numbered from its oldest.
 *
 * @param {import('./messages.js').Files} files
 * @param {string} save Its path.
 */
export function mountKeptGames(files, save) {
    const games = waitingGames();
    function show() {
        /** @type {Record<string, number>} */
        const counts = {};
        for (const key of [...games.keys()].sort()) {
            const [, kind, time] = key.split('/');
            counts[kind] = (counts[kind] ?? 0) + 1;
            const path = `${save}.${kind}-${counts[kind]}`;
            files.writeFile(path, games.get(key) ?? '');
            files.utime(path, Number(time), Number(time));
        }
    }
    show();
    transact('readonly', store => {
        const keys = store.getAllKeys(), texts = store.getAll();
        texts.onsuccess = () =>
            keys.result.forEach((key, i) => games.set(String(key), texts.result[i]));
    }).then(show).then(moveWaitingGames);

    return {
        /** @param {string} path */
        isFor: path => KIND.test(path),

        /**
         * @param {string} path
         * @param {string} text
         * @returns {boolean} Whether it is safe.
         */
        keep(path, text) {
            const key = `${PREFIX}${KIND.exec(path)?.[1]}/${Date.now()}/${Math.random()}`;
            const fits = remember(SPARE, ' '.repeat(SPARE_LENGTH)) && remember(key, text);
            forget(SPARE);
            if (fits)
                games.set(key, text);
            moveWaitingGames();
            return fits;
        },
    };
}
