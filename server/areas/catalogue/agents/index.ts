export { agentRoutes } from './routes';
export { agentCodes, agentRules } from './service';
