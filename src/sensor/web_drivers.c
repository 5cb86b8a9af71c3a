#include "driver.h"

/* A driver needs a thread. In a browser, the page hands readings to the program instead. */
const hw_sensor_driver *const hw_sensor_drivers[] = {NULL};
