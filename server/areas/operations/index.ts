import type { Module } from '../../http/modules';
import { backupRoutes } from './backups';
import { clockRoutes } from './clock';
import { feedRoutes } from './feed';
import { importRoutes, keepJoinedRecords } from './imports';
import { printingRoutes } from './printing';
import { searchRoutes } from './search';
import { serverSettingRoutes } from './server-settings';
import { storeExportRoutes } from './store-export';
import { taskRoutes } from './tasks';
import { bookRoutes } from './verify';

export * from './backups';
export { followVariables } from './server-settings';
export * from './verify';

export const operationsArea: Module[] = [
  { tag: 'stores', routes: storeExportRoutes },
  { tag: 'imports', routes: importRoutes, plugs: [keepJoinedRecords] },
  { tag: 'tasks', routes: taskRoutes },
  { tag: 'changes', routes: feedRoutes },
  { tag: 'search', routes: searchRoutes },
  { tag: 'printing', routes: printingRoutes },
  { tag: 'books', routes: bookRoutes },
  { tag: 'backups', routes: backupRoutes },
  { tag: 'server settings', routes: serverSettingRoutes },
  { tag: 'clock', routes: clockRoutes },
];
