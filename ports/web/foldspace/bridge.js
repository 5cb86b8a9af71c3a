// The bridge to a native shell that shows this page in a web view and knows the hinge.
// Each message is one JSON object, as text. tests/web/bridge-messages.json has examples.
//
// Before loading the page, the shell adds an object to it (addJavascriptInterface on Android):
//
//     window.FoldspaceShell.post(text)          the page to the shell
//
// Once the page has posted "ready", and again after every "ready", since the page may have been
// reloaded, the shell sends "sensor", "display" and its latest "angle", and then whatever changes:
//
//     window.foldspaceBridge.receive(text)      the shell to the page
//
// It returns true while the game is running and in sight. On any other answer to "back", or on
// none, the shell leaves by itself.
//
// To the page
//   {type: "sensor", hinge}       whether there is a hinge sensor
//   {type: "angle", degrees, age} a reading as the sensor gave it, measured `age` seconds ago. Send
//                                 every one: the game tells a sensor that has only detents
//   {type: "display", panel, width, height, crease, insets}
//                                 `panel` is "inner" or "outer"; a phone that does not fold has
//                                 only an inner one. The rest is in device pixels: the web view's
//                                 size; the crease as [x, y, width, height] within it, one side of
//                                 which may be 0, or null; and what cut-outs and system bars cover,
//                                 as [left, top, right, bottom]
//   {type: "back"}                the system's Back
//
// To the shell
//   {type: "ready", version}      1
//   {type: "export", name, text}  a copy of the save, to be put where the player chooses
//   {type: "leave"}               Back was pressed on the title or the pause menu
//
// Both sides ignore types and keys that they do not know. The rest is the web platform's: the shell
// serves this folder at a fixed https origin, with .wasm as application/wasm and .js as
// text/javascript; allows DOM storage, vibration and <input type=file>; and keeps the web view
// through changes of configuration. Under a shell the page installs no service worker.

const VERSION = 1;

/** @typedef {{type: string, [key: string]: unknown}} Message */

/** @type {{FoldspaceShell?: {post(text: string): void}, foldspaceBridge?: object}} */
const scope = /** @type {object} */ (window);

export const hasShell = () => scope.FoldspaceShell !== undefined;

/** @param {Message} message */
export function tellShell(message) {
    scope.FoldspaceShell?.post(JSON.stringify(message));
}

/**
 * Does nothing without a shell.
 *
 * @param {(text: string) => boolean} receive Gets each of the shell's messages, unread, and
 *     returns whether the game is running and in sight.
 */
export function listenToShell(receive) {
    if (hasShell()) {
        scope.foldspaceBridge = {receive};
        tellShell({type: 'ready', version: VERSION});
    }
}
