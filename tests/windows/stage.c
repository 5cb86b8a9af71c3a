#include "stage.h"

#include "desktop/windows/bitmap.h"
#include "fold/compare.h"
#include "fold/copy.h"
#include "fold/pictures.h"

stage_state stage;
static windows_bitmap wallpaper;

static LRESULT CALLBACK answer(HWND window, UINT message, WPARAM kind, LPARAM detail) {
    stage.clicks += message == WM_LBUTTONDOWN;
    if (message == WM_PAINT) {
        ValidateRect(window, NULL);
        bitmap_show(&wallpaper, window, NULL);
        return 0;
    }
    return DefWindowProcW(window, message, kind, detail);
}

int stage_open(void **state) {
    (void)state;
    stage.area = (box){0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    stage.card = test_card(stage.area.width, stage.area.height);
    assert_true(bitmap_create(&wallpaper, stage.area, NULL));
    hw_copy_pixels(stage.card, wallpaper.image);
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = answer, .lpszClassName = L"Stage"});
    stage.window = CreateWindowW(L"Stage", L"", WS_POPUP | WS_VISIBLE, 0, 0, stage.area.width,
                                 stage.area.height, NULL, NULL, NULL, NULL);
    eventually(isinf(stage_likeness(&stage.card)));
    return 0;
}

double stage_likeness(const hw_image *expected) {
    windows_bitmap shot = {0};
    assert_true(bitmap_capture(&shot, stage.area, NULL));
    double decibels = likeness(expected, &shot.image);
    bitmap_destroy(&shot);
    return decibels;
}

hw_image stage_folded(const hw_image *picture, hw_hinge hinge, hw_pose pose) {
    hw_image frame = blank_picture(picture->width, picture->height);
    fold_as_expected(picture, hinge, pose, &frame);
    return frame;
}

void stage_click(void) {
    INPUT click[] = {{INPUT_MOUSE, .mi.dwFlags = MOUSEEVENTF_LEFTDOWN},
                     {INPUT_MOUSE, .mi.dwFlags = MOUSEEVENTF_LEFTUP}};
    assert_int_equal(SendInput(2, click, sizeof *click), 2);
}

void stage_press(WORD key, DWORD flags) {
    INPUT press = {INPUT_KEYBOARD, .ki = {.wVk = key, .wScan = 0x1E, .dwFlags = flags}};
    assert_int_equal(SendInput(1, &press, sizeof press), 1);
}
