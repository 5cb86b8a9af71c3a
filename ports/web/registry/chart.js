// The story's systems round the Sun, each with a halo whose area is its beacons.
import {figure, svg, totalOf} from './elements.js';

/**
 * @typedef {{id: string, name: string, distance: number, bearing: number, kelvin?: number}} System
 */

const RINGS = [10, 1000, 1e6]; // light years
const LARGEST_HALO = 30;

/**
 * Two logarithms fit the nearest star and Andromeda in one picture.
 *
 * @param {number} distance
 */
const reach = distance => distance && 78 + 76 * Math.log1p(Math.log1p(distance));

/**
 * @param {number} radius
 * @param {number} degrees
 */
function polar(radius, degrees) {
    const turn = (degrees + 14) * Math.PI / 180; // which keeps the long names off the edges
    return {x: radius * Math.cos(turn), y: -radius * Math.sin(turn)};
}

/** @param {number} [kelvin] */
const colour = (kelvin = 4500) =>
    kelvin < 3700 ? '#ff9a76' : kelvin < 5400 ? '#ffcf96' : kelvin < 7000 ? '#fff0c2' : '#cfe0ff';

/** A sunflower's spiral, shaken so that it shows no pattern. */
const dust = () => Array.from({length: 260}, (_, i) => {
    const chance = i * i * 0.618 % 1;
    const {x, y} = polar(18.4 * Math.sqrt(i), i * 137.5 + 90 * chance);
    const r = 0.5 + chance ** 4;
    return svg('circle', {class: 'dust', cx: x, cy: y, r, opacity: chance * 0.6});
});

/** @param {number} distance */
function ring(distance) {
    const name = new Intl.NumberFormat('en', {notation: 'compact'}).format(distance);
    const at = polar(reach(distance) + 6, 303);
    return svg('g', {}, svg('circle', {class: 'ring', r: reach(distance)}),
        svg('text', {class: 'scale', ...at, dy: '.9em'}, `${name} ly`));
}

/**
 * @param {System} system
 * @param {number} total
 * @param {number} most
 */
function star(system, total, most) {
    const {x, y} = polar(reach(system.distance), system.bearing);
    const halo = total && 8 + (LARGEST_HALO - 8) * Math.sqrt(total / most);
    const outwards = y < -50 ? -1 : 1;
    const name = svg('text', {'y': outwards * Math.max(halo, 8), 'text-anchor': 'middle'},
        svg('tspan', {dy: outwards < 0 ? '-.5em' : '1.15em'}, system.name),
        svg('tspan', {class: 'count', x: 0, dy: `${1.2 * outwards}em`},
            total ? figure(total) : ''));
    // The two that are no stars have discs.
    const glow = {...system.kelvin ? {rx: 7, ry: 7} : {rx: 19, ry: 5.5}, transform: 'rotate(-20)'};
    return svg('g', {'transform': `translate(${x} ${y})`, 'data-system': system.id},
        svg('circle', {class: 'halo', r: halo}),
        svg('ellipse', {...glow, fill: colour(system.kelvin), opacity: 0.25}),
        svg('circle', {r: 3.5, fill: colour(system.kelvin)}), name);
}

/**
 * @param {System[]} systems
 * @param {import('./sources.js').Tally[]} beacons
 */
export function chart(systems, beacons) {
    const totals = systems.map(system => totalOf(beacons, system.id));
    const lanes = systems.map(({distance, bearing}) => polar(reach(distance), bearing))
        .map(({x, y}) => svg('line', {class: 'lane', x2: x, y2: y}));
    return [
        ...dust(), ...RINGS.map(ring), ...lanes,
        ...systems.map((system, i) => star(system, totals[i], Math.max(...totals))),
    ];
}
