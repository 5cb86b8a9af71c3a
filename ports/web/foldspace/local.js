// localStorage, which is small and may be blocked, but answers at once.

/** Even looking for it throws where site data is blocked. */
function findStorage() {
    try {
        return localStorage;
    } catch {
        return null;
    }
}

const storage = findStorage();

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether the browser took it.
 */
export function remember(key, value) {
    try {
        storage?.setItem(key, value);
    } catch {
        return false;
    }
    return Boolean(storage);
}

/** @param {string} key */
export const recall = key => storage?.getItem(key);

/** @param {string} key */
export const forget = key => storage?.removeItem(key);

export const rememberedKeys = () => Object.keys(storage ?? {});

export const isBlocked = () => !storage;
