// The rows of the dashboard's lists.
import {figure, html, svg} from './elements.js';

const MILESTONE = 'M16 10a6 6 0 1 0 .01 0M16 15a1 1 0 1 0 .01 0';
const SIGNS = new Map([
    ['beacon', 'M12.5 23V9l9 3.8-9 3.8'],
    ['destroyed', 'M16 9v4m0 6v4m-6-10.5 3.4 2m5.2 3 3.4 2m0-7-3.4 2m-5.2 3-3.4 2'],
    ['warp', 'm11 11 5 5-5 5m6-10 5 5-5 5'],
]);

/** @param {number} time */
export function age(time) {
    const minutes = Math.floor((Date.now() - time) / 60_000), hours = Math.floor(minutes / 60);
    if (hours >= 1)
        return hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} d`;
    return minutes >= 1 ? `${minutes} min` : 'now';
}

/**
 * @param {import('./sources.js').Deed} deed
 * @param {string | undefined} verb
 * @param {boolean} isNew
 * @returns {HTMLElement[]} None for a kind that a later release added.
 */
export function eventRow({kind, callsign, place, time}, verb, isNew) {
    if (!verb)
        return [];
    const sign = SIGNS.get(kind) ?? MILESTONE;
    return [html('li', {class: isNew ? `${kind} new` : kind},
        svg('svg', {'viewBox': '0 0 32 32', 'aria-hidden': 'true'}, svg('path', {d: sign})),
        html('p', {}, html('bdi', {}, callsign), ` ${verb} `, html('bdi', {}, place)),
        html('time', {title: new Date(time).toLocaleString()}, age(time)))];
}

/** @param {import('./sources.js').Tally[]} tallies */
export function bars(tallies) {
    const most = Math.max(1, ...tallies.map(({total}) => total));
    return tallies.map(({name, total}) => {
        const row = html('li', {},
            html('bdi', {}, name), html('data', {value: total}, figure(total)));
        row.style.setProperty('--share', `${100 * total / most}%`);
        return row;
    });
}
