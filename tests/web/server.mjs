// A static file server that only this machine can reach.
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join, posix} from 'node:path';

const TYPES = {
    '.css': 'text/css',
    '.html': 'text/html; charset=utf-8',
    '.jpg': 'image/jpeg',
    '.js': 'text/javascript',
    '.json': 'application/json',
    '.mjs': 'text/javascript',
    '.otf': 'font/otf',
    '.png': 'image/png',
    '.svg': 'image/svg+xml',
    '.ts': 'text/plain; charset=utf-8',
    '.txt': 'text/plain; charset=utf-8',
    '.wasm': 'application/wasm',
    '.webmanifest': 'application/manifest+json',
    '.webp': 'image/webp',
};

async function answer(folder, extra, request, response) {
    const {pathname, search} = new URL(request.url, 'http://localhost');
    try {
        const path = posix.normalize(decodeURIComponent(pathname)).replace(/\/$/, '/index.html');
        const body = extra[path] ?? await readFile(join(folder, path));
        response.writeHead(200, {
            'cache-control': 'no-cache',
            'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        }).end(body);
    } catch (error) {
        if (error.code === 'EISDIR')
            response.writeHead(301, {location: `${posix.basename(pathname)}/${search}`}).end();
        else
            response.writeHead(404, {'content-type': TYPES['.txt']}).end('There is no such file.');
    }
}

/**
 * Serves `folder`, on a free port unless one is given. `extra` maps further paths, such as
 * '/blank.html', to their contents. Returns {origin, close}.
 */
export async function serve(folder, {port = 0, extra = {}} = {}) {
    const server = createServer((request, response) => answer(folder, extra, request, response));
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return {
        origin: `http://127.0.0.1:${server.address().port}`,
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}
