// The test's hands and eyes inside its own shell. session.c loads this and calls it through Eval.
import Clutter from 'gi://Clutter';
import Cogl from 'gi://Cogl';
import Gio from 'gi://Gio';
import GLib from 'gi://GLib';
import Meta from 'gi://Meta';
import Shell from 'gi://Shell';
import St from 'gi://St';

import {createTexture} from '../../ports/gnome/compat.js';

const DISPLAY = ['org.gnome.Mutter.DisplayConfig', '/org/gnome/Mutter/DisplayConfig',
    'org.gnome.Mutter.DisplayConfig'];
const KEY_A = 30;

function askDisplay(method, parameters) {
    return new Promise(resolve => {
        Gio.DBus.session.call(...DISPLAY, method, parameters, null, 0, -1, null,
            (bus, result) => resolve(bus.call_finish(result).recursiveUnpack()));
    });
}

export class Stagehand {
    constructor(Main) {
        this._main = Main;
        const seat = Clutter.get_default_backend().get_default_seat();
        this._pointer = seat.create_virtual_device(Clutter.InputDeviceType.POINTER_DEVICE);
        this._keyboard = seat.create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
        const cursor = global.backend.get_cursor_tracker?.() ??
            Meta.CursorTracker.get_for_display(global.display);
        cursor.connect('visibility-changed', () => cursor.set_pointer_visible(false));
        cursor.set_pointer_visible(false);
        seat.inhibit_unfocus(); // or a hidden pointer reaches no window
    }

    // Takes away whatever changes by itself: the clock and the notices.
    tidy() {
        if (this._main.layoutManager._startingUp)
            return false;
        this._main.overview.hide();
        this._main.panel.hide();
        this._main.messageTray.opacity = 0;
        return !this._main.overview.visible;
    }

    // As the shell does at login.
    findExtensions() {
        this._main.extensionManager._loadExtensions();
    }

    // The panel is to the right of the external monitor, unless it mirrors that.
    async arrange({scale = 1, transform = 0, mirrored = false}) {
        this.isArranged = false;
        const [serial, monitors] = await askDisplay('GetCurrentState', null);
        const [external, panel] = ['Meta-0', 'eDP-1'].map(name => {
            const [, [[mode]]] = monitors.find(([[connector]]) => connector === name);
            return [name, mode, {}];
        });
        const [[, [[, width]]]] = monitors; // both have one size
        const layout = mirrored ? [[0, 0, 1, 0, true, [external, panel]]]
            : [[0, 0, 1, 0, true, [external]], [width, 0, scale, transform, false, [panel]]];
        await askDisplay('ApplyMonitorsConfig',
            new GLib.Variant('(uua(iiduba(ssa{sv}))a{sv})', [serial, 1, layout, {}]));
        this.isArranged = true;
    }

    get _panel() {
        return this._main.layoutManager.monitors.find(monitor => monitor.x > 0);
    }

    fillPanel() {
        const window = global.get_window_actors()[0]?.meta_window;
        if (!window || !this._panel)
            return false;
        window.move_to_monitor(this._panel.index);
        window.make_fullscreen();
        window.activate(global.get_current_time());
        const {x, width} = window.get_frame_rect();
        return x === this._panel.x && width === this._panel.width;
    }

    // A change far smaller than what the blur then spreads it over.
    showPatch(visible) {
        this._patch?.destroy();
        this._patch = null;
        if (visible) {
            this._patch = new St.Widget({x: this._panel.x + 300, y: 300, width: 60, height: 60,
                style: 'background-color: #f0f'});
            this._main.uiGroup.add_child(this._patch);
        }
    }

    point(x, y) {
        this._pointer.notify_absolute_motion(GLib.get_monotonic_time(), x, y);
    }

    click() {
        for (const state of [Clutter.ButtonState.PRESSED, Clutter.ButtonState.RELEASED])
            this._pointer.notify_button(GLib.get_monotonic_time(), Clutter.BUTTON_PRIMARY, state);
    }

    pressKey() {
        for (const state of [Clutter.KeyState.PRESSED, Clutter.KeyState.RELEASED])
            this._keyboard.notify_key(GLib.get_monotonic_time(), KEY_A, state);
    }

    // What the screen shield does. The shield itself exists only under systemd and GDM.
    lock(locked) {
        this._main.sessionMode[locked ? 'pushMode' : 'popMode']('unlock-dialog');
    }

    isFolding() {
        return global.stage.get_children().some(actor => `${actor}`.includes('HingewaveOverlay'));
    }

    // The monitor's own framebuffer: a fresh painting of the stage would hide stale regions.
    photograph(monitor, path) {
        const screen = global.stage.peek_stage_views()
            .find(view => view.name === monitor)?.get_framebuffer();
        if (!screen)
            return false; // just after a new layout
        const size = [screen.get_width(), screen.get_height()];
        const texture = createTexture(...size);
        const copy = Cogl.Offscreen.new_with_texture(texture);
        if (screen.blit)
            screen.blit(copy, 0, 0, 0, 0, ...size);
        else
            Cogl.blit_framebuffer(screen, copy, 0, 0, 0, 0, ...size);
        const stream = Gio.MemoryOutputStream.new_resizable();
        const {Screenshot} = Shell;
        Screenshot.composite_to_stream(texture, 0, 0, -1, -1, 1, null, 0, 0, 1, stream, () => {
            stream.close(null);
            GLib.file_set_contents(path, stream.steal_as_bytes().toArray());
        });
        return true;
    }
}
