import type { Module } from '../../http/modules';
import { accountRoutes } from './accounts';
import { apiKeyRoutes } from './api-keys';
import { auditRoutes } from './audit';
import { businessRoutes } from './businesses';
import { roleRoutes } from './roles';
import { savedViewRoutes } from './saved-views';
import { sessionRoutes } from './session';
import { setupRoutes } from './setup';
import { passOnBranches, storeRoutes } from './stores';

export * from './accounts';
export { endApiKeys } from './api-keys';
export * from './businesses';
export * from './session';
export * from './setup';
export * from './stores';

export const accessArea: Module[] = [
  { tag: 'setup', routes: setupRoutes },
  { tag: 'session', routes: sessionRoutes },
  { tag: 'accounts', routes: accountRoutes },
  { tag: 'saved views', routes: savedViewRoutes },
  { tag: 'roles', routes: roleRoutes },
  { tag: 'api-keys', routes: apiKeyRoutes },
  { tag: 'businesses', routes: businessRoutes },
  { tag: 'stores', routes: storeRoutes, plugs: [passOnBranches] },
  { tag: 'audit', routes: auditRoutes },
];
