#!/bin/bash
# Healthy when an app can be installed: the package manager can lag the boot flag.
set -u

[[ $(adb shell getprop sys.boot_completed) == 1* && $(adb shell pm path android) == package:* ]]
