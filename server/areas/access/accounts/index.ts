export { authoredTables } from './deletion';
export { forgiveFailures, hashPassword, setPassword, verifyPassword } from './passwords';
export { accountOptions, accounts, requireSalesStaff } from './queries';
export { accountRoutes } from './routes';
export { Profile, UserName } from './schema';
export { findByUserName, insertAccount } from './storage';
