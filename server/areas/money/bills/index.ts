export * from './queries';
export { billRoute } from './route';
export { billFields, expenseBill } from './rules';
export * from './schema';
