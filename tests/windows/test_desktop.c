/* The back end, with Wine's windows, input and Direct3D, and a fake Desktop Duplication. */
#include "desktop/desktop.h"
#include "fake_displays.h"
#include "fake_duplication.h"
#include "fold/pictures.h"
#include "stage.h"

#include <dxgi1_2.h>
#include <stdlib.h>

enum {
    FOLD_DECIBELS = 48
};

static const hw_pose pose = {30, 0.2};
static hw_tuning tuning;
static desktop *screen;
static hw_image other; /* a picture that is not on the screen */

static int set_up(void **state) {
    (void)state;
    tuning = hw_default_tuning();
    if (!other.pixels) {
        other = stage_folded(&stage.card, HW_HINGE_LEFT, (hw_pose){10, 0});
    }
    fake_displays_install((fake_displays_state){
        {{DISPLAYCONFIG_OUTPUT_TECHNOLOGY_INTERNAL, stage.area, .hertz = 60}}, .count = 1});
    fake_duplication_install();
    screen = desktop_open(&(desktop_options){&tuning, HW_RENDERER_GPU}, NULL);
    return !screen;
}

/* Whatever happened, the desktop is flat again and nothing is held. */
static int tear_down(void **state) {
    (void)state;
    desktop_close(screen);
    assert_false(fake_duplication.frame_is_out);
    fake_restore();
    assert_null(FindWindowW(L"HingewaveOverlay", NULL));
    eventually(isinf(stage_likeness(&stage.card)));
    return 0;
}

static void start(const hw_image *first_frame) {
    fake_duplication.next = first_frame;
    hw_error error;
    if (!desktop_start_capture(screen, &error)) {
        fail_msg("%s", error.message);
    }
    eventually(desktop_poll(screen).picture_ready);
}

static bool draws_like(const hw_image *expected) {
    assert_true(desktop_draw(screen, pose, NULL));
    return stage_likeness(expected) >= FOLD_DECIBELS;
}

static void assert_folds(const hw_image *picture, hw_hinge hinge) {
    hw_image expected = stage_folded(picture, hinge, pose);
    eventually(draws_like(&expected));
    free(expected.pixels);
}

static void change_displays(void) {
    SendMessageW(fake_listener(L"Hingewave displays"), WM_DISPLAYCHANGE, 0, 0);
}

TEST(duplicated_pictures_are_folded_live) {
    start(&other);
    assert_string_equal(screen->capture, "Desktop Duplication, 8-bit, live");
    assert_int_equal(fake_duplication.favourite, DXGI_FORMAT_B8G8R8A8_UNORM);
    assert_true(isinf(stage_likeness(&stage.card)));
    assert_folds(&other, HW_HINGE_BOTTOM);
    assert_false(desktop_poll(screen).picture_changed);
    fake_duplication.next = &stage.card;
    eventually(desktop_poll(screen).picture_changed);
    assert_folds(&stage.card, HW_HINGE_BOTTOM);
}

TEST(where_the_overlay_would_be_captured_one_picture_is_taken) {
    fake_duplication.best_affinity = WDA_MONITOR;
    start(&other);
    assert_contains(screen->capture, "one picture, since the overlay cannot be hidden");
    assert_int_equal(fake_duplication.affinity, WDA_NONE);
    assert_true(desktop_draw(screen, pose, NULL));
    int asked = fake_duplication.asked;
    eventually(desktop_poll(screen).frame_wanted);
    assert_int_equal(fake_duplication.asked, asked);
    assert_folds(&other, HW_HINGE_BOTTOM);
}

TEST(a_refusal_to_duplicate_leaves_gdi) {
    fake_duplication.refusal = DXGI_ERROR_UNSUPPORTED;
    start(NULL);
    assert_contains(screen->capture,
                    "GDI, one picture; cannot duplicate the desktop (error 0x887A0004)");
    assert_folds(&stage.card, HW_HINGE_BOTTOM);
}

TEST(gdi_fills_in_until_the_first_real_frame) {
    fake_duplication.pointer_only = true;
    start(&other);
    assert_folds(&stage.card, HW_HINGE_BOTTOM);
    fake_duplication.pointer_only = false;
    fake_duplication.next = &other;
    eventually(desktop_poll(screen).picture_changed);
}

static HDESK WINAPI refuse_input_desktop(DWORD flags, BOOL inherit, ACCESS_MASK access) {
    (void)flags, (void)inherit, (void)access;
    return NULL;
}

TEST(a_secure_screen_is_never_captured) {
    hw_error error;
    fake_duplication.refusal = E_ACCESSDENIED;
    assert_false(desktop_start_capture(screen, &error));
    assert_contains(error.message, "secure screen");
    fake_duplication.refusal = DXGI_ERROR_UNSUPPORTED;
    FAKE_IMPORT(OpenInputDesktop, refuse_input_desktop);
    assert_false(desktop_start_capture(screen, &error));
    assert_contains(error.message, "secure screen");
}

TEST(a_lost_capture_and_a_lost_gpu_end_one_fold_only) {
    start(&other);
    fake_duplication.loss = DXGI_ERROR_ACCESS_LOST;
    eventually(desktop_poll(screen).capture_lost);
    assert_contains(screen->loss.message, "0x887A0026");
    desktop_release(screen);

    fake_duplication.loss = S_OK;
    ID3D11Device *first = fake_duplication.device;
    ID3D11Device_AddRef(first);
    start(&other);
    assert_ptr_equal(fake_duplication.device, first);
    fake_duplication.removal = DXGI_ERROR_DEVICE_RESET;
    hw_error error;
    assert_false(desktop_draw(screen, pose, &error));
    assert_contains(error.message, "reset or removed");
    desktop_release(screen);

    start(&other);
    fake_duplication.removal = S_OK;
    assert_ptr_not_equal(fake_duplication.device, first);
    hw_release(first);
    assert_folds(&other, HW_HINGE_BOTTOM);
}

TEST(a_turned_display_ends_the_fold_and_the_next_is_turned) {
    start(&other);
    fake_displays.each[0].turns = fake_duplication.turns = 2;
    change_displays();
    assert_true(desktop_poll(screen).capture_lost);
    desktop_release(screen);
    start(&other);
    assert_folds(&other, HW_HINGE_TOP);
}

TEST(hdr_is_duplicated_and_shown_in_floats) {
    fake_displays.each[0].white = 1000;
    fake_duplication.white = 1;
    start(&other);
    assert_string_equal(screen->capture, "Desktop Duplication, HDR, live");
    assert_int_equal(fake_duplication.favourite, DXGI_FORMAT_R16G16B16A16_FLOAT);
    assert_true(desktop_draw(screen, pose, NULL));
}

TEST(the_panel_goes_dark_and_returns) {
    HWND listener = fake_listener(L"Hingewave displays");
    const DWORD off = 0;
    const DWORD dimmed = 2;
    fake_power_setting(listener, &GUID_SESSION_DISPLAY_STATUS, off);
    desktop_wait(screen, INFINITY);
    assert_false(desktop_poll(screen).lit);
    fake_power_setting(listener, &GUID_SESSION_DISPLAY_STATUS, dimmed);
    assert_true(desktop_poll(screen).lit);
    fake_displays.each[0].area = (box){0};
    change_displays();
    assert_false(desktop_poll(screen).lit);
    assert_false(desktop_start_capture(screen, NULL));
    fake_displays.each[0].area = stage.area;
    change_displays();
    assert_true(desktop_poll(screen).lit);
}

TEST(keys_and_clicks_are_noticed_and_still_arrive) {
    start(&other);
    assert_folds(&other, HW_HINGE_BOTTOM);
    assert_ptr_equal(GetForegroundWindow(), stage.window);
    assert_false(desktop_poll(screen).key_or_click);
    stage_press('A', 0);
    eventually(desktop_poll(screen).key_or_click);
    stage_press('A', KEYEVENTF_KEYUP);
    int clicks = stage.clicks;
    stage_click();
    eventually(desktop_poll(screen).key_or_click);
    eventually(stage.clicks > clicks);
    desktop_release(screen);
    UINT listened_to = 1;
    GetRegisteredRawInputDevices(NULL, &listened_to, sizeof(RAWINPUTDEVICE));
    assert_int_equal(listened_to, 0);
}

/* Waiting for ever shows that the back end wakes by itself for the next frame. */
TEST(there_is_at_most_one_frame_for_each_refresh) {
    fake_displays.each[0].hertz = 4;
    start(&other);
    double began = hw_now();
    for (int frame = 0; frame < 5; frame++) {
        while (!desktop_poll(screen).frame_wanted) {
            desktop_wait(screen, INFINITY);
        }
        assert_true(desktop_draw(screen, (hw_pose){0}, NULL));
    }
    assert_between(hw_now() - began, 0.74, INFINITY);
}

static IDXGISwapChain1 *chain;
static __typeof__(((IDXGIFactory2Vtbl *)0)->CreateSwapChainForHwnd) create_chain;

static HRESULT WINAPI keep_chain(IDXGIFactory2 *factory, IUnknown *device, HWND window,
                                 const DXGI_SWAP_CHAIN_DESC1 *about,
                                 const DXGI_SWAP_CHAIN_FULLSCREEN_DESC *full_screen,
                                 IDXGIOutput *output, IDXGISwapChain1 **made) {
    DXGI_SWAP_CHAIN_DESC1 readable = *about;
    readable.SwapEffect = DXGI_SWAP_EFFECT_FLIP_SEQUENTIAL; /* the same, but none is discarded */
    assert_int_equal(create_chain(factory, device, window, &readable, full_screen, output, made),
                     S_OK);
    chain = *made;
    IDXGISwapChain1_AddRef(chain);
    return S_OK;
}

/* Returns the method that was there. */
static any_function replace_chain_maker(any_function replacement) {
    IDXGIFactory2 *factory = NULL;
    assert_int_equal(CreateDXGIFactory1(&IID_IDXGIFactory2, (void **)&factory), S_OK);
    any_function original = fake_patch(&factory->lpVtbl->CreateSwapChainForHwnd, replacement);
    hw_release(factory);
    return original;
}

static bool holds_a_frame(ID3D11Texture2D *buffer) {
    ID3D11Device *device = fake_duplication.device;
    ID3D11DeviceContext *context;
    ID3D11Device_GetImmediateContext(device, &context);
    D3D11_TEXTURE2D_DESC about;
    ID3D11Texture2D_GetDesc(buffer, &about);
    about.Usage = D3D11_USAGE_STAGING;
    about.BindFlags = about.MiscFlags = 0;
    about.CPUAccessFlags = D3D11_CPU_ACCESS_READ;
    ID3D11Resource *copy = NULL;
    D3D11_MAPPED_SUBRESOURCE mapped;
    assert_int_equal(ID3D11Device_CreateTexture2D(device, &about, NULL, (void *)&copy), S_OK);
    ID3D11DeviceContext_CopyResource(context, copy, (ID3D11Resource *)buffer);
    assert_int_equal(ID3D11DeviceContext_Map(context, copy, 0, D3D11_MAP_READ, 0, &mapped), S_OK);
    hw_image seen = {mapped.pData, (int)about.Width, (int)about.Height, mapped.RowPitch, HW_BGRA};
    bool found = false;
    for (int i = 0; i < seen.width * seen.height; i++) {
        found |= memcmp(pixel_at(&seen, i % seen.width, i / seen.width), "\0\0\0", 3) != 0;
    }
    ID3D11DeviceContext_Unmap(context, copy, 0);
    hw_release(copy);
    hw_release(context);
    return found;
}

static int count_held_frames(void) {
    int count = 0;
    ID3D11Texture2D *buffer;
    for (UINT i = 0;
         SUCCEEDED(IDXGISwapChain1_GetBuffer(chain, i, &IID_ID3D11Texture2D, (void **)&buffer));
         i++) {
        count += holds_a_frame(buffer);
        hw_release(buffer);
    }
    return count;
}

TEST(no_frame_is_left_in_the_swap_chain) {
    create_chain = (__typeof__(create_chain))replace_chain_maker((any_function)keep_chain);
    start(&other);
    assert_true(desktop_draw(screen, pose, NULL) && desktop_draw(screen, pose, NULL));
    assert_int_equal(count_held_frames(), 2);
    desktop_release(screen);
    assert_int_equal(count_held_frames(), 0);
    HW_RELEASE(chain);
}

static HRESULT WINAPI refuse_chain(void) {
    return DXGI_ERROR_INVALID_CALL;
}

TEST(a_gpu_that_cannot_draw_in_the_overlay_leaves_the_cpu_unless_it_was_named) {
    replace_chain_maker((any_function)refuse_chain);
    hw_error error;
    assert_false(desktop_start_capture(screen, &error));
    assert_contains(error.message, "cannot draw in the overlay");
    desktop_close(screen);
    screen = desktop_open(&(desktop_options){&tuning, HW_RENDERER_AUTO}, NULL);
    start(NULL);
    assert_contains(screen->renderer, "CPU");
    assert_string_equal(screen->gpu_refusal.message, error.message);
    assert_folds(&stage.card, HW_HINGE_BOTTOM);
}

#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(duplicated_pictures_are_folded_live),
        DESKTOP_TEST(where_the_overlay_would_be_captured_one_picture_is_taken),
        DESKTOP_TEST(a_refusal_to_duplicate_leaves_gdi),
        DESKTOP_TEST(gdi_fills_in_until_the_first_real_frame),
        DESKTOP_TEST(a_secure_screen_is_never_captured),
        DESKTOP_TEST(a_lost_capture_and_a_lost_gpu_end_one_fold_only),
        DESKTOP_TEST(a_turned_display_ends_the_fold_and_the_next_is_turned),
        DESKTOP_TEST(hdr_is_duplicated_and_shown_in_floats),
        DESKTOP_TEST(the_panel_goes_dark_and_returns),
        DESKTOP_TEST(keys_and_clicks_are_noticed_and_still_arrive),
        DESKTOP_TEST(there_is_at_most_one_frame_for_each_refresh),
        DESKTOP_TEST(no_frame_is_left_in_the_swap_chain),
        DESKTOP_TEST(a_gpu_that_cannot_draw_in_the_overlay_leaves_the_cpu_unless_it_was_named),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, stage_open, NULL);
}
