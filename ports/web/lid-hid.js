// A MacBook's lid sensor through WebHID. This only fetches reports; src/sensor/macos_report.c
// says what they mean, and when to ask again.
//
//     button.onclick = async () => {
//         const device = await chooseLid();
//         const lid = device && await openLid(device, {onReport, onLost, pause});
//     };

const APPLE = 0x05ac;
const SENSOR_PAGE = 0x20;
const ORIENTATION_USAGE = 0x8a;
const REPORT_NUMBERS = [7, 1]; // HW_LID_REPORT_FINE, HW_LID_REPORT_WHOLE
const RETRY_SECONDS = 0.5; // a refusal may pass, as it does after sleep

/**
 * @typedef {object} LidListener
 * @property {(report: Uint8Array, seconds: number, unasked: boolean) => void} onReport Takes what
 *     hw_lid_reports_hear() does: a report that begins with its number, its time on the clock of
 *     performance.now(), and whether it is an input report. Reports 7 and 1 may both come.
 * @property {() => void} onLost The device went away. No more reports will come.
 * @property {() => number} pause Seconds to wait before asking again, as that function left
 *     them; 0 if the report was not heard.
 */

/** Whether this browser has WebHID. */
export const canReadLid = () => 'hid' in navigator;

/**
 * Has the browser ask the user for the sensor. Call it from a click.
 *
 * @returns {Promise<HIDDevice | undefined>} Nothing if there is none, or none was chosen.
 */
export async function chooseLid() {
    const filters = [{vendorId: APPLE, usagePage: SENSOR_PAGE, usage: ORIENTATION_USAGE}];
    return (await navigator.hid.requestDevice({filters})).find(isLid);
}

/**
 * The sensor that the user chose on an earlier visit, if any. Asks nothing.
 *
 * @returns {Promise<HIDDevice | undefined>}
 */
export async function rememberedLid() {
    return canReadLid() ? (await navigator.hid.getDevices()).find(isLid) : undefined;
}

/**
 * A Studio Display has such a sensor too, which reads 0. WebHID does not say what is built in.
 *
 * @param {HIDDevice} device
 */
function isLid({vendorId, productName, collections}) {
    return vendorId === APPLE && !/display/i.test(productName) && collections.some(
        ({usagePage, usage}) => usagePage === SENSOR_PAGE && usage === ORIENTATION_USAGE);
}

/** @param {DataView} view */
const bytesOf = view => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/**
 * Passes on input reports, and asks for feature reports while the page is visible: some versions
 * of Chrome deliver only one kind. Rejects if the device cannot be opened.
 *
 * @param {HIDDevice} device
 * @param {LidListener} listener
 * @returns {Promise<{close: () => Promise<void>}>}
 */
export async function openLid(device, {onReport, onLost, pause}) {
    if (!device.opened)
        await device.open();
    const listening = new AbortController();
    const {signal} = listening;

    device.addEventListener('inputreport', event => {
        const {reportId, data, timeStamp} = /** @type {HIDInputReportEvent} */ (event);
        onReport(Uint8Array.of(reportId, ...bytesOf(data)), timeStamp / 1000, true);
    }, {signal});
    navigator.hid.addEventListener('disconnect', event => {
        if (/** @type {HIDConnectionEvent} */ (event).device === device) {
            listening.abort();
            onLost();
        }
    }, {signal});

    /** @param {number} number */
    async function poll(number) {
        while (!signal.aborted) {
            if (document.hidden) {
                await new Promise(resolve =>
                    document.addEventListener('visibilitychange', resolve, {once: true, signal}));
                continue;
            }
            const report = await device.receiveFeatureReport(number).catch(() => null);
            if (report && !signal.aborted)
                onReport(bytesOf(report), performance.now() / 1000, false);
            const seconds = (report && pause()) || RETRY_SECONDS;
            await new Promise(resolve => setTimeout(resolve, Math.round(1000 * seconds)));
        }
    }
    REPORT_NUMBERS.forEach(poll);

    return {
        close() {
            listening.abort();
            return device.close();
        },
    };
}
