// Usage: node configure.mjs FOLDER
// Writes FOLDER/services.json for a page of the site. Of the environment's settings it takes the
// registry's alone.
import {writeFileSync} from 'node:fs';

import {readSettings} from './settings.js';

const names = ['SUPABASE_URL', 'SUPABASE_KEY', 'SUPABASE_ANON_KEY'];
try {
    const given = Object.fromEntries(names.map(name => [name, process.env[`FOLDSPACE_${name}`]]));
    const text = JSON.stringify(readSettings(given) ?? {}, null, 2);
    writeFileSync(`${process.argv[2]}/services.json`, `${text}\n`);
} catch (error) {
    console.error(`The site cannot be built: ${error.message}.`);
    process.exitCode = 1;
}
