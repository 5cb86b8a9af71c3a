// A MacBook's lid sensor behind a fake navigator.hid.
//
//     const page = await site.open(t, '/', {prepare: fakeLid({angle: 110})});
//     await page.evaluate(() => window.fakeLid.turn(60));    // or .unplug()

function install({angle, features, inputs, productName, offered, remembered, opens}) {
    const whole = () => [Math.round(angle) & 255, Math.round(angle) >> 8];
    const fine = () => new Uint8Array(Uint32Array.of(Math.round(angle * 100)).buffer);
    const view = bytes => new DataView(Uint8Array.from(bytes).buffer);
    const refuse = why => Promise.reject(new DOMException(why, 'NotAllowedError'));
    const send = (target, type, fields) =>
        target.dispatchEvent(Object.assign(new Event(type), fields));

    const device = Object.assign(new EventTarget(), {
        vendorId: 0x05ac,
        productId: 0x8104,
        productName,
        collections: [{usagePage: 0x20, usage: 0x8a}],
        opened: false,
        reads: 0,
        async open() {
            this.opened = opens || await refuse('Failed to open the device.');
        },
        async close() {
            this.opened = false;
        },
        async receiveFeatureReport(number) {
            this.reads++;
            if (!this.opened || !features.includes(number))
                return refuse('Failed to receive the feature report.');
            return view([number, ...number === 7 ? fine() : whole()]);
        },
    });
    const hid = Object.assign(new EventTarget(), {
        getDevices: async () => remembered ? [device] : [],
        requestDevice: async ({filters}) => offered && filters.some(filter =>
            filter.vendorId === 0x05ac && filter.usagePage === 0x20 && filter.usage === 0x8a)
            ? [device] : [],
    });
    Object.defineProperty(navigator, 'hid', {value: hid});

    window.fakeLid = {
        device,
        turn(degrees) {
            angle = degrees;
            if (inputs && device.opened)
                send(device, 'inputreport', {device, reportId: 1, data: view(whole())});
        },
        unplug() {
            device.opened = false;
            send(hid, 'disconnect', {device});
        },
    };
}

/** Returns a `prepare` function for the harness. The options' defaults are a sensor that works. */
export function fakeLid(options = {}) {
    return page => page.addInitScript(install, {
        angle: 110,
        features: [7, 1], // the feature reports that it answers
        inputs: true, // whether it sends input reports
        productName: '',
        offered: true, // whether the user picks it
        remembered: false,
        opens: true,
        ...options,
    });
}
