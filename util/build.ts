import { parseArgs } from 'node:util';
import { buildApp } from './build/app';
import { buildCommand } from './build/command';
import { forgetBuild, recordBuild, sourcesFingerprint } from './bootstrap/freshness.js';
import { DIST } from './bootstrap/paths.js';

const { values } = parseArgs({ options: { 'server-only': { type: 'boolean' }, 'app-only': { type: 'boolean' } } });
const steps = [...(values['app-only'] ? [] : [buildCommand]), ...(values['server-only'] ? [] : [buildApp])];
if (steps.length === 0) throw new Error('Give --server-only or --app-only, not both.');

// Taken first, so that a file saved during the build counts as not built.
const fingerprint = sourcesFingerprint();
forgetBuild();
await Promise.all(steps.map((step) => step(DIST)));
if (!values['app-only'] && !values['server-only']) recordBuild(fingerprint);
