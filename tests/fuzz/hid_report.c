/* The feature reports of a MacBook's lid sensor. */
#include "fuzz.h"

#include "sensor/macos_report.h"

#include <math.h>

bool fuzz(fuzz_input input, hw_error *error) {
    double fine = hw_lid_report_angle(HW_LID_REPORT_FINE, input.bytes, input.size);
    double whole = hw_lid_report_angle(HW_LID_REPORT_WHOLE, input.bytes, input.size);
    int chosen = hw_lid_report_choose(fine, whole);
    if (!chosen) {
        REQUIRE(isnan(fine) && isnan(whole));
        return hw_fail(error, "no angle");
    }
    double angle = chosen == HW_LID_REPORT_FINE ? fine : whole;
    REQUIRE(chosen == input.bytes[0] && angle >= 0 && angle <= 360);
    return true;
}
