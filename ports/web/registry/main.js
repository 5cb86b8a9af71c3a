// Keeps the dashboard up to date while it can be seen.
import {chart} from './chart.js';
import {element, figure, totalOf} from './elements.js';
import {age, bars, eventRow} from './lists.js';
import {readSettings} from './settings.js';
import {PAGE_ROWS, fromRegistry, fromSave} from './sources.js';

const REFRESH_MS = 5000;
const MOST_DOUBLINGS = 5;
const MILESTONES = [
    ['drive', 'Built the warp drive'], ['sample', 'Sampled the Sun’s core'],
    ['slingshot', 'Swung round Sagittarius A*'], ['arrival', 'Reached Andromeda'],
];
const ABOUT = element('about').textContent ?? '';
const OWN = 'These are your own events, from the game in this browser.';

/** @param {string} path */
const load = async path => (await fetch(path)).json();

/** @type {{systems: import('./chart.js').System[], verbs: [string, string][]}} */
const game = await load('game.json');
const {systems} = game, verbs = new Map(game.verbs);
/** @type {import('./settings.js').Settings | undefined} */
let settings;
let whyOff = 'This site has no registry';
try {
    settings = readSettings(await load('services.json'));
} catch (error) {
    whyOff = error instanceof SyntaxError || !(error instanceof Error)
        ? 'This site’s services.json is damaged' : `In this site’s services.json, ${error.message}`;
}

/** @type {number[]} The last event of each page that is newer than the one shown. */
let starts = [];
let lastShown = 0, newest = Infinity, shown = '';
let wasLive = false, failures = 0, turn = 0, timer = 0;

/** @param {import('./sources.js').Report} report */
function show(report) {
    const events = report.events.slice(0, PAGE_ROWS);
    element('newer').toggleAttribute('disabled', starts.length === 0);
    element('older').toggleAttribute('disabled', report.events.length <= PAGE_ROWS);
    // Drawing the same again would drop the reader's selection.
    const content = JSON.stringify([report, events.map(({time}) => age(time))]);
    if (content === shown)
        return;
    shown = content;

    for (const total of document.querySelectorAll('dd'))
        total.textContent = figure(totalOf(report.kinds, total.dataset.total ?? ''));
    element('chart').replaceChildren(...chart(systems, report.systems));
    element('events').replaceChildren(
        ...events.flatMap(deed => eventRow(deed, verbs.get(deed.kind), deed.number > newest)));
    element('milestones').replaceChildren(
        ...bars(MILESTONES.map(([kind, name]) => ({name, total: totalOf(report.kinds, kind)}))));
    element('claimed').replaceChildren(...bars(report.claimed));
    element('destroyed').replaceChildren(...bars(report.destroyed));
    lastShown = events.at(-1)?.number ?? 0;
    if (starts.length === 0)
        newest = events[0]?.number ?? 0;
}

/**
 * @param {string} state
 * @param {string} name
 * @param {string} about
 */
function showLink(state, name, about) {
    if (element('link').textContent !== name)
        Object.assign(element('link'), {className: state, textContent: name});
    element('about').textContent = about;
}

async function refresh() {
    clearTimeout(timer);
    if (document.hidden)
        return;
    const mine = ++turn, before = starts.at(-1) ?? 0;
    const report = settings && await fromRegistry(
        settings, systems.map(({id}) => id), wasLive ? before : 0).catch(() => undefined);
    if (mine !== turn)
        return;
    failures = settings && !report ? Math.min(failures + 1, MOST_DOUBLINGS) : 0;
    timer = window.setTimeout(refresh, REFRESH_MS * 2 ** failures);

    if (report && !wasLive) // the save's events are numbered differently
        [starts, newest, wasLive] = [[], Infinity, true];
    if (report || !wasLive)
        show(report ?? fromSave(before));
    const instead = wasLive ? 'This is its last report.' : OWN;
    if (report)
        showLink('live', 'Live', ABOUT);
    else if (settings)
        showLink('down', 'No signal', `The registry does not answer. ${instead}`);
    else
        showLink('', 'Offline', `${whyOff}. ${OWN}`);
}

element('older').addEventListener('click', () => {
    if (starts.at(-1) !== lastShown)
        starts.push(lastShown);
    refresh();
});
element('newer').addEventListener('click', () => {
    starts.pop();
    refresh();
});
for (const type of ['visibilitychange', 'online', 'storage'])
    addEventListener(type, refresh);
refresh();
