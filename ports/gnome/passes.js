// Textures and shaders, and the steps that the program lists for them. It knows no mathematics.
import Cogl from 'gi://Cogl';

import {coglContext, createTexture} from './compat.js';

const CLEAR = -1;
const STEP_HEAD = 8; // numbers before a step's uniforms
const MAX_SIDE = 32768; // a pixel's place travels as a texture coordinate, divided by this

/**
 * @param {string} shader
 * @returns {Cogl.Pipeline}
 */
function createPipeline(shader) {
    const snippet = Cogl.Snippet.new(Cogl.SnippetHook.FRAGMENT, shader, '');
    snippet.set_replace(
        `pixel = cogl_tex_coord0_in.xy * ${MAX_SIDE}.0; run_pass(); cogl_color_out = colour;`);
    const pipeline = Cogl.Pipeline.new(coglContext());
    pipeline.add_snippet(snippet);
    pipeline.set_blend('RGBA = ADD (SRC_COLOR, 0)');
    [Cogl.PipelineFilter.LINEAR, Cogl.PipelineFilter.NEAREST].forEach((filter, layer) => {
        pipeline.set_layer_filters(layer, filter, filter);
        pipeline.set_layer_wrap_mode(layer, Cogl.PipelineWrapMode.CLAMP_TO_EDGE);
    });
    return pipeline;
}

/** @param {Cogl.Framebuffer} framebuffer */
function blacken(framebuffer) {
    framebuffer.clear4f(Cogl.BufferBit.COLOR, 0, 0, 0, 1);
}

export class Passes {
    /**
     * @param {Cogl.Pipeline[]} pipelines
     * @param {[number, number][]} sizes
     * @param {string[]} uniformNames
     */
    constructor(pipelines, sizes, uniformNames) {
        this._pipelines = pipelines;
        this._uniforms = uniformNames.map(name => pipelines[0].get_uniform_location(name));
        /** @type {Float64Array} */
        this._steps = new Float64Array();
        this._textures = sizes.map(size => createTexture(...size));
        this._targets = this._textures.slice(0, -1).map((texture, i) => {
            const target = Cogl.Offscreen.new_with_texture(texture);
            target.allocate();
            target.orthographic(0, 0, ...sizes[i], -1, 1);
            return target;
        });
        this._targets.push(Cogl.Offscreen.new_with_texture(this.frame));
        this.picture.allocate();
        for (const pipeline of pipelines)
            pipeline.set_layer_texture(1, this._plans);
    }

    /** The stage is painted through this into `frame`, which `run` then folds in place. */
    get picture() {
        return this._targets[this._targets.length - 1];
    }

    get frame() {
        return this._textures[0];
    }

    get _plans() {
        return this._textures[this._textures.length - 1];
    }

    /**
     * @param {number} firstRow
     * @param {Uint8Array} rows
     * @param {Float64Array} steps
     */
    load(firstRow, rows, steps) {
        const width = this._plans.get_width();
        const count = Math.floor(rows.length / (4 * width));
        if (count > 0) {
            this._plans.set_region(0, 0, 0, firstRow, width, count, width, count,
                Cogl.PixelFormat.RGBA_8888_PRE, 4 * width, rows);
        }
        this._steps = steps;
    }

    run() {
        const stride = STEP_HEAD + this._uniforms.length;
        this.picture.flush();
        for (let at = 0; at + stride <= this._steps.length; at += stride)
            this._take(this._steps.subarray(at, at + stride));
    }

    /** @param {Float64Array} step */
    _take(step) {
        const [shader, source, targetNumber, x1, y1, x2, y2, unfiltered, ...values] = step;
        const target = this._targets[targetNumber];
        if (shader === CLEAR) {
            blacken(target);
            return;
        }
        const pipeline = this._pipelines[shader];
        pipeline.set_layer_texture(0, this._textures[source]);
        const filter = unfiltered ? Cogl.PipelineFilter.NEAREST : Cogl.PipelineFilter.LINEAR;
        pipeline.set_layer_filters(0, filter, filter);
        values.forEach((value, i) => pipeline.set_uniform_1f(this._uniforms[i], value));
        target.draw_textured_rectangle(pipeline, x1, y1, x2, y2,
            x1 / MAX_SIDE, y1 / MAX_SIDE, x2 / MAX_SIDE, y2 / MAX_SIDE);
        // Cogl batches draws for each target, and would run them out of order.
        target.flush();
    }

    /** Wipes every picture, and lets go of the textures. */
    destroy() {
        for (const target of this._targets.splice(0))
            blacken(target);
        this._textures = [];
        for (const pipeline of this._pipelines)
            [0, 1].forEach(layer => pipeline.set_layer_null_texture(layer));
    }
}

/**
 * Cogl compiles a shader at its first draw, which must not hold up a fold.
 *
 * @param {string[]} shaders
 * @returns {Cogl.Pipeline[]}
 */
export function compile(shaders) {
    const pipelines = shaders.map(createPipeline);
    const trial = new Passes(pipelines, [[3, 3], [3, 3], [3, 3]], []);
    trial.load(0, new Uint8Array(),
        Float64Array.from(shaders.flatMap((_text, shader) => [shader, 1, 0, 0, 0, 3, 3, 0])));
    trial.run();
    trial.destroy();
    return pipelines;
}
