// What stands in front of the game while it loads, or cannot go on. The game waits meanwhile.

/** @typedef {'failure' | 'tab' | 'graphics' | 'loading'} Cause */
/** @typedef {{reason: string, label?: string, remedy?: () => void}} Notice */

/** @type {Record<Cause, Notice | undefined>} The gravest first. */
const notices = {
    failure: undefined, tab: undefined, graphics: undefined, loading: {reason: 'Loading…'},
};

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Cause} cause
 * @param {Notice} [notice] None once the cause has passed. With a label it has a button, whose
 *     remedy by default is to reload.
 */
export function setCurtain(cause, notice) {
    notices[cause] = notice;
    const {reason, label, remedy = () => location.reload()} =
        Object.values(notices).find(Boolean) ?? {};
    element('reason').textContent = reason ?? '';
    Object.assign(element('remedy'), {textContent: label, hidden: !label, onclick: remedy});
    element('curtain').hidden = !reason;
}

export const curtainIsDown = () => !element('curtain').hidden;
