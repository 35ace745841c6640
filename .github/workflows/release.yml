# Users write @v1, so each published v1.x.y release moves that tag, once its dist/ is shown to be built from its source.
name: release

on:
  release:
    # Not sent for a pre-release, and sent when one is promoted.
    types: [released]

permissions: {}

concurrency: release

jobs:
  check:
    name: dist is current
    if: startsWith(github.event.release.tag_name, 'v1.')
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is package.json's version
        run: |
          version=$(node --print 'require("./package.json").version')
          if [[ ! $GITHUB_REF_NAME =~ ^v1\.[0-9]+\.[0-9]+$ || $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag must be v1.x.y, and the same as the version in package.json ($version)."
            exit 1
          fi
      - run: npm ci
      - run: npm run bundle
      - name: The bundle is the committed one
        run: |
          # Unlike git diff, this also sees a file that was never committed.
          stale=$(git status --porcelain --ignored -- dist)
          if [[ -n $stale ]]; then
            echo "$stale"
            echo "::error::dist/ is not current. Run npm run bundle, commit it and make a new release."
            exit 1
          fi

  # A job of its own, so that no dependency's code runs beside the token that can write.
  tag:
    name: move v1
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # The tag.
    steps:
      - name: Move v1, unless a later release has it
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          refs="repos/$GITHUB_REPOSITORY/git"
          tags=$(gh api --paginate "$refs/matching-refs/tags/v1" --jq '.[].ref | ltrimstr("refs/tags/")')
          released=$(gh api --paginate "repos/$GITHUB_REPOSITORY/releases" --jq '.[] | select((.draft or .prerelease) | not) | .tag_name')
          newest=$(grep -E '^v1\.[0-9]+\.[0-9]+$' <<<"$released" | sort --version-sort | tail -n 1)
          if [[ $newest != "$GITHUB_REF_NAME" ]]; then
            echo "::notice::v1 stays where it is, since $newest is a later release."
          elif grep -qx v1 <<<"$tags"; then
            gh api --method PATCH "$refs/refs/tags/v1" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "$refs/refs" -f sha="$GITHUB_SHA" -f ref=refs/tags/v1
          fi
