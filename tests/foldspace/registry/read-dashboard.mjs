// Usage: node read-dashboard.mjs TIMES
// Has the dashboard's own code refresh it from SUPABASE_URL, for scale.sh.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {PAGE_ROWS, fromRegistry} from '../../../ports/web/registry/sources.js';

const {systems} = JSON.parse(readFileSync(new URL('../../../data/universe.json', import.meta.url)));
for (let times = Number(process.argv[2]); times > 0; times--) {
    const report = await fromRegistry(process.env, systems.map(({id}) => id), 0);
    assert.deepEqual([report.events, report.kinds, report.systems, report.claimed]
        .map(rows => rows.length), [PAGE_ROWS + 1, 7, 7, 5]);
}
