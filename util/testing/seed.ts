import fc from 'fast-check';

// Every run tries the same cases. Set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 5005) });
