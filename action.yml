name: dothen
description: Run plain-sentence Android UI scenarios on an emulator and gate the pull request on them
