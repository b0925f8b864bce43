export { permissionName, roleName } from './names';
export { renameJoiningRoles } from './namesakes';
export { findRole, isWithinReach, permissionItem } from './queries';
export { roleRoutes } from './routes';
export { PermissionItem } from './schema';
export { addStartingRoles } from './starting-roles';
