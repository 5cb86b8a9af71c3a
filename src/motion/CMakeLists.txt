target_sources(hingewave PRIVATE belief.c estimator.c gate.c gestures.c habits.c inclinometer.c
  laptop.c lid_switch.c manners.c mount.c path.c phone.c phone_memory.c posture.c replay.c
  splash.c stillness.c tracker.c)
