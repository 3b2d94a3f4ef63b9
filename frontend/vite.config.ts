import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { findLanAddress } from '../backend/src/lan-address.ts';
import config from './backend.config.json' with { type: 'json' };

const backend = { target: `http://localhost:${config.BACKEND_PORT}`, ws: true };

/** Lets the bundler drop what we never run of two libraries. A pattern that stops matching costs only bytes. */
const leanLibraries: Plugin = {
  name: 'lean-libraries',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(react-router(\/dom)?|use-sync-external-store\/shim)$/ },
    async handler(id, importer) {
      // The shim is for React 17.
      if (id.endsWith('shim')) return this.resolve('react', importer);
      // React Router ships a production build, but its package points every bundler at the other.
      return (await this.resolve(id, importer))?.id.replace('/dist/development/', '/dist/production/');
    },
  },
  transform: {
    filter: { id: /\/react-router\/dist\// },
    handler: (code) =>
      code
        // Naming a component, or wrapping it, counts as using it.
        .replace(/^\w+\.displayName = "\w+";$/gm, '')
        .replace(/React\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&')
        // A link can prefetch only under React Router's own server framework.
        .replace(/shouldPrefetch && ![\w.]+ \?/, 'false ?'),
  },
};

/** Puts the icon and the first screen's styles in the page, since a reply's headers weigh about as much as they do. */
const fewerRequests: Plugin = {
  name: 'fewer-requests',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const logo = readFileSync(new URL('public/logo.svg', import.meta.url), 'utf8').trim();
      return html
        .replace('href="/logo.svg"', `href="data:image/svg+xml,${encodeURIComponent(logo)}"`)
        .replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (link, name: string) => {
          const sheet = bundle[name];
          if (sheet?.type !== 'asset') return link;
          // Or a later screen would fetch the sheet again, and put it after the styles that override it.
          for (const file of Object.values(bundle))
            if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
          return `<style>${String(sheet.source)}</style>`;
        });
    },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [react(), leanLibraries, fewerRequests],
  // A stock backend cannot say where phones should go, so the development server does.
  define: { 'import.meta.env.LAN_ADDRESS': JSON.stringify(mode === 'development' ? findLanAddress() : null) },
  // Every byte of the join screen counts, and a browser without module preloading only loads a little later.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { host: true, port: 3000, proxy: { '^/(api|admin|play|media|docs|healthz)(/|$)': backend } },
  test: {
    name: 'frontend',
    environment: 'jsdom',
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['src/testing/setup.ts', '../util/testing/seed.ts'],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
}));
