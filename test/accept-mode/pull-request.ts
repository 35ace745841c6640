import { artifactName } from '../../src/github/artifact-names.ts';
import { runStep, type StepResult } from '../support/action.ts';
import { filesIn } from '../support/artifact-server.ts';
import { type LoopbackGitHub, paged, REPOSITORY, startGitHub } from '../support/github-server.ts';
import { FakeClock } from '../support/scripted-device.ts';
import { Checkout } from './checkout.ts';

export const APP_TOKEN = 'loopback-app-token';
export const [BEFORE, ASKED_AT, AFTER] = ['2026-06-15T10:00:00Z', '2026-06-15T10:05:00Z', '2026-06-15T10:05:01Z'];

const ROLES: Record<string, string> = { maintainer: 'write', owner: 'admin', reader: 'read' };

export interface Answer extends StepResult {
  reply: string;
}

interface Upload {
  /** Fields of the workflow run, as REST gives them. */
  run?: Record<string, unknown>;
  /** What the run's own record says. */
  commit?: string;
  /** Each is one job of the run. */
  jobs?: Parameters<Checkout['run']>[0][];
  root?: string;
}

export function commentEvent(body: string, login = 'maintainer'): unknown {
  const comment = { body, user: { login }, created_at: ASKED_AT };
  return { action: 'created', issue: { number: 7, pull_request: {} }, comment };
}

/** Pull request 7, from the branch `topic`, on a loopback GitHub with a real repository. */
export class PullRequest {
  readonly github: LoopbackGitHub;
  readonly checkout: Checkout;
  readonly runs: Record<string, unknown>[] = [];
  readonly labels = new Set<string>();
  /** Laid over the pull request as REST gives it. */
  fields: Record<string, unknown> = {};
  branch = 'topic';
  headRepository = REPOSITORY;

  constructor(github: LoopbackGitHub, checkout: Checkout) {
    this.github = github;
    this.checkout = checkout;
    github.git(['config', 'receive.denyNonFastForwards', 'true']);
    github.git(['config', 'uploadpack.allowFilter', 'true']);
    github.tokens.set(APP_TOKEN, { login: 'app[bot]', permissions: ['contents: write'] });
    github.route('GET', '~/collaborators/:user/permission', 'contents: read', ({ params }) => {
      const permission = ROLES[params.user ?? ''];
      return permission ? { body: { permission } } : { status: 404, body: { message: 'Not Found' } };
    });
    github.route('GET', '~/pulls/7', 'pull-requests: read', () => ({ body: this.#asRest() }));
    github.route('GET', '~/actions/runs', 'actions: read', (call) => {
      const { branch, event } = Object.fromEntries(call.url.searchParams);
      const listed = this.runs.filter((run) => run.head_branch === branch && run.event === event);
      return paged(call, listed.toReversed(), 'workflow_runs');
    });
    github.route('DELETE', '~/issues/7/labels/:name', 'pull-requests: write', ({ params }) => ({
      status: this.labels.delete(params.name ?? '') ? 200 : 404,
      body: [],
    }));
  }

  get head(): string {
    return this.github.git(['rev-parse', this.branch]);
  }

  #asRest(): Record<string, unknown> {
    const repo = (name: string) => ({
      full_name: name,
      default_branch: 'main',
      clone_url: `${this.github.apiUrl}/${name}.git`,
    });
    const head = { ref: this.branch, sha: this.head, repo: repo(this.headRepository) };
    return { number: 7, state: 'open', head, base: { ref: 'main', repo: repo(REPOSITORY) }, ...this.fields };
  }

  push(files?: Record<string, string>): string {
    if (files) this.checkout.commit(files);
    this.checkout.git('push', '--quiet', this.github.gitDir, 'main', 'topic');
    return this.head;
  }

  pull(): void {
    this.checkout.git('pull', '--quiet', '--ff-only', this.github.gitDir, 'topic');
  }

  /** Runs the scenarios of the checkout, as the gate would, and keeps the artifacts. */
  async test({ run, commit = this.head, jobs = [{}], root = '' }: Upload = {}): Promise<void> {
    const id = 100 + this.runs.length;
    const where = {
      head_branch: this.branch,
      head_sha: this.head,
      head_repository: { full_name: this.headRepository },
    };
    const when = { status: 'completed', created_at: BEFORE, updated_at: BEFORE };
    this.runs.push({ id, workflow_id: 1, event: 'pull_request', ...where, ...when, ...run });
    for (const [index, options] of jobs.entries()) {
      await this.checkout.run(options);
      const [first = '', ...rest] = this.checkout.read('dothen-results/events.jsonl').split('\n');
      this.checkout.write({
        'dothen-results/events.jsonl': [JSON.stringify({ ...JSON.parse(first), commit }), ...rest].join('\n'),
        'dothen-results/github.json': JSON.stringify({ root }),
      });
      const name = artifactName('dothen', { kind: options?.shard ? 'shard' : 'run', key: `ui-${index}`, attempt: 1 });
      this.github.artifacts.add(name, filesIn(this.checkout.path('dothen-results')), id);
    }
  }

  comment(body: string, inputs: Record<string, string> = {}, login = 'maintainer'): Promise<Answer> {
    return this.#send('issue_comment', commentEvent(body, login), inputs);
  }

  label(name = 'dothen-accept', login = 'owner', sha = this.head): Promise<Answer> {
    this.labels.add(name);
    const pull = { number: 7, updated_at: ASKED_AT, head: { sha } };
    return this.#send('pull_request_target', {
      action: 'labeled',
      label: { name },
      sender: { login },
      pull_request: pull,
    });
  }

  async #send(name: string, payload: unknown, inputs: Record<string, string> = {}): Promise<Answer> {
    const earlier = this.github.comments.length;
    const step = { inputs: { mode: 'accept', ...inputs }, event: { name, payload }, clock: new FakeClock() };
    const result = await runStep(this.github, step);
    return { ...result, reply: this.github.comments[earlier]?.body ?? '' };
  }

  /** The files that the branch's last commit changed. */
  lastChange(): string[] {
    return this.github
      .git(['diff', '--name-only', '--no-renames', '-z', 'topic^', 'topic'])
      .split('\0')
      .filter(Boolean);
  }
}

/** From a new branch `topic` that changes the price. It is pushed, and not yet tested. */
export async function openPullRequest(checkout = new Checkout()): Promise<PullRequest> {
  checkout.git('switch', '--quiet', '--create', 'topic');
  const pull = new PullRequest(await startGitHub(), checkout);
  pull.push({ 'app.txt': '¥7,000' });
  return pull;
}

/** The same, where `main` has baselines already. */
export async function openOverBaselines(files: Record<string, string> = {}): Promise<PullRequest> {
  const checkout = new Checkout(files);
  await checkout.record();
  return openPullRequest(checkout);
}
