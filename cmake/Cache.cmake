# HW_CACHE is the folder where the scripts keep what they download and build.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(HW_CACHE $ENV{XDG_CACHE_HOME}/hingewave)
else()
  set(HW_CACHE $ENV{HOME}/.cache/hingewave)
endif()
