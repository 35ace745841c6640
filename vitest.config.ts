import { defineConfig } from 'vitest/config';

const oneAtATime = { fileParallelism: false, testTimeout: 240_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/**/*.device.test.ts', 'test/**/*.system.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          maxWorkers: '100%',
          // No module is mocked, so files can share one load of the source.
          isolate: false,
        },
      },
      // These boot the embedded device, so they need a JDK and Maven.
      { test: { name: 'device', include: ['test/**/*.device.test.ts'], sequence: { groupOrder: 1 }, ...oneAtATime } },
      // These are slow, or need what only .ci/run installs: adb, act, Docker or Chromium.
      { test: { name: 'system', include: ['test/**/*.system.test.ts'], sequence: { groupOrder: 2 }, ...oneAtATime } },
    ],
  },
});
