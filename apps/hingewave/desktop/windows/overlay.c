#include "overlay.h"

#include "system/windows_error.h"

#include <dwmapi.h>

enum {
    BUFFERS = 2
};

static LRESULT CALLBACK answer(HWND window, UINT message, WPARAM kind, LPARAM detail) {
    return message == WM_CLOSE ? 0 : DefWindowProcW(window, message, kind, detail);
}

/* Before Windows 10 2004 the request succeeds, and captures get a black window. */
static bool exclude_from_capture(HWND window) {
    DWORD affinity = WDA_NONE;
    if (SetWindowDisplayAffinity(window, WDA_EXCLUDEFROMCAPTURE) &&
        GetWindowDisplayAffinity(window, &affinity) && affinity == WDA_EXCLUDEFROMCAPTURE) {
        return true;
    }
    SetWindowDisplayAffinity(window, WDA_NONE);
    return false;
}

/* Until its first frame it is invisible: it has no bitmap, or else no opacity. */
static bool create_window(windows_overlay *self, box area, hw_error *error) {
    WNDCLASSW class = {.lpfnWndProc = answer,
                       .hInstance = GetModuleHandleW(NULL),
                       .lpszClassName = L"HingewaveOverlay"};
    RegisterClassW(&class); /* fails, harmlessly, from the second time on */
    DWORD style = WS_EX_LAYERED | WS_EX_TRANSPARENT | WS_EX_TOPMOST | WS_EX_TOOLWINDOW |
                  WS_EX_NOACTIVATE | (self->gpu ? WS_EX_NOREDIRECTIONBITMAP : 0);
    self->window =
        CreateWindowExW(style, class.lpszClassName, L"Hingewave", WS_POPUP, area.x, area.y,
                        area.width, area.height, NULL, NULL, class.hInstance, NULL);
    if (!self->window ||
        !SetLayeredWindowAttributes(self->window, 0, self->gpu ? 255 : 0, LWA_ALPHA)) {
        return hw_fail_windows(error, "cannot make the overlay");
    }
    DwmSetWindowAttribute(self->window, DWMWA_TRANSITIONS_FORCEDISABLED, &(BOOL){TRUE},
                          sizeof(BOOL));
    self->excluded = exclude_from_capture(self->window);
    return true;
}

/* A chain of 16-bit floats is scRGB, as an HDR desktop is. */
static bool create_chain(windows_overlay *self, IDXGIFactory2 *factory, const windows_panel *panel,
                         hw_error *error) {
    DXGI_SWAP_CHAIN_DESC1 about = {.Width = (UINT)panel->output.area.width,
                                   .Height = (UINT)panel->output.area.height,
                                   .Format = panel->white > 0 ? DXGI_FORMAT_R16G16B16A16_FLOAT
                                                              : DXGI_FORMAT_B8G8R8A8_UNORM,
                                   .SampleDesc = {1, 0},
                                   .BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                   .BufferCount = BUFFERS,
                                   .SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD,
                                   .AlphaMode = DXGI_ALPHA_MODE_IGNORE};
    ID3D11Device *device = hw_d3d_device(self->gpu);
    ID3D11Resource *buffer = NULL;
    HRESULT result = IDXGIFactory2_CreateSwapChainForHwnd(factory, (IUnknown *)device, self->window,
                                                          &about, NULL, NULL, &self->chain);
    if (SUCCEEDED(result)) {
        IDXGIFactory2_MakeWindowAssociation(factory, self->window, DXGI_MWA_NO_WINDOW_CHANGES);
        result = IDXGISwapChain1_GetBuffer(self->chain, 0, &IID_ID3D11Texture2D, (void **)&buffer);
    }
    if (SUCCEEDED(result)) {
        result = ID3D11Device_CreateRenderTargetView(device, buffer, NULL, &self->back_buffer);
    }
    HW_RELEASE(buffer);
    return hw_succeeded(result, "draw in the overlay with Direct3D", error);
}

bool overlay_create(windows_overlay *self, const windows_graphics *graphics,
                    const windows_panel *panel, const hw_fold_options *options, hw_error *error) {
    self->gpu = graphics ? graphics->gpu : NULL;
    self->fold = graphics ? hw_d3d_fold(self->gpu, options, panel->white, error)
                          : hw_fold_create(options, error);
    return self->fold && create_window(self, panel->output.area, error) &&
           (graphics ? create_chain(self, graphics->factory, panel, error)
                     : bitmap_create(&self->frame, panel->output.area, error));
}

bool overlay_draw(windows_overlay *self, hw_pose pose, hw_error *error) {
    if (!(self->gpu ? hw_d3d_draw(self->fold, pose, self->back_buffer, error)
                    : hw_fold_render(self->fold, pose, &self->frame.image, error))) {
        return false;
    }
    bool first = !self->shown;
    if (first) {
        SetWindowPos(self->window, HWND_TOPMOST, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE | SWP_SHOWWINDOW);
        self->shown = true;
    }
    if (self->gpu) {
        return hw_succeeded(IDXGISwapChain1_Present(self->chain, 0, 0), "show a frame", error);
    }
    return bitmap_show(&self->frame, self->window, error) &&
           (!first || SetLayeredWindowAttributes(self->window, 0, 255, LWA_ALPHA) ||
            hw_fail_windows(error, "cannot show the overlay"));
}

void overlay_answer_messages(void) {
    for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) {
        DispatchMessageW(&message);
    }
}

/* Only the back buffer can be drawn in, and presenting makes the next one that. */
static void wipe_chain(const windows_overlay *self) {
    hw_d3d_wipe(self->gpu, self->back_buffer);
    for (int i = 1; self->shown && i < BUFFERS; i++) {
        IDXGISwapChain1_Present(self->chain, 0, 0);
        hw_d3d_wipe(self->gpu, self->back_buffer);
    }
}

void overlay_destroy(windows_overlay *self) {
    if (self->shown) {
        ShowWindow(self->window, SW_HIDE);
        DwmFlush(); /* or the next picture could be of this fold */
    }
    if (self->back_buffer) {
        wipe_chain(self);
    }
    HW_RELEASE(self->back_buffer);
    HW_RELEASE(self->chain);
    hw_fold_destroy(self->fold); /* its flush is what really frees the chain */
    bitmap_destroy(&self->frame);
    if (self->window) {
        DestroyWindow(self->window);
    }
    *self = (windows_overlay){0};
}
