# Written by scripts/write-action.ts.
name: dothen
description: Run plain-sentence Android UI scenarios on an emulator and gate the pull request on them
branding:
  icon: smartphone
  color: green
inputs:
  apk:
    description: 'The APK to install: a path or a glob, with any split APKs. One a line'
  scenarios:
    description: 'Scenario files, folders or globs. One a line. Default: `scenarios`'
  app:
    description: The package to test, in place of each scenario's `app`
  tag:
    description: Run only scenarios with one of these tags; `!TAG` leaves a tag out. With commas or line ends between them
  var:
    description: A variable's value. One a line
  strict:
    description: Match quoted text exactly, unless a scenario or step says otherwise. `true` or `false`
  retries:
    description: 'Run a failed scenario again, up to this many times. Default: `0`'
  repeat:
    description: 'Run each scenario this many times, name what varies and suggest masks; no failure is retried. Default: `1`'
  step-timeout:
    description: 'How long a step waits for its target, or for its check to pass. Default: `10`'
  settle:
    description: 'How long the app is watched after the last step. Default: `2`'
  no-step-pictures:
    description: Take no picture of a `do` that passes, to save time on an emulator. `true` or `false`
  keep-data:
    description: Keep the app's data between scenarios. `true` or `false`
  clear-data:
    description: Clear the app's data before each scenario on a physical phone too. `true` or `false`
  shard:
    description: Split the scenarios into N parts, and run only part I
  workers:
    description: 'Run on this many devices at once, with one report. `--device attached:A,B` names attached ones. Default: `1`, or as many as are named'
  fail-on:
    description: 'The statuses that block a merge; `error` and `failed` always do. With commas or line ends between them. Default: `undecided,changed,new`'
  out:
    description: "The run's output folder. Default: `dothen-results`"
  xlsx:
    description: 'Also write `results.xlsx`: each case with its steps, result and screenshots, to hand in. `true` or `false`'
  lang:
    description: "The language of messages and reports. Default: the system's"
  baselines:
    description: 'The folder of baselines. Default: `baselines`'
  no-baselines:
    description: Compare with no baselines, and use no recorded decisions. `true` or `false`
  variant:
    description: A build flavour, which gets baselines of its own
  layers:
    description: 'What is compared with the baselines. With commas or line ends between them. Default: `outcome,text,pixels`'
  compare-dates:
    description: Compare dates and times exactly, even those that follow the clock. `true` or `false`
  device:
    description: '`emulator`, `attached`, `attached:SERIAL` or `embedded`. Default: the one attached device, else `emulator`; in the Action, `emulator`'
  adb:
    description: 'The adb server of an attached device. Default: `127.0.0.1:5037`'
  api-level:
    description: "The emulator's Android API level. Default: `34`"
  system-image:
    description: "The emulator's system image: `google_apis`, or `default`, which has no Play services and runs no ARM code. Default: `google_apis`"
  locale:
    description: "The device's locale. Default: `ja-JP`; an attached device keeps its own"
  timezone:
    description: "The device's time zone, such as `Europe/London`. An abbreviation means what it does in Java: `JST` is `Asia/Tokyo`, but `BST` is `Asia/Dhaka`. Default: `Asia/Tokyo`; an attached device keeps its own"
  screen:
    description: "The screen's size in pixels, and its density. Default: `1080x2400`"
  dark-mode:
    description: Use the dark theme. `true` or `false`
  font-scale:
    description: 'The system font scale. Default: `1`'
  boot-timeout:
    description: 'How long a boot may take. Default: `600`'
  proxy:
    description: The emulator's HTTP proxy
  dns:
    description: The emulator's DNS servers, with commas between them
  emulator-args:
    description: More arguments for the emulator. One a line
  host-ports:
    description: Ports of this machine that the app reaches at `10.0.2.2`, for a mock backend. With commas or line ends between them
  image:
    description: A prebuilt emulator image, in place of building one
  image-cache:
    description: A private registry path that keeps the built image between runs
  image-build-args:
    description: More arguments for `docker build`, such as another emulator release. One a line
  min-free-disk:
    description: 'The free disk space that the emulator needs; 0 skips the check. Default: `7.8`, and 6 more for the image'
  kvm-device:
    description: "The KVM device's path. Default: `/dev/kvm`"
  clock:
    description: "The device's date and time as each scenario starts, in its time zone, such as `2027-01-15T10:00`. It can break TLS. Default: `off`"
  provider:
    description: "Who serves Claude: `anthropic` with a key, `anthropic-oidc` with GitHub's identity token, `bedrock` or `vertex`. Default: `anthropic`"
  anthropic-api-key:
    description: Lets Claude handle the sentences that dothen cannot read. The CLI reads `ANTHROPIC_API_KEY`
  model:
    description: 'The Claude model. Default: `claude-sonnet-5-6`'
  anthropic-base-url:
    description: A gateway in place of Anthropic's API. The CLI also reads `ANTHROPIC_BASE_URL`
  anthropic-federation-rule-id:
    description: 'For `anthropic-oidc`: the federation rule'
  anthropic-organization-id:
    description: 'For `anthropic-oidc`: the organization'
  anthropic-service-account-id:
    description: 'For `anthropic-oidc`: the service account'
  anthropic-workspace-id:
    description: 'For `anthropic-oidc`: the workspace, if the rule has several'
  cloud-region:
    description: 'For `bedrock` and `vertex`: the region. Default: `AWS_REGION`; for `vertex`, `CLOUD_ML_REGION` or `global`'
  vertex-project:
    description: 'For `vertex`: the Google Cloud project. Default: `ANTHROPIC_VERTEX_PROJECT_ID` or `GOOGLE_CLOUD_PROJECT`'
  max-cost:
    description: "The run's spending cap. Default: `2`"
  votes:
    description: 'Ask the model up to this many times about a check, and take the majority. Default: `1`'
  skip-ai:
    description: Ask no model, even with credentials. `true` or `false`
  force-ai:
    description: Have the model judge every `then` that is not strict. `true` or `false`
  health-url:
    description: An address that answers while your backend is up. If it does not, the run ends as an error
  requirements:
    description: "The team's requirement list: YAML, CSV or Markdown"
  min-coverage:
    description: Block when fewer of the listed requirements have a scenario
  base-apk:
    description: A build of the base branch, on which new and edited scenarios should fail. One a line
  base-ref:
    description: "The commit or branch that the change is compared with. Default: the pull request's base; in the CLI, the remote's default branch"
  require-proof:
    description: Block when a new or edited scenario does not fail on the base build. `true` or `false`
  ui-sources:
    description: 'The source files that count as UI, for `covers`. One a line. Default: layouts, menus, navigation, `ui` folders, and classes such as activities'
  require-covers:
    description: Block when no scenario covers a changed UI file. `true` or `false`
  mode:
    description: '`run` the scenarios, `merge` the runs of a matrix, `publish` another run on its pull request, `accept` its baselines, or look for a run to `reuse`'
    default: run
  github-token:
    description: Writes the comment and the pictures
    default: ${{ github.token }}
  app-token:
    description: "Accept mode: a GitHub App's token to push with, so that the next run starts by itself"
  self-accept:
    description: "Accept mode: whether a pull request's author may accept or confirm its screens"
    default: 'true'
  saved-run:
    description: The output of reuse mode. That run is judged again, with no APK and no device
  working-directory:
    description: Where paths start from, and dothen.yaml is looked for
  comment:
    description: 'Keep a comment on the pull request. Default: `true`, but `false` for a shard'
  images:
    description: 'Show pictures inline, through `image-branch`. Default: `true`, but `false` for a shard'
  image-branch:
    description: The orphan branch that holds the pictures
    default: dothen-images
  artifact-name:
    description: How each artifact's name starts. The other modes take only artifacts that start so
    default: dothen
  retention-days:
    description: How long GitHub keeps the artifact. Accepting needs it
    default: '14'
  expected-runs:
    description: 'Merge mode: how many runs there must be. Default: one for each job of their matrix'
  needs-result:
    description: '`needs.JOB.result` of the build, or in merge mode of the runs, so that a job that broke before this one is an error'
  matrix-values:
    description: Leave as it is. It tells the jobs of a matrix apart
    default: ${{ toJSON(matrix) }}
  matrix-size:
    description: Leave as it is. It tells merge mode how many jobs to expect
    default: ${{ strategy.job-total }}
outputs:
  verdict:
    description: '`passed`, `blocked` or `error`'
  exit-code:
    description: 0 passed, 1 blocked, 2 bad input, 3 infrastructure error
  counts:
    description: Scenarios by status, as JSON
  report:
    description: The path of report.html. The other reports are beside it
  artifact-name:
    description: The uploaded artifact's name
  artifact-url:
    description: The uploaded artifact's address
  saved-run:
    description: 'Reuse mode: the id of a run that can be judged again, or empty if a full run is needed'
  comment-url:
    description: The comment's address
runs:
  using: node24
  main: dist/action.js
  post: dist/action.js
