// Usage: node serve.mjs FOLDER [PORT]
// What `make web` runs. The port is fixed because a browser keeps saves for each port apart.
import {serve} from './server.mjs';

const [folder, port = '8180'] = process.argv.slice(2);
try {
    const {origin} = await serve(folder, {port: Number(port)});
    console.log(`Open ${origin}/ in a browser. Ctrl+C stops the server.`);
} catch (error) {
    console.error(`Port ${port} cannot be used (${error.code}). Name another: make web PORT=8181`);
    process.exitCode = 1;
}
