rules:
  # GitHub's own actions and the installer of our CI tools are pinned by tag. Any other needs a commit hash.
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
