// What Emscripten builds from apps/foldspace. web_page.h has the functions.
import type {Files} from './messages.js';

export interface Program {
    ENV: Record<string, string>;
    FS: Files;
    SDL3?: {audioContext?: AudioContext};
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
    addFunction(callback: (...pointers: number[]) => void, signature: 'vp' | 'vpp'): number;
    callMain(options: string[]): number;
    ccall(name: string, result: 'string' | null, types: string[], values: unknown[]): string;
}

export default function load(options: {preRun(program: Program): void}): Promise<Program>;
