// The only way that this page makes elements. A string among the children becomes a text node, so
// nothing that a player wrote is ever read as markup.

/** @param {string} namespace */
const maker = namespace =>
    /**
     * @param {string} tag
     * @param {Record<string, string | number>} attributes
     * @param {(Node | string)[]} children
     */
    (tag, attributes = {}, ...children) => {
        const made = /** @type {HTMLElement} */ (document.createElementNS(namespace, tag));
        for (const [name, value] of Object.entries(attributes))
            made.setAttribute(name, String(value));
        made.append(...children);
        return made;
    };

export const html = maker('http://www.w3.org/1999/xhtml');
export const svg = maker('http://www.w3.org/2000/svg');

/** @param {string} id */
export const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} total */
export const figure = total => Number(total).toLocaleString('en');

/**
 * @param {import('./sources.js').Tally[]} tallies
 * @param {string} name
 */
export const totalOf = (tallies, name) => tallies.find(tally => tally.name === name)?.total ?? 0;
