export * from './queries';
export { billRoute } from './route';
export { billFields, expenseAmounts } from './rules';
export * from './schema';
