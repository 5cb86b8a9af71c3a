// The OpenGL ES calls of src/fold/gpu, made on WebGL2: numbers become objects, addresses arrays.

export class WebGL {
    /** Asking for errors stalls a page until the GPU catches up, so frames do not. */
    checksErrors = true;
    /** @type {any} A WebGL2RenderingContext, whose methods are called by name. */
    context = null;
    /** @type {Map<number, any>} */
    #objects = new Map();
    /** @type {Map<string, number>} */
    #locations = new Map();
    #lastName = 0;
    #instance;

    /** @param {import('./instance.js').Instance} instance */
    constructor(instance) {
        this.#instance = instance;
    }

    /** @param {unknown} object */
    #name(object) {
        this.#objects.set(++this.#lastName, object);
        return this.#lastName;
    }

    /** @param {number} name */
    #object(name) {
        return this.#objects.get(name) ?? null;
    }

    /** @param {number} address */
    #integers(address) {
        return new Int32Array(this.#instance.memory.buffer, address >>> 0);
    }

    /** @param {number} address @param {number} [count] */
    #floats(address, count) {
        return new Float32Array(this.#instance.memory.buffer, address >>> 0, count);
    }

    /** @param {number} address @param {number} room @param {string | null} text */
    #write(address, room, text) {
        const bytes = this.#instance.bytes(address, room).fill(0);
        new TextEncoder().encodeInto(text ?? '', bytes.subarray(0, -1));
        return address;
    }

    /** @param {number} what */
    #describe(what) {
        const gl = this.context;
        const hidden = what === gl.RENDERER && gl.getParameter(what) === 'WebKit WebGL' &&
            gl.getExtension('WEBGL_debug_renderer_info');
        return what === gl.VERSION
            ? 'OpenGL ES 3.0' : gl.getParameter(hidden ? hidden.UNMASKED_RENDERER_WEBGL : what);
    }

    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    #special = {
        AttachShader: (program, shader) =>
            this.context.attachShader(this.#object(program), this.#object(shader)),
        ClearBufferfv: (buffer, index, colour) =>
            this.context.clearBufferfv(buffer, index, this.#floats(colour, 4)),
        FramebufferTexture2D: (target, point, kind, texture, level) =>
            this.context.framebufferTexture2D(target, point, kind, this.#object(texture), level),
        GetError: () => this.checksErrors ? this.context.getError() : 0,
        GetIntegerv: (what, out) => {
            // The one object that is asked for is the caller's framebuffer: the canvas, or 0.
            const value = this.context.getParameter(what);
            this.#integers(out)[0] = typeof value === 'number' ? value : 0;
        },
        GetString: what => this.#write(this.#instance.c.mailbox(), 128, this.#describe(what)),
        GetUniformLocation: (program, name) => {
            const key = `${program} ${name}`; // the names are constants, each at its own address
            if (!this.#locations.has(key)) {
                this.#locations.set(key, this.#name(this.context.getUniformLocation(
                    this.#object(program), this.#instance.text(name))));
            }
            return this.#locations.get(key);
        },
        ShaderSource: (shader, count, parts) => this.context.shaderSource(this.#object(shader),
            Array.from(this.#integers(parts).subarray(0, count), part => this.#instance.text(part))
                .join('')),
        TexSubImage2D: (target, level, x, y, width, height, format, type, pixels) => {
            const count = 4 * width * height;
            const data = type === this.context.FLOAT
                ? this.#floats(pixels, count) : this.#instance.bytes(pixels, count);
            this.context.texSubImage2D(target, level, x, y, width, height, format, type, data);
        },
    };

    /**
     * The function for a name such as "BindTexture". Most follow their family's pattern.
     *
     * @param {string} name
     * @returns {(...numbers: number[]) => unknown}
     */
    find(name) {
        const method = name[0].toLowerCase() + name.slice(1);
        const [, verb, noun] = /^(Gen|Delete|Get)(\w+?)(?:s|iv|InfoLog)$/.exec(name) ?? [];
        if (name in this.#special)
            return this.#special[name];
        if (verb === 'Gen') { // always one at a time
            return (_count, out) =>
                this.#integers(out)[0] = this.#name(this.context[`create${noun}`]());
        }
        if (verb === 'Delete') {
            return (_count, names) => {
                const [doomed] = this.#integers(names);
                this.context[`delete${noun}`](this.#object(doomed));
                this.#objects.delete(doomed);
            };
        }
        if (verb === 'Get' && name.endsWith('iv')) {
            return (object, what, out) => this.#integers(out)[0] =
                this.context[`get${noun}Parameter`](this.#object(object), what);
        }
        if (verb === 'Get') {
            return (object, room, _length, out) =>
                this.#write(out, room, this.context[method](this.#object(object)));
        }
        if (name.startsWith('Create'))
            return (...rest) => this.#name(this.context[method](...rest));
        if (/^Uniform|(Program|Shader|VertexArray)$/.test(name))
            return (object, ...rest) => this.context[method](this.#object(object), ...rest);
        if (name.startsWith('Bind'))
            return (target, object) => this.context[method](target, this.#object(object));
        return (...rest) => this.context[method](...rest);
    }
}
