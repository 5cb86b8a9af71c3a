// Where the dashboard's figures come from: a registry, or the game saved in this browser.

export const PAGE_ROWS = 14;
const RANKS = 5;
const PATIENCE_MS = 10_000;

/**
 * @typedef {{number: number, kind: string, callsign: string, system: string, place: string,
 *     time: number}} Deed `time` is in milliseconds.
 * @typedef {{name: string, total: number}} Tally
 * @typedef {{events: Deed[], kinds: Tally[], systems: Tally[], claimed: Tally[],
 *     destroyed: Tally[]}} Report `events` has one more than a page if there are older ones.
 */

/**
 * Every request has a limit and an index that serves it.
 *
 * @param {import('./settings.js').Settings} settings
 * @param {string[]} systems Their ids.
 * @param {number} before The number of an event, or 0 for the newest.
 * @returns {Promise<Report>}
 */
export async function fromRegistry(settings, systems, before) {
    /** @param {string} query */
    async function get(query) {
        const response = await fetch(`${settings.SUPABASE_URL}/rest/v1/${query}`, {
            headers: {apikey: settings.SUPABASE_KEY}, signal: AbortSignal.timeout(PATIENCE_MS),
            cache: 'no-store', credentials: 'omit', redirect: 'error',
        });
        const rows = await response.json();
        if (!response.ok || !Array.isArray(rows))
            throw new Error(`the registry answered ${response.status}`);
        return rows;
    }
    /** @param {string} kind */
    const ranked = kind => get(`tallies?select=name,total&scope=eq.place&kind=eq.${kind}` +
        `&order=total.desc,name.asc&limit=${RANKS}`);

    const [rows, kinds, beacons, claimed, destroyed] = await Promise.all([
        get(`events?number=${before ? 'lt' : 'gt'}.${before}&order=number.desc` +
            `&limit=${PAGE_ROWS + 1}`),
        get('tallies?select=kind,total&scope=eq.galaxy&limit=20'),
        get(`system_tallies?select=name,total&name=in.(${systems})&limit=${systems.length}`),
        ranked('beacon'),
        ranked('destroyed'),
    ]);
    /** @param {string} time As PostgREST writes it, or with a space and a zone of two digits. */
    const parse = time => Date.parse(time.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00'));
    return {
        events: rows.map(row => ({...row, time: parse(row.created_at)})),
        kinds: kinds.map(({kind, total}) => ({name: kind, total})),
        systems: beacons, claimed, destroyed,
    };
}

/** @returns {Deed[]} Oldest first. */
function savedDeeds() {
    try {
        const save = JSON.parse(localStorage.getItem('foldspace/save.json') ?? '{}');
        return [save.refused, save.sent, save.unsent].flat().filter(row => row?.kind)
            .sort((one, other) => one.time - other.time)
            .map((row, index) => ({...row, number: index + 1, time: row.time * 1000}));
    } catch { // site data is blocked, or the save is damaged, which the game reports
        return [];
    }
}

/**
 * @param {number} before
 * @returns {Report}
 */
export function fromSave(before) {
    const deeds = savedDeeds();
    /**
     * @param {'kind' | 'system' | 'place'} field
     * @param {string} [kind]
     */
    function count(field, kind) {
        const totals = new Map();
        for (const deed of deeds.filter(each => !kind || each.kind === kind))
            totals.set(deed[field], (totals.get(deed[field]) ?? 0) + 1);
        return [...totals].map(([name, total]) => ({name, total}))
            .sort((one, other) => other.total - one.total);
    }
    return {
        events: deeds.slice(0, before ? before - 1 : undefined).slice(-PAGE_ROWS - 1).reverse(),
        kinds: count('kind'),
        systems: count('system', 'beacon'),
        claimed: count('place', 'beacon').slice(0, RANKS),
        destroyed: count('place', 'destroyed').slice(0, RANKS),
    };
}
