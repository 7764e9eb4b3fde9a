// Lints openapi.yaml with Redocly's recommended rules, every warning an error. This is what
// `redocly lint` runs, without that command's telemetry and update check.
import { fileURLToPath } from 'node:url';

import { createConfig, formatProblems, getTotals, lint } from '@redocly/openapi-core';

const problems = await lint({
  ref: fileURLToPath(new URL('openapi.yaml', import.meta.url)),
  config: await createConfig({
    extends: ['recommended-strict'],
    rules: { 'info-license': 'off' }, // the project names no licence
  }),
});
formatProblems(problems, { format: 'codeframe', totals: getTotals(problems) });
process.exitCode = problems.length > 0 ? 1 : 0;
