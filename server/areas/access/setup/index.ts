export { setupRoutes } from './routes';
export { checkLink, needsSetup, prepareFirstRun } from './service';
