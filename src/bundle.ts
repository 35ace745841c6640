/** The bundle's one entry, so that the three entry points share one copy of each dependency and load only what they use. */
export const entryPoints = {
  library: (): Promise<unknown> => import('./index.ts'),
  cli: (): Promise<unknown> => import('./cli/entry.ts'),
  action: (): Promise<unknown> => import('./action/entry.ts'),
};
