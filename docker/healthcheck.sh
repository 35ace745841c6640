#!/bin/bash
# Healthy when an app can be installed: the package manager can lag the boot flag.
set -u

ask() { adb -s emulator-5554 shell "$@"; }

[[ $(ask getprop sys.boot_completed) == 1* && $(ask pm path android) == package:* ]]
