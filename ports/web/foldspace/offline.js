// Installs service-worker.js, which keeps the game for playing offline.

/**
 * Call it once the page has loaded all its files, or has failed to: a new version takes over only
 * then, so that no page gets half of each. The game plays on if the browser refuses.
 *
 * @param {() => void} onUpdate A new version will be used from the next visit.
 */
export async function keepOffline(onUpdate) {
    try {
        const workers = navigator.serviceWorker;
        if (workers.controller)
            workers.addEventListener('controllerchange', onUpdate);
        const registration = await workers.register('service-worker.js', {updateViaCache: 'none'});
        const promote = () => registration.waiting?.postMessage('take over');
        const follow = () => registration.installing?.addEventListener('statechange', promote);
        const update = () => registration.update().catch(() => {}); // as when offline
        registration.addEventListener('updatefound', follow);
        // A game on a phone's home screen may stay open for weeks.
        addEventListener('visibilitychange', () => document.hidden || update());
        follow();
        promote();
        await update();
    } catch (error) {
        console.info(`Foldspace will not be kept for playing offline: ${error}`);
    }
}
