// An instance of hingewave.wasm, and the passing of text and bytes to it.

const MAILBOX_BYTES = 256;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

// Not compileStreaming(), which fails on a host that does not know the file's type.
async function compile() {
    const response = await fetch(new URL('hingewave.wasm', import.meta.url));
    if (!response.ok)
        throw new Error(`hingewave.wasm did not load: status ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
}

export class Instance {
    /** @type {Record<string, (...numbers: number[]) => number>} The functions of *exports.c. */
    c = {};
    memory = new WebAssembly.Memory({initial: 0});

    /**
     * @param {Record<string, number>} tuning
     * @param {(name: string) => Function} [glFunction]
     */
    async start(tuning, glFunction = () => () => 0) {
        compiled ??= compile().catch(error => {
            compiled = undefined; // the next call tries again
            throw error;
        });
        const {exports} = await WebAssembly.instantiate(await compiled, {
            Math: /** @type {any} */ (Math),
            wasi_snapshot_preview1: new Proxy({}, {get: () => () => 0}), // libc's files, never used
            gl: new Proxy({}, {get: (_, name) => glFunction(String(name))}),
        });
        this.c = /** @type {any} */ (exports);
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.c._initialize();
        for (const [key, value] of Object.entries(tuning)) {
            this.post(key);
            this.check(this.c.set_tuning(value));
        }
        return this;
    }

    /** @param {number} address @param {number} [length] */
    bytes(address, length) {
        return new Uint8Array(this.memory.buffer, address >>> 0, length);
    }

    /** @param {number} address */
    text(address) {
        const rest = this.bytes(address);
        return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    }

    /**
     * Leaves `message` in the mailbox, as far as it fits, and returns its length there.
     *
     * @param {string | Uint8Array} message
     */
    post(message) {
        const whole = typeof message === 'string' ? new TextEncoder().encode(message) : message;
        const fitted = whole.subarray(0, MAILBOX_BYTES - 1);
        this.bytes(this.c.mailbox(), MAILBOX_BYTES).fill(0).set(fitted);
        return fitted.length;
    }

    /** @param {number} result Zero if the call failed. */
    check(result) {
        if (!result)
            throw new Error(this.text(this.c.last_error()));
        return result;
    }
}
