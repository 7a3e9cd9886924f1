import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

/** CommonJS, because Node starts it faster than a module and a sandboxed preload can be nothing else. */
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

/** What the thin client shares with other entries, as one chunk: each file that it loads slows every call. */
const thinClient = {
  name: 'thin-client',
  test: /src[\\/](wire[\\/](data-dir|frames|holder|socket-channel)|core[\\/](failure|limits|signal|protocol[\\/]client)|cli[\\/]global-options)\.ts$/,
};

/** All that the page needs before it shows, as one file and not sixty. */
const firstScreen = { name: 'first-screen', tags: ['$initial' as const] };

/** Native speed-ups for dockerode's SSH client, which are not built here and which it does without. */
const sshAddons = ['cpu-features', /sshcrypto\.node$/];

export default defineConfig({
  main: {
    build: {
      // The Node inside the oldest Electron that runs it.
      target: 'node24',
      rolldownOptions: {
        input: {
          app: 'src/main/index.ts',
          clawteam: 'src/cli/index.ts',
          headless: 'src/cli/headless.ts',
          'pty-host': 'src/pty-host/index.ts',
          'scripted-agent': 'src/scripted-agent/index.ts',
        },
        external: sshAddons,
        output: { ...output, codeSplitting: { groups: [thinClient] } },
      },
    },
  },
  preload: { build: { rolldownOptions: { output } } },
  renderer: {
    plugins: [react(), tailwindcss()],
    // React Flow brings a directive that is meant for the React compiler alone.
    build: {
      minify: true,
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        checks: { moduleLevelDirective: false },
        output: { codeSplitting: { groups: [firstScreen] } },
      },
    },
  },
});
