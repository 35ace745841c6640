import type { ArtifactManifest } from '../../src/github/artifact-manifest.ts';
import { filesIn } from '../support/artifact-server.ts';
import { type RunSketch, runEvents, type ScenarioSketch, saveRun } from '../support/events.ts';
import { HEAD } from '../support/github-server.ts';
import { Project } from '../support/project.ts';

/** The files that run mode would have uploaded. */
export async function savedRun(
  scenarios: ScenarioSketch[],
  sketch: RunSketch = {},
  manifest: Partial<ArtifactManifest> = {},
): Promise<Record<string, Uint8Array>> {
  const folder = new Project({ 'github.json': JSON.stringify({ root: '', job: 'ui', ...manifest }) });
  return filesIn(await saveRun(folder.root, runEvents(scenarios, { commit: HEAD, ...sketch })));
}
