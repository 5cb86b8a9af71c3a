// Usage: node describe.mjs, in the project's root
// Prints the places of the stars and the verb of each kind of event, as the game has them.
import {readFileSync} from 'node:fs';

/** @type {{systems: Record<string, any>[]}} */
const universe = JSON.parse(readFileSync('data/universe.json', 'utf8'));
const systems = universe.systems.map(({id, name, distance_ly: distance, ra_deg: bearing, bodies}) =>
    ({id, name, distance, bearing, kelvin: bodies[0].temperature_k}));

const deeds = readFileSync('apps/foldspace/save/deed.c', 'utf8');
const verbs = [...deeds.matchAll(/\[DEED_\w+\] = \{"(\w+)",\s+"(.+?)"/g)].map(row => row.slice(1));

console.log(JSON.stringify({systems, verbs}));
