// Serves one whole version of the game from a cache. build.sh puts RELEASE in front of this text,
// so any change to the game changes this file, and the browser then installs it anew.
/* global RELEASE */

const worker = /** @type {import('./messages.js').Worker} */ (/** @type {unknown} */ (self));
const FAMILY = `foldspace ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

/** @param {Response} response */
async function checksum(response) {
    const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
    return [...new Uint8Array(digest)].map(byte => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * A server in the middle of an upload has files of two versions. The browser will try again.
 *
 * @param {[string, string]} file Its path and checksum.
 */
async function download([path, expected]) {
    const response = await fetch(path, {cache: 'no-cache'});
    const isProgram = /\.(js|wasm)$/.test(path); // hosts rewrite other kinds
    if (!response.ok || isProgram && await checksum(response) !== expected)
        throw new Error(`${path} is not of this version`);
    return {path, response};
}

async function install() {
    const files = await Promise.all(Object.entries(RELEASE.files).map(download));
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({path, response}) => cache.put(path, response)));
}

async function dropOtherVersions() {
    const names = (await caches.keys()).filter(name => name.startsWith(FAMILY) && name !== CACHE);
    await Promise.all(names.map(name => caches.delete(name)));
    await worker.clients.claim();
}

worker.addEventListener('install', event => event.waitUntil(install()));
worker.addEventListener('activate', event => event.waitUntil(dropOtherVersions()));
worker.addEventListener('message', () => worker.skipWaiting());

const KEPT = Object.keys(RELEASE.files).map(path => new URL(path, location.href).href);

worker.addEventListener('fetch', event => {
    const address = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
    if (KEPT.includes(address)) {
        event.respondWith(caches.match(address, {cacheName: CACHE, ignoreVary: true})
            .then(kept => kept ?? fetch(event.request)));
    }
});
