// Foldspace's sights in Chromium at 1280x720. An argument picks sights by name.
//
// "page" is the CPU time of the page's own thread: the C, and its calls to WebGL. That is all that
// a device with a GPU spends there. "whole" is the CPU time of all the browser's processes, which
// includes a software rasteriser's; "quads" divides it by that of one full-screen textured quad.
import {started, stepTheClock} from '../tests/web/game.mjs';
import {SITE, launch} from '../tests/web/harness.mjs';
import {serve} from '../tests/web/server.mjs';

const SIGHTS = ['title', 'cockpit', 'galaxy', 'outer', 'warp', 'sun', 'weapon', 'blackhole',
    'andromeda'].filter(name => name.includes(process.argv[2] ?? ''));
const UNSEEN_FRAMES = 200, FRAMES = 5, QUADS = 20;

/** Runs in the page. */
function addInstruments() {
    const all = WebGL2RenderingContext.prototype;
    const finish = gl => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const game = document.querySelector('canvas').getContext('webgl2');
    const quad = new OffscreenCanvas(1280, 720).getContext('webgl2', {antialias: false});
    const program = quad.createProgram();
    for (const [stage, source] of [
        [quad.VERTEX_SHADER, `out vec2 p; void main() { p = vec2(gl_VertexID & 1, gl_VertexID >> 1);
            gl_Position = vec4(2.0 * p - 1.0, 0.0, 1.0); }`],
        [quad.FRAGMENT_SHADER, `precision highp float; uniform sampler2D picture; in vec2 p;
            out vec4 result; void main() { result = texture(picture, p); }`],
    ]) {
        const shader = quad.createShader(stage);
        quad.shaderSource(shader, `#version 300 es\n${source}`);
        quad.compileShader(shader);
        quad.attachShader(program, shader);
    }
    quad.linkProgram(program);
    quad.useProgram(program);
    quad.bindTexture(quad.TEXTURE_2D, quad.createTexture());
    quad.texStorage2D(quad.TEXTURE_2D, 1, quad.RGBA8, 1280, 720);

    const repeat = (gl, draw) => count => {
        for (let i = 0; i < count; i++) {
            draw();
            finish(gl);
        }
    };
    window.drawFrames = repeat(game, () => window.foldspace.step(false));
    window.drawQuads = repeat(quad, () => quad.drawArrays(quad.TRIANGLE_STRIP, 0, 4));

    // Frames whose draws cover no pixel: the page's work is the same, and nothing waits.
    window.runUnseen = frames => {
        game.enable(game.RASTERIZER_DISCARD);
        for (let frame = 0; frame < frames; frame++) {
            window.tick();
            window.foldspace.step(false);
        }
        game.disable(game.RASTERIZER_DISCARD);
        finish(game);
    };
    window.countCalls = () => {
        const methods = Object.entries(Object.getOwnPropertyDescriptors(all))
            .filter(([, {value}]) => typeof value === 'function');
        let calls = 0;
        for (const [name, {value}] of methods)
            game[name] = (...values) => (calls++, value.apply(game, values));
        window.foldspace.step(false);
        methods.forEach(([name]) => delete game[name]);
        return calls;
    };
}

/** Runs in the page. The first frame is not up until the driver has caught up with it. */
function finishDrawing() {
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

const cell = (value, digits) => value.toFixed(digits).padStart(10);

const server = await serve(SITE), browser = await launch();
const system = await browser.newBrowserCDPSession();
const wholeTime = async () => 1000 * (await system.send('SystemInfo.getProcessInfo')).processInfo
    .reduce((sum, {cpuTime}) => sum + cpuTime, 0);

async function cost(clock, work) {
    const before = await clock();
    await work();
    return await clock() - before;
}

console.log('Foldspace in Chromium, a frame at 1280x720\n' +
    'sight        page ms  GL calls  whole ms     quads   start s');
for (const sight of SIGHTS) {
    const page = await browser.newPage({
        viewport: {width: 1280, height: 720}, serviceWorkers: 'block',
    });
    page.setDefaultTimeout(300_000);
    await page.addInitScript(stepTheClock);
    await page.addInitScript(() => {
        window.pace = 0; // the clock moves only by tick(), so no frame is late and none is scaled
        window.requestAnimationFrame = () => 0;
    });
    const start = await cost(wholeTime, async () => {
        await page.goto(`${server.origin}/foldspace/${sight === 'title' ? '' : `?demo=${sight}`}`);
        await started(page);
        await page.evaluate(finishDrawing);
    });
    await page.evaluate(addInstruments);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const pageTime = async () => (await devtools.send('Performance.getMetrics')).metrics
        .find(({name}) => name === 'ThreadTime').value * 1000;

    const each = async (clock, name, count) =>
        await cost(clock, () => page.evaluate(`${name}(${count})`)) / count;

    // This gets the painting of textures out of the way, and leaves most of them blank.
    await page.evaluate('runUnseen(500), drawFrames(1), drawQuads(1)');
    const own = await each(pageTime, 'runUnseen', UNSEEN_FRAMES);
    const whole = await each(wholeTime, 'drawFrames', FRAMES);
    const quad = await each(wholeTime, 'drawQuads', QUADS);
    console.log(sight.padEnd(10) + cell(own, 2) + cell(await page.evaluate('countCalls()'), 0) +
        cell(whole, 0) + cell(whole / quad, 1) + cell(start / 1000, 1));
    await page.close();
}
await browser.close();
server.close();
