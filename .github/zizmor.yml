rules:
  # GitHub's own actions are pinned by tag. Any other needs a commit hash.
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
