// Pictures from the user's files.

const MAX_PIXELS = 128e6; // as `hingewave render` has it
const MAX_SIDE = 32768;
const KEPT = {width: 3840, height: 2400}; // the largest screen that it is shown on

/**
 * Loads without decoding, which tells the size of even a huge picture quickly.
 *
 * @param {string} url
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(url) {
    return new Promise((resolve, reject) => {
        const image = new Image();
        image.onload = () => resolve(image);
        image.onerror = () => reject(new Error('it is not a picture that this browser can read'));
        image.src = url;
    });
}

/**
 * The file's picture, upright, and no larger than is of use.
 *
 * @param {File} file
 * @returns {Promise<CanvasImageSource>}
 */
export async function readPicture(file) {
    const url = URL.createObjectURL(file);
    const image = await loadImage(url).finally(() => URL.revokeObjectURL(url));
    const {naturalWidth: width, naturalHeight: height} = image;
    if (file.type === 'image/svg+xml')
        return image;
    if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
        throw new Error(`it is ${width} × ${height}, and the limits are ` +
            `${MAX_PIXELS / 1e6} megapixels and ${MAX_SIDE} pixels a side`);
    }
    const whole = await createImageBitmap(file).catch(() => {
        throw new Error('it is damaged');
    });
    const resizeWidth = Math.ceil(Math.max(KEPT.width, KEPT.height * width / height));
    if (resizeWidth >= width)
        return whole;
    return createImageBitmap(whole, {resizeWidth, resizeQuality: 'medium'})
        .finally(() => whole.close());
}

/**
 * Calls `onFile` for a file that is dropped or pasted anywhere on the page.
 *
 * @param {(file: File) => void} onFile
 */
export function acceptFiles(onFile) {
    const {classList} = document.body;
    /** @param {DataTransfer | null} transfer */
    const take = transfer => transfer?.files[0] && onFile(transfer.files[0]);
    addEventListener('dragover', event => {
        if (event.dataTransfer?.types.includes('Files')) {
            event.preventDefault();
            classList.add('dropping');
        }
    });
    addEventListener('dragleave', () => classList.remove('dropping'));
    addEventListener('drop', event => {
        event.preventDefault();
        classList.remove('dropping');
        take(event.dataTransfer);
    });
    addEventListener('paste', event => take(event.clipboardData));
}
