// Installs and builds with nothing but Node.
import { withPnpm } from './pnpm.mjs';

withPnpm('pnpm install --frozen-lockfile --ignore-scripts && pnpm exec turbo run types build --concurrency=100%');
