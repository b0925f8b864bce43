// Prints the app's route table as JSON. The table is browser code, so it loads in a process of its own.
import { Window } from 'happy-dom';
import { runnerImport } from 'vite';

const window = new Window();
const { document, localStorage, sessionStorage } = window;
Object.assign(globalThis, { window, document, localStorage, sessionStorage });

const { module: registry } = await runnerImport('./src/shell/registry.ts');
const routes = registry.pages.map(({ path, audience = 'office' }) => ({ path, audience }));
process.stdout.write(JSON.stringify(routes), () => process.exit());
