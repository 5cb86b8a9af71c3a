// The site's services.json, which anyone can read. configure.mjs writes it.

/** @typedef {{SUPABASE_URL: string, SUPABASE_KEY: string}} Settings */

/**
 * A key of the present kind by its prefix, and of the older kind by the role in it.
 *
 * @param {string} key
 */
function isPublishable(key) {
    if (key.includes('sb_secret_'))
        return false;
    if (/^sb_publishable_[\w-]+$/.test(key))
        return true;
    try {
        // Nothing may follow the token: a second key may have been pasted with it.
        const [, claims] = /^[\w-]+\.([\w-]+)\.[\w-]+$/.exec(key) ?? [];
        return JSON.parse(atob(claims.replace(/-/g, '+').replace(/_/g, '/'))).role === 'anon';
    } catch {
        return false;
    }
}

/**
 * Throws a sentence, which quotes no value, if they are unfit for a web page.
 *
 * @param {Record<string, string | undefined>} given
 * @returns {Settings | undefined} Nothing if no registry is named.
 */
export function readSettings(given) {
    const url = (given.SUPABASE_URL ?? '').trim().replace(/(\/rest\/v1)?\/*$/, '');
    const key = (given.SUPABASE_KEY || given.SUPABASE_ANON_KEY || '').trim();
    if (!url && !key)
        return undefined;
    if (!url || !key)
        throw new Error('SUPABASE_URL and SUPABASE_KEY are both needed');
    if (!isPublishable(key))
        throw new Error('SUPABASE_KEY must be the publishable key, since a web page hides nothing');
    if (!/^(https:\/\/[\w.-]+|http:\/\/(127\.0\.0\.1|localhost))(:\d+)?(\/[^?#\s]*)?$/.test(url))
        throw new Error('SUPABASE_URL must be an address that starts with https://');
    return {SUPABASE_URL: url, SUPABASE_KEY: key};
}
