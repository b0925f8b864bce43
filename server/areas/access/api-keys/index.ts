export { endApiKeys } from './ending';
export { apiKeyRoutes } from './routes';
