// The drawn laptop: its keys, its lid's angle, and dragging it.

const KEY_ROWS = [ // the widths of the keys
    Array(14).fill(1),
    [1.5, ...Array(12).fill(1), 1.5],
    [1.8, ...Array(11).fill(1), 1.8],
    [2.3, ...Array(10).fill(1), 2.3],
    [1, 1, 1, 1.3, 5.6, 1.3, 1, 1, 1],
];
const DRAG_DEGREES = 75; // for each screen height, so that the lid's edge keeps near the hand

export class Laptop {
    #stage;

    /**
     * @param {HTMLElement} stage
     * @param {(angle: number) => void} onDrag
     */
    constructor(stage, onDrag) {
        const style = getComputedStyle(stage);
        this.#stage = stage;
        this.eyeDistance = parseFloat(style.getPropertyValue('--eye'));
        this.rest = parseFloat(style.getPropertyValue('--rest'));
        this.angle = this.rest;

        for (const widths of KEY_ROWS) {
            const row = document.createElement('div');
            for (const width of widths)
                row.appendChild(document.createElement('i')).style.flex = width;
            stage.querySelector('.keys')?.append(row);
        }
        this.#listen(/** @type {HTMLElement} */ (stage.querySelector('.laptop')), onDrag);
    }

    /** @param {HTMLElement} body @param {(angle: number) => void} onDrag */
    #listen(body, onDrag) {
        let grip = {y: 0, angle: 0};
        body.addEventListener('pointerdown', event => {
            if (!event.isPrimary || event.button !== 0 || document.fullscreenElement)
                return;
            grip = {y: event.pageY, angle: this.angle};
            body.setPointerCapture(event.pointerId);
            body.classList.add('held');
        });
        body.addEventListener('pointermove', event => {
            if (event.isPrimary && body.hasPointerCapture(event.pointerId))
                onDrag(grip.angle - DRAG_DEGREES * (event.pageY - grip.y) / body.offsetHeight);
        });
        body.addEventListener('lostpointercapture', () => body.classList.remove('held'));
    }

    /** @param {number} angle @param {number} progress */
    show(angle, progress) {
        const tilt = this.rest - angle;
        const {style} = this.#stage;
        this.angle = angle;
        style.setProperty('--tilt', `${tilt}deg`);
        style.setProperty('--light', `${Math.max(0, 1 - 1.5 * progress)}`);
        style.setProperty('--marks', `${Math.max(0, Math.min(tilt / 8, (75 - tilt) / 20, 1))}`);
    }
}
